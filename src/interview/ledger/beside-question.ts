import { oneLine } from '../../common/text-helpers';
import type { Dimension } from '../clarity/ambiguity-score';
import { type Question, REPEAT_PREFIX } from '../question-schema';

/**
 * A typed answer as a line of the spec, for when no model has read it. The question comes with it,
 * because "No" or "per user" means nothing alone. An example is a whole sentence, so it comes first.
 */
export function besideQuestion(
  { text, options }: Question,
  answer: string,
  dimension: Dimension,
): string {
  const isExample = dimension === 'criteria' && options.length === 0;
  const asked = oneLine(text.replace(REPEAT_PREFIX, '')).replace(/(?<=\?) [^?]*$/, '');
  return isExample ? `${oneLine(answer)} (asked: “${asked}”)` : `${asked} → ${oneLine(answer)}`;
}
