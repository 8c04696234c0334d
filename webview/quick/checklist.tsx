import type { JSX } from 'preact';
import type { QuickView } from '../../src/interview/view';
import { Icon } from '../controls/marks';
import { Prose } from '../parts/prose';

/** The mode's facts, known and missing. It is the rough draft of the spec. */
export function Checklist({ facts }: Pick<QuickView, 'facts'>): JSX.Element {
  return (
    <ul class="checklist">
      {facts.map(({ id, description, value }) => (
        <li key={id}>
          <Icon name={value === null ? 'circle-large' : 'pass'} />
          <span class="fact-name">
            <Prose text={description} />
          </span>
          <span class={value === null ? 'fact-value muted' : 'fact-value'}>
            <Prose text={value ?? 'Not known'} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function knownOf({ facts }: QuickView): string {
  const known = facts.filter(({ value }) => value !== null);
  return `${known.length} of ${facts.length} known`;
}
