import { isSameText, oneLine } from '../../common/text-helpers';
import { listExchanges, type NumberedExchange } from '../../interview/interview-selectors';
import type { QuickAssessment } from '../../interview/interviewer-port';
import { hasFreeText } from '../../interview/ledger/apply-answers';
import { findItem } from '../../interview/ledger/ledger-items';
import {
  defaultFactQuestion,
  findQuickFact,
  getFactId,
  type QuickInterview,
  timesAsked,
} from '../../interview/styles/quick/quick-facts';
import {
  DEFAULT_QUICK_MODES,
  type QuickFact,
  SIDE_QUESTIONS,
} from '../../interview/styles/quick/quick-modes';
import { CANNOT_ANSWER, isYesOrNo, rateAnswer } from './answer-quality';
import { PATTERNS, QUICK_CUES } from './catalogue/load-phrases';
import { capitalised, splitIntoSentences } from './text-matching';

type FactReading = QuickAssessment['facts'][number];

const stated = (id: string, words: string): FactReading => ({
  id,
  to: 'answered',
  value: oneLine(words),
  quote: words,
});

function modeFor({ idea, quick }: QuickInterview): string {
  const named = quick.modes.find(({ id }) => idea.toLowerCase().startsWith(`${id.toLowerCase()}:`));
  const cued = QUICK_CUES.modes.find(
    ({ mode, cue }) => cue.test(idea) && quick.modes.some(({ id }) => id === mode),
  );
  return named?.id ?? cued?.mode ?? quick.mode;
}

/** A line such as "Symptom: …" states any fact. Cues are known only for our own modes' facts. */
function statementIn(idea: string, fact: QuickFact): string | undefined {
  for (const line of idea.split(/\r?\n/)) {
    const [, label = '', words = ''] = /^\W*([^:]{1,80}):(.+)$/.exec(line) ?? [];
    if (isSameText(label, fact.id) || isSameText(label, fact.description)) return words.trim();
  }
  const isBuiltIn = DEFAULT_QUICK_MODES.some(({ facts }) =>
    facts.some(({ question }) => question === fact.question),
  );
  const cue = isBuiltIn ? QUICK_CUES.facts[fact.id] : undefined;
  return cue && splitIntoSentences(idea).find((sentence) => cue.test(sentence));
}

function factsInIdea(interview: QuickInterview): FactReading[] {
  const facts = new Map(interview.quick.modes.flatMap((mode) => mode.facts).map((f) => [f.id, f]));
  const mode = interview.quick.modes.find(({ id }) => id === modeFor(interview));
  return [...facts.values()].flatMap((fact) => {
    const words = statementIn(interview.idea, fact);
    const isLabelled = interview.idea.toLowerCase().includes(`${fact.id.toLowerCase()}:`);
    const counts = isLabelled || mode?.facts.some(({ id }) => id === fact.id);
    return words !== undefined && counts ? [stated(fact.id, words)] : [];
  });
}

/** A confusion is pointed out once. Said again, the answer is taken as meant. */
function readAnswer(
  interview: QuickInterview,
  exchange: NumberedExchange,
): { fact?: FactReading; note?: string } {
  const { asked, answer, round } = exchange;
  const item = findItem(interview.items, answer.itemId);
  const fact = findQuickFact(interview, (item && getFactId(item)) ?? '');
  if (!fact || answer.action !== 'answer' || answer.options.length > 0) return {};
  const quality = rateAnswer(answer.text, asked.question);
  if (quality === 'question') return { note: CANNOT_ANSWER };
  const isRepeat = listExchanges(interview.rounds).some(
    (other) =>
      other.round < round &&
      other.answer.itemId !== answer.itemId &&
      isSameText(other.answer.text, answer.text),
  );
  if (quality === 'junk' || (isRepeat && !isYesOrNo(answer.text))) return {};
  const confusion = QUICK_CUES.confusions.find(
    ({ factId, sort, cue }) =>
      (factId === fact.id || sort === fact.sort) && (cue?.test(answer.text) ?? quality === 'vague'),
  );
  if (confusion && timesAsked(interview, fact.id) < 2) return { note: confusion.note };
  return quality === 'real' ? { fact: stated(fact.id, answer.text) } : {};
}

export function readQuickFacts(interview: QuickInterview): QuickAssessment {
  const { idea, quick, rounds } = interview;
  const isFirst = quick.through === null;
  const fresh = listExchanges(rounds.slice(quick.through ?? 0)).filter(hasFreeText);
  const readings = fresh.map((exchange) => readAnswer(interview, exchange));
  const { frame } = SIDE_QUESTIONS;

  return {
    title: capitalised(interview.title),
    goal: '',
    mode: isFirst ? modeFor(interview) : quick.mode,
    facts: [
      ...(isFirst ? factsInIdea(interview) : []),
      ...readings.flatMap(({ fact }) => fact ?? []),
    ],
    next:
      isFirst && PATTERNS.guessedFix.test(idea)
        ? { factId: frame.id, question: defaultFactQuestion(frame) }
        : null,
    note: readings.at(-1)?.note ?? '',
    seen: [],
    needsSurvey: false,
  };
}
