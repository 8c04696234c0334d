import type { JSX } from 'preact';
import type { ClarityView } from '../../src/interview/view-schema';
import { Icon } from '../controls/indicators';
import { InlineText } from '../components/inline-text';

export function EntityList({ clarity }: { clarity: ClarityView }): JSX.Element {
  return (
    <>
      <ul class="entries">
        {clarity.entities.map(({ name, type, fields, relationships }) => (
          <li key={name} title={relationships.join('\n')}>
            <Icon name="symbol-class" />
            <div>
              <InlineText text={name} /> <span class="muted">{type}</span>
              <p class="muted">
                <InlineText text={fields.map((field) => field.name).join(', ')} />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p class="muted">
        <InlineText text={clarity.ontology} />
      </p>
    </>
  );
}
