import { assumptions, openQuestions } from '../../interview/ending/outcome';
import { cites, traceSpec } from '../../interview/ending/trace';
import type { Interview } from '../../interview/interview';
import {
  isChecklist,
  isOptional,
  isSettled,
  isUserDecided,
  type Item,
  type Source,
} from '../../interview/ledger/items';
import { exchangesByItem } from '../../interview/progress';
import { locationOf, withConsequences, wordsOf } from '../../interview/question';
import { clip, containsQuote } from '../../interview/words';
import { bullets, code, inline, table } from '../markdown';

/** The transcript has a long answer whole. */
const MAX_DECISION = 600;

function placeOf(source: Source): string {
  if (source.from === 'workspace') return code(locationOf(source));
  return source.from === 'idea' ? 'the idea' : `round ${source.round}`;
}

function deciderOf({ status, resolution }: Item): string {
  if (!resolution) return '';
  const { source, unasked } = resolution;
  const place = placeOf(source);
  if (source.from === 'stand-in') return `adopted, not the user's choice: ${inline(source.quote)}`;
  if (status === 'observed') return `seen at ${place}`;
  if (status === 'delegated') return `delegated in ${place}: a default, not the user's choice`;
  if (status === 'accepted') return `the user took the recommendation in ${place}`;
  const words = unasked ? `: “${inline(clip(source.quote, 160))}”` : '';
  return `${status === 'withdrawn' ? 'withdrawn, from' : 'the user, in'} ${place}${words}`;
}

/** The user picked an option for its consequence too, which a draft may have left out. */
function decisionOf(interview: Interview, item: Item): string {
  const text = item.resolution?.text ?? '';
  const { constraints, nonGoals, criteria } = traceSpec(interview);
  const lines = [...constraints, ...nonGoals, ...criteria].filter((line) => cites(line, item));
  const unsaid = item.question.options.filter(
    ({ consequence }) => !lines.some((line) => containsQuote(line.text, consequence)),
  );
  return withConsequences(clip(text, MAX_DECISION), isUserDecided(item) ? unsaid : []);
}

export function decisionList(interview: Interview): string {
  const isShown = (item: Item): boolean =>
    isChecklist(item)
      ? item.status === 'answered'
      : isSettled(item) && item.resolution !== null && (!isOptional(item) || isUserDecided(item));
  return bullets(
    interview.items.filter(isShown).map((item) => {
      const decision = inline(decisionOf(interview, item));
      return `**${item.id}** ${inline(item.title)}: ${decision} _(${deciderOf(item)})_`;
    }),
  );
}

export function openQuestionList(interview: Interview): string {
  const exchanges = exchangesByItem(interview);
  const entryOf = (item: Item): string => {
    const { text, options, recommended } = item.question;
    const last = exchanges.get(item.id)?.at(-1)?.answer;
    const said = last?.action === 'answer' ? clip(wordsOf(last), MAX_DECISION) : '';
    return [
      `**${item.id}** ${inline(text)}`,
      item.required && 'Required: ask before building.',
      item.status === 'deferred' && 'The user put this off.',
      options.length > 0 && `Options: ${options.map(({ label }) => inline(label)).join('; ')}.`,
      !item.required && recommended !== null && `Suggested, not decided: ${inline(recommended)}.`,
      said !== '' && `Their answer did not settle it: “${inline(said)}”`,
    ]
      .filter((part) => part !== false)
      .join(' ');
  };
  return bullets(openQuestions(interview).map(entryOf));
}

export function assumptionTable(interview: Interview): string {
  const exchanges = exchangesByItem(interview);
  const assumed = assumptions(interview).map((item) => [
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
      `${item.status === 'delegated' ? 'Delegated: ' : ''}${clip(item.resolution?.text ?? '', MAX_DECISION)}`,
    ]);
  return table(['Assumption', 'Challenge', 'Resolution'], [...tested, ...assumed]);
}
