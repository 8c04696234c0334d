import { needsReading } from '../../interview/ledger/answers';
import { findItem } from '../../interview/ledger/items';
import { exchangesOf, type NumberedExchange } from '../../interview/progress';
import {
  factIdOf,
  findFact,
  plainQuestion,
  timesAsked,
  type QuickInterview,
} from '../../interview/styles/quick/facts';
import type { Gauging } from '../../interview/styles/quick/gauging';
import { SIDE_QUESTIONS, WORK_MODES, type NeededFact } from '../../interview/styles/quick/modes';
import { oneLine, sameWords } from '../../interview/words';
import { CONFUSIONS, FACT_CUES, GUESSED_FIX, MODE_CUES } from './catalogue/quick';
import { capitalised, sentencesOf } from './statements';
import { verdictOn } from './verdict';

type Reading = Gauging['facts'][number];

const stated = (id: string, words: string): Reading => ({
  id,
  to: 'answered',
  value: oneLine(words),
  quote: words,
});

function modeFor({ idea, quick }: QuickInterview): string {
  const named = quick.modes.find(({ id }) => idea.toLowerCase().startsWith(`${id.toLowerCase()}:`));
  const cued = MODE_CUES.find(
    ({ mode, cue }) => cue.test(idea) && quick.modes.some(({ id }) => id === mode),
  );
  return named?.id ?? cued?.mode ?? quick.mode;
}

/** A line such as "Symptom: …" states any fact. Cues are known only for our own modes' facts. */
function statementIn(idea: string, fact: NeededFact): string | undefined {
  for (const line of idea.split(/\r?\n/)) {
    const [, label = '', words = ''] = /^\W*([^:]{1,80}):(.+)$/.exec(line) ?? [];
    if (sameWords(label, fact.id) || sameWords(label, fact.description)) return words.trim();
  }
  const isOurs = WORK_MODES.some(({ facts }) =>
    facts.some(({ question }) => question === fact.question),
  );
  const cue = isOurs ? FACT_CUES[fact.id] : undefined;
  return cue && sentencesOf(idea).find((sentence) => cue.test(sentence));
}

function factsInIdea(interview: QuickInterview): Reading[] {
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
function read(
  interview: QuickInterview,
  exchange: NumberedExchange,
): { fact?: Reading; note?: string } {
  const { asked, answer, round } = exchange;
  const item = findItem(interview.items, answer.itemId);
  const fact = findFact(interview, (item && factIdOf(item)) ?? '');
  if (!fact || answer.action !== 'answer' || answer.options.length > 0) return {};
  const verdict = verdictOn(answer.text, asked.question);
  const isRepeat = exchangesOf(interview.rounds).some(
    (other) =>
      other.round < round &&
      other.answer.itemId !== answer.itemId &&
      sameWords(other.answer.text, answer.text),
  );
  if (verdict === 'junk' || isRepeat) return {};
  const confusion = CONFUSIONS.find(({ applies }) =>
    applies(fact, answer.text, verdict === 'vague'),
  );
  if (confusion && timesAsked(interview, fact.id) < 2) return { note: confusion.note };
  return verdict === 'real' ? { fact: stated(fact.id, answer.text) } : {};
}

export function gaugeFacts(interview: QuickInterview): Gauging {
  const { idea, quick, rounds } = interview;
  const isFirst = quick.through === null;
  const fresh = exchangesOf(rounds.slice(quick.through ?? 0)).filter(needsReading);
  const readings = fresh.map((exchange) => read(interview, exchange));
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
      isFirst && GUESSED_FIX.test(idea)
        ? { factId: frame.id, question: plainQuestion(frame) }
        : null,
    note: readings.at(-1)?.note ?? '',
    seen: [],
    needsSurvey: false,
  };
}
