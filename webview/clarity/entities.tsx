import type { JSX } from 'preact';
import type { Clarity } from '../../src/interview/view';
import { Icon } from '../controls/marks';
import { Prose } from '../parts/prose';

export function Entities({ clarity }: { clarity: Clarity }): JSX.Element {
  return (
    <>
      <ul class="entries">
        {clarity.entities.map(({ name, type, fields, relationships }) => (
          <li key={name} title={relationships.join('\n')}>
            <Icon name="symbol-class" />
            <div>
              <Prose text={name} /> <span class="muted">{type}</span>
              <p class="muted">
                <Prose text={fields.map((field) => field.name).join(', ')} />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p class="muted">
        <Prose text={clarity.ontology} />
      </p>
    </>
  );
}
