import { formatPercent } from '../clarity/ambiguity-score';
import { scoredDimension } from '../clarity/ledger-scores';
import {
  currentScoreRows,
  exchangesByItem,
  getProjectType,
  listExchanges,
} from '../interview-selectors';
import type { AskedQuestion, Interview } from '../interview-state';
import { toAskedQuestion } from '../ledger/apply-answers';
import {
  type ChallengeMode,
  findItem,
  frontier,
  isChecklist,
  isImportant,
  type Item,
} from '../ledger/ledger-items';
import { isPremise } from '../ledger/premise-questions';
import { REPEAT_PREFIX } from '../question-schema';
import { dueChallenges } from './challenge-schedule';

const MAX_TIMES_ASKED = 2;

const CHALLENGE_REASONS: Record<ChallengeMode, string> = {
  contrarian: 'Testing an assumption before it is built in.',
  simplifier: 'Looking for the least that is still worth having.',
  ontologist: 'Finding out what this thing really is.',
};

/** The frontier, without items that are held for the review or were asked too often. */
export function askableItems(interview: Interview): Item[] {
  const exchanges = exchangesByItem(interview);
  return frontier(interview.items).filter((item) => {
    const timesAsked = exchanges.get(item.id)?.length ?? 0;
    return !item.held && timesAsked < (item.challenge || isChecklist(item) ? 1 : MAX_TIMES_ASKED);
  });
}

/**
 * Prepares an item's question. A repeated question gets a prefix unless the interviewer reworded
 * it.
 */
export function askItem(interview: Interview, item: Item, reason: string): AskedQuestion {
  const before = exchangesByItem(interview).get(item.id)?.at(-1);
  if (before?.asked.question.text !== item.question.text) return toAskedQuestion(item, reason);
  const text = REPEAT_PREFIX + item.question.text;
  return toAskedQuestion({ ...item, question: { ...item.question, text } }, reason);
}

export function chooseRequired(interview: Interview): AskedQuestion | undefined {
  const required = askableItems(interview).filter((item) => item.required);
  const item = required.find(isPremise) ?? required[0];
  return item && askItem(interview, item, 'This cannot be assumed.');
}

export function chooseChallenge(interview: Interview): AskedQuestion | undefined {
  const candidates = askableItems(interview);
  for (const mode of dueChallenges(interview)) {
    const item = candidates.find(({ challenge }) => challenge === mode);
    if (item) return askItem(interview, item, CHALLENGE_REASONS[mode]);
  }
  return undefined;
}

export function chooseChecklist(interview: Interview): AskedQuestion | undefined {
  const item = askableItems(interview).find(isChecklist);
  return item && askItem(interview, item, 'A last look for what the questions missed.');
}

/** The first item of the component that has waited longest. */
function rotate(interview: Interview, candidates: Item[]): Item | undefined {
  const lastAsked = new Map<string | undefined, number>();
  for (const { asked, round } of listExchanges(interview.rounds)) {
    lastAsked.set(findItem(interview.items, asked.itemId)?.component, round);
  }
  const turn = (item: Item): number => lastAsked.get(item.component) ?? 0;
  return candidates.toSorted((a, b) => turn(a) - turn(b))[0];
}

function chooseByWeakness(interview: Interview, candidates: Item[]): AskedQuestion | undefined {
  const rows = currentScoreRows(interview).toSorted((a, b) => a.score - b.score);
  const type = getProjectType(interview);
  for (const row of rows) {
    const own = candidates.filter((item) => scoredDimension(item, type) === row.dimension);
    const item = rotate(interview, own);
    if (!item) continue;
    const reason =
      row.score === rows[0]?.score
        ? `${row.name} is the least clear, at ${formatPercent(row.score)}.`
        : `${row.name} is at ${formatPercent(row.score)}, and this is what is left to ask.`;
    return { ...askItem(interview, item, reason), dimension: row.dimension };
  }
  return undefined;
}

/** The deep style's next question: required, a due challenge, high impact, a checklist, the rest. */
export function chooseQuestion(interview: Interview): AskedQuestion | undefined {
  const candidates = askableItems(interview);
  const ordinary = candidates.filter((item) => item.challenge === null);
  return (
    chooseRequired(interview) ??
    chooseChallenge(interview) ??
    chooseByWeakness(interview, ordinary.filter(isImportant)) ??
    chooseChecklist(interview) ??
    chooseByWeakness(interview, ordinary)
  );
}
