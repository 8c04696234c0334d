import type { JSX } from 'preact';
import type { QuickView } from '../../src/interview/view-schema';
import { Icon } from '../controls/indicators';
import { InlineText } from '../components/inline-text';

/** The mode's facts, known and missing. It is the rough draft of the spec. */
export function FactChecklist({ facts }: Pick<QuickView, 'facts'>): JSX.Element {
  return (
    <ul class="checklist">
      {facts.map(({ id, description, value }) => (
        <li key={id}>
          <Icon name={value === null ? 'circle-large' : 'pass'} />
          <span class="fact-name">
            <InlineText text={description} />
          </span>
          <span class={value === null ? 'fact-value muted' : 'fact-value'}>
            <InlineText text={value ?? 'Not known'} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function formatKnownCount({ facts }: QuickView): string {
  const known = facts.filter(({ value }) => value !== null);
  return `${known.length} of ${facts.length} known`;
}
