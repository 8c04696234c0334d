import { canDelegate, type Item } from '../../interview/ledger/ledger-items';
import { isExample } from './rated-replies';

const HOW_TO_GIVE_AN_EXAMPLE =
  'Think of the first thing you would try, to see whether it works. Write what you would put in, with real values, and what must come out. For a tip calculator that might be: a bill of 40.00 at 15% shows 6.00.';

export function explainItem(item: Item): string {
  const { why, options, multiple, recommended } = item.question;
  if (isExample(item)) return `${HOW_TO_GIVE_AN_EXAMPLE} ${why}`;
  const outcomes = options.map(
    ({ label, consequence }) => `If you choose “${label}”: ${consequence}`,
  );
  const how =
    options.length === 0
      ? 'Answer in your own words; a name, a number or one real case is enough.'
      : `Pick ${multiple ? 'any that apply' : 'one'}, or answer in your own words.`;
  const fallback =
    recommended && canDelegate(item)
      ? ` If you have no preference, “You decide” takes “${recommended}”.`
      : '';
  return [`This settles one point: ${item.title}. ${why}`, ...outcomes, how + fallback].join('\n');
}
