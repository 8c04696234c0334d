import type { JSX } from 'preact';
import { Tag } from '../controls/marks';
import { count } from '../parts/figures';
import { Fold } from '../parts/fold';
import { Prose } from '../parts/prose';
import type { ScreenAt } from '../screens/screen-props';

/** The constraints and non-goals as the spec will word them, for reading only. */
export function Bounds({ screen }: { screen: ScreenAt<'review'> }): JSX.Element | null {
  const lists = [
    { title: 'Constraints', noun: 'constraint', lines: screen.constraints },
    { title: 'Non-goals', noun: 'non-goal', lines: screen.nonGoals },
  ].filter(({ lines }) => lines.length > 0);
  if (lists.length === 0) return null;
  return (
    <Fold summary={lists.map(({ noun, lines }) => count(lines.length, noun)).join(' and ')}>
      {lists.map(({ title, lines }) => (
        <div key={title} class="review-part">
          <h3>{title}</h3>
          <ul class="points">
            {lines.map(({ text, label }, index) => (
              <li key={index}>
                <Prose text={text} /> {label && <Tag>{label}</Tag>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Fold>
  );
}
