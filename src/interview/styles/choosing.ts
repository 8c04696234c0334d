import { scoredDimension } from '../clarity/ledger-scores';
import { percent } from '../clarity/scoring';
import type { Asked, Interview } from '../interview';
import { toAsked } from '../ledger/answers';
import {
  findItem,
  frontier,
  isChecklist,
  isWeighty,
  type ChallengeMode,
  type Item,
} from '../ledger/items';
import { currentRows, exchangesByItem, exchangesOf, projectTypeOf } from '../progress';
import { dueChallenges } from './challenges';

const MAX_TIMES_ASKED = 2;

const CHALLENGE_REASONS: Record<ChallengeMode, string> = {
  contrarian: 'Testing an assumption before it is built in.',
  simplifier: 'Looking for the least that is still worth having.',
  ontologist: 'Finding out what this thing really is.',
};

/** The frontier, less what waits for the review. */
export function askable(interview: Interview): Item[] {
  const exchanges = exchangesByItem(interview);
  return frontier(interview.items).filter((item) => {
    const timesAsked = exchanges.get(item.id)?.length ?? 0;
    return !item.held && timesAsked < (item.challenge || isChecklist(item) ? 1 : MAX_TIMES_ASKED);
  });
}

/** A second asking never has the same words, even where the interviewer offered no others. */
export function ask(interview: Interview, item: Item, reason: string): Asked {
  const before = exchangesByItem(interview).get(item.id)?.at(-1);
  if (before?.asked.question.text !== item.question.text) return toAsked(item, reason);
  const text = `Once more, as concretely as you can: ${item.question.text}`;
  return toAsked({ ...item, question: { ...item.question, text } }, reason);
}

export function chooseRequired(interview: Interview): Asked | undefined {
  const required = askable(interview).filter((item) => item.required);
  const item = required.find(({ role }) => role === 'already-exists') ?? required[0];
  return item && ask(interview, item, 'This cannot be assumed.');
}

function chooseChallenge(interview: Interview, candidates: Item[]): Asked | undefined {
  for (const mode of dueChallenges(interview)) {
    const item = candidates.find(({ challenge }) => challenge === mode);
    if (item) return ask(interview, item, CHALLENGE_REASONS[mode]);
  }
  return undefined;
}

export function chooseChecklist(interview: Interview): Asked | undefined {
  const item = askable(interview).find(isChecklist);
  return item && ask(interview, item, 'A last look for what the questions missed.');
}

/** The first item of the component that has waited longest. */
function rotate(interview: Interview, candidates: Item[]): Item | undefined {
  const lastAsked = new Map<string | undefined, number>();
  for (const { asked, round } of exchangesOf(interview.rounds)) {
    lastAsked.set(findItem(interview.items, asked.itemId)?.component, round);
  }
  const turn = (item: Item): number => lastAsked.get(item.component) ?? 0;
  return candidates.toSorted((a, b) => turn(a) - turn(b))[0];
}

function chooseByWeakness(interview: Interview, candidates: Item[]): Asked | undefined {
  const rows = currentRows(interview).toSorted((a, b) => a.score - b.score);
  const type = projectTypeOf(interview);
  for (const row of rows) {
    const own = candidates.filter((item) => scoredDimension(item, type) === row.dimension);
    const item = rotate(interview, own);
    if (!item) continue;
    const reason =
      row.score === rows[0]?.score
        ? `${row.name} is the least clear, at ${percent(row.score)}.`
        : `${row.name} is at ${percent(row.score)}, and this is what is left to ask.`;
    return { ...ask(interview, item, reason), dimension: row.dimension };
  }
  return undefined;
}

/** The deep style's next question: required, a due challenge, high impact, a checklist, the rest. */
export function chooseQuestion(interview: Interview): Asked | undefined {
  const candidates = askable(interview);
  const ordinary = candidates.filter((item) => item.challenge === null);
  return (
    chooseRequired(interview) ??
    chooseChallenge(interview, candidates) ??
    chooseByWeakness(interview, ordinary.filter(isWeighty)) ??
    chooseChecklist(interview) ??
    chooseByWeakness(interview, ordinary)
  );
}
