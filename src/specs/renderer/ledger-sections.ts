import { containsQuote, truncate } from '../../common/text-helpers';
import { exchangesByItem } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { detectIntent } from '../../interview/ledger/answer-intents';
import { isRelayedItem } from '../../interview/ledger/find-evidence';
import {
  type EvidenceSource,
  isChecklist,
  isOptional,
  isSettled,
  isUserDecided,
  type Item,
} from '../../interview/ledger/ledger-items';
import { isInFile } from '../../interview/ledger/source-items';
import { answerText, formatLocation, withConsequences } from '../../interview/question-schema';
import { lineCitesItem, traceSpec } from '../../interview/review/trace-spec';
import { itemsToAssume, openQuestionItems } from '../../interview/review/unsettled-items';
import { bulletList, codeSpan, escapeInline, markdownTable } from '../markdown-builder';

/** The transcript has a long answer whole. */
const MAX_DECISION = 600;

function describeSource(source: EvidenceSource): string {
  if (source.from === 'workspace') return codeSpan(formatLocation(source));
  return source.from === 'idea' ? 'the idea' : `round ${source.round}`;
}

function describeDecider({ status, resolution }: Item): string {
  if (!resolution) return '';
  const { source, unasked } = resolution;
  const place = describeSource(source);
  if (source.from === 'stand-in')
    return `adopted, not the user's choice: ${escapeInline(source.quote)}`;
  if (status === 'observed') return `seen at ${place}`;
  if (status === 'delegated') return `delegated in ${place}: a default, not the user's choice`;
  if (status === 'accepted') return `the user took the recommendation in ${place}`;
  const words = unasked ? `: “${escapeInline(truncate(source.quote, 160))}”` : '';
  return `${status === 'withdrawn' ? 'withdrawn, from' : 'the user, in'} ${place}${words}`;
}

/** The user picked an option for its consequence too, which a draft may have left out. */
function decisionText(interview: Interview, item: Item): string {
  const text = item.resolution?.text ?? '';
  const { constraints, nonGoals, criteria } = traceSpec(interview);
  const lines = [...constraints, ...nonGoals, ...criteria].filter((line) =>
    lineCitesItem(line, item),
  );
  const unsaid = item.question.options.filter(
    ({ consequence }) => !lines.some((line) => containsQuote(line.text, consequence)),
  );
  return withConsequences(truncate(text, MAX_DECISION), isUserDecided(item) ? unsaid : []);
}

function firstWording(interview: Interview, item: Item): string {
  return (exchangesByItem(interview).get(item.id)?.[0]?.asked ?? item).question.text;
}

export function decisionList(interview: Interview): string {
  const isShown = (item: Item): boolean =>
    isChecklist(item)
      ? item.status === 'answered'
      : isSettled(item) && item.resolution !== null && (!isOptional(item) || isUserDecided(item));
  // What the user worded in the review stands in the goal or the criteria, and decides nothing more.
  const isWording = ({ role }: Item): boolean =>
    role === 'written-goal' || role === 'written-criterion';
  return bulletList(
    interview.items
      .filter((item) => !isWording(item))
      .filter((item) => isShown(item) && (item.role === 'spec-gap' || !isInFile(interview, item)))
      .map((item) => {
        const decision = escapeInline(decisionText(interview, item));
        // A bare yes or no says nothing beside a title.
        const isBare = /^(?:yes|no)\W*$/i.test(item.resolution?.text ?? '');
        const subject = isBare ? `${firstWording(interview, item)} →` : `${item.title}:`;
        return `**${item.id}** ${escapeInline(subject)} ${decision} _(${describeDecider(item)}${isRelayedItem(interview, item) ? ', relayed' : ''})_`;
      }),
  );
}

/** One Markdown line for each open question, without its bullet. */
export function openQuestionLines(interview: Interview): string[] {
  const exchanges = exchangesByItem(interview);
  const entryOf = (item: Item): string => {
    const { text, options, recommended } = item.question;
    const last = exchanges.get(item.id)?.at(-1)?.answer;
    const said = last ? truncate(answerText(last), MAX_DECISION) : '';
    const isNote = last?.action !== 'answer';
    const hasWords = said !== '' && !(isNote && detectIntent(said));
    return [
      `**${item.id}** ${escapeInline(text)}`,
      item.required && 'Required: ask before building.',
      item.status === 'deferred' && 'The user put this off.',
      options.length > 0 &&
        `Options: ${options.map(({ label }) => escapeInline(label)).join('; ')}.`,
      !item.required &&
        recommended !== null &&
        `Suggested, not decided: ${escapeInline(recommended)}.`,
      hasWords &&
        `${isNote ? 'Their note' : 'Their answer did not settle it'}: “${escapeInline(said)}”`,
    ]
      .filter((part) => part !== false)
      .join(' ');
  };
  // A gap that stays open is still in the file, where it was found.
  return openQuestionItems(interview)
    .filter(({ role }) => role !== 'spec-gap')
    .map(entryOf);
}

export function assumptionTable(interview: Interview): string {
  const exchanges = exchangesByItem(interview);
  const assumed = itemsToAssume(interview).map((item) => [
    `${item.title}: ${item.question.recommended ?? ''} (${item.id})`,
    item.question.text,
    'Assumed: the user did not settle it',
  ]);
  const tested = interview.items
    .filter((item) => item.challenge !== null || item.role === 'contradiction')
    .filter((item) => isSettled(item) && exchanges.has(item.id))
    .map((item) => [
      `${item.title} (${item.id}, ${item.challenge ?? item.role})`,
      item.question.text,
      `${item.status === 'delegated' ? 'Delegated: ' : ''}${truncate(item.resolution?.text ?? '', MAX_DECISION)}`,
    ]);
  return markdownTable(['Assumption', 'Challenge', 'Resolution'], [...tested, ...assumed]);
}
