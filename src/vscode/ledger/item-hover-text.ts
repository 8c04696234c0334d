import type { Interview } from '../../interview/interview-state';
import { isUserDecided, type Item, type EvidenceSource } from '../../interview/ledger/ledger-items';
import { formatLocation, answerText } from '../../interview/question-schema';
import { truncate } from '../../common/text-helpers';

const MAX_WORDS = 2000;

/** Escapes all punctuation, because the editor's own escaping leaves addresses as links. */
function asText(text: string): string {
  const kept = text.length > MAX_WORDS ? truncate(text, MAX_WORDS) : text;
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
function sourceText(
  { rounds }: Interview,
  item: Item,
  source: Extract<EvidenceSource, { from: 'round' }>,
): string {
  const given = rounds[source.round - 1]?.exchanges.find(({ answer }) => answer.itemId === item.id);
  return given && !item.resolution?.unasked ? answerText(given.answer) : source.quote;
}

function describeStatus(interview: Interview, item: Item): string {
  const { status, resolution, question } = item;
  if (status === 'assumed') return quoted('Assumed, not your choice', question.recommended ?? '');
  if (!resolution) return status === 'deferred' ? 'You left this for later.' : 'Not answered.';
  const { source, text } = resolution;
  if (status === 'withdrawn') return quoted('Withdrawn', text);
  if (source.from === 'stand-in') return quoted('Adopted in your place, not your words', text);
  if (status === 'delegated') return quoted('You left this to the builder. The default', text);
  if (source.from === 'workspace')
    return quoted(`Seen at ${asText(formatLocation(source))}`, source.quote);
  if (source.from === 'idea') return quoted('You said, in your idea', source.quote);
  const verb = status === 'accepted' ? 'You took the recommendation' : 'You said';
  const said = quoted(`${verb}, in round ${source.round}`, sourceText(interview, item, source));
  return isUserDecided(item) ? said : `${said}\n\nThe rest is open.`;
}

/** Markdown on where an item comes from, in which nothing from the interview is markup. */
export function renderItemHover(interview: Interview, item: Item): string {
  const heading = `**${asText(item.id)}** ${asText(item.question.text)}`;
  return `${heading}\n\n${describeStatus(interview, item)}`;
}
