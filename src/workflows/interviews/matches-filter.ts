import { normaliseText, withoutAccents } from '../../common/text-helpers';

function fold(text: string): string {
  return withoutAccents(normaliseText(text));
}

/** Whether each word of the filter is part of one of the texts, whatever its case and accents. */
export function matchesFilter(filter: string, ...texts: string[]): boolean {
  if (filter === '') return true;
  const searched = fold(texts.join(' '));
  return fold(filter)
    .split(' ')
    .every((word) => searched.includes(word));
}
