import type { Interview } from '../../interview/interview';
import { isUserDecided, type Item, type Source } from '../../interview/ledger/items';
import { locationOf, wordsOf } from '../../interview/question';
import { clip } from '../../interview/words';

const MAX_WORDS = 2000;

/** Escapes all punctuation, because the editor's own escaping leaves addresses as links. */
function asText(text: string): string {
  const kept = text.length > MAX_WORDS ? clip(text, MAX_WORDS) : text;
  return kept
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/[!-/:-@[-`{-~]/g, '\\$&'))
    .filter((line) => line !== '')
    .join('  \n');
}

function quoted(lead: string, words: string): string {
  return `${lead}:\n\n> ${asText(words).replaceAll('\n', '\n> ')}`;
}

/** The whole answer where the item was asked; else the words that it was taken from. */
function wordsIn(
  { rounds }: Interview,
  item: Item,
  source: Extract<Source, { from: 'round' }>,
): string {
  const given = rounds[source.round - 1]?.exchanges.find(({ answer }) => answer.itemId === item.id);
  return given && !item.resolution?.unasked ? wordsOf(given.answer) : source.quote;
}

function standingOf(interview: Interview, item: Item): string {
  const { status, resolution, question } = item;
  if (status === 'assumed') return quoted('Assumed, not your choice', question.recommended ?? '');
  if (!resolution) return status === 'deferred' ? 'You left this for later.' : 'Not answered.';
  const { source, text } = resolution;
  if (status === 'withdrawn') return quoted('Withdrawn', text);
  if (source.from === 'stand-in') return quoted('Adopted in your place, not your words', text);
  if (status === 'delegated') return quoted('You left this to the builder. The default', text);
  if (source.from === 'workspace')
    return quoted(`Seen at ${asText(locationOf(source))}`, source.quote);
  if (source.from === 'idea') return quoted('You said, in your idea', source.quote);
  const verb = status === 'accepted' ? 'You took the recommendation' : 'You said';
  const said = quoted(`${verb}, in round ${source.round}`, wordsIn(interview, item, source));
  return isUserDecided(item) ? said : `${said}\n\nThe rest is open.`;
}

/** Markdown on where an item comes from, in which nothing from the interview is markup. */
export function traceOf(interview: Interview, item: Item): string {
  const heading = `**${asText(item.id)}** ${asText(item.question.text)}`;
  return `${heading}\n\n${standingOf(interview, item)}`;
}
