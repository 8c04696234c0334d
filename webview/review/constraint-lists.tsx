import type { JSX } from 'preact';
import { Tag } from '../controls/indicators';
import { formatCount } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { InlineText } from '../components/inline-text';
import type { ScreenOfKind } from '../screens/screen-props';

/** The constraints and non-goals as the spec will word them, for reading only. */
export function ConstraintLists({
  screen,
}: {
  screen: ScreenOfKind<'review'>;
}): JSX.Element | null {
  const lists = [
    { title: 'Constraints', noun: 'constraint', lines: screen.constraints },
    { title: 'Non-goals', noun: 'non-goal', lines: screen.nonGoals },
  ].filter(({ lines }) => lines.length > 0);
  if (lists.length === 0) return null;
  return (
    <Collapsible
      summary={lists.map(({ noun, lines }) => formatCount(lines.length, noun)).join(' and ')}
    >
      {lists.map(({ title, lines }) => (
        <div key={title} class="review-part">
          <h3>{title}</h3>
          <ul class="points">
            {lines.map(({ text, label }, index) => (
              <li key={index}>
                <InlineText text={text} /> {label && <Tag>{label}</Tag>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Collapsible>
  );
}
