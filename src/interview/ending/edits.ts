import type { Exchange, Interview } from '../interview';
import { labelsForRole } from '../ledger/item-roles';
import { isSettled, isWeighty, type Item } from '../ledger/items';
import { enterStatements, type Statement } from '../ledger/statements';
import { nextRoundNumber } from '../progress';
import { sameWords } from '../words';
import { traceSpec } from './trace';

export const GOAL = 'Goal';
export const CRITERIA = 'Acceptance Criteria';

/** A line that the user added to the spec or took out of it, in the review or in the file. */
export interface SpecEdit {
  section: string;
  change: 'added' | 'removed';
  text: string;
  /** The items that the line names as its sources. */
  itemIds: string[];
}

function labelsOf({ section, change }: SpecEdit): Omit<Statement, 'prompt' | 'text'> {
  if (change === 'removed')
    return { title: 'Taken out', ...labelsForRole('removal'), dimension: 'constraints' };
  if (sameWords(section, GOAL))
    return { title: 'Goal', ...labelsForRole('written-goal'), dimension: 'goal' };
  if (sameWords(section, CRITERIA)) {
    return {
      title: 'Acceptance criterion',
      ...labelsForRole('written-criterion'),
      dimension: 'criteria',
    };
  }
  const labels = sameWords(section, 'Non-Goals')
    ? labelsForRole('out-of-scope')
    : { concern: 'spec-edit' };
  return { title: 'Added to the spec', ...labels, dimension: 'constraints' };
}

function statementOf(edit: SpecEdit): Statement {
  const prompt = `${edit.change === 'added' ? 'Written under' : 'Taken out of'} ${edit.section}:`;
  return { ...labelsOf(edit), prompt, text: edit.text };
}

/** The items whose every line in the spec was taken out or rewritten. */
function itemsLeftOut(interview: Interview, edits: SpecEdit[]): Set<string> {
  const { constraints, nonGoals, criteria } = traceSpec(interview);
  const cited = [...constraints, ...nonGoals, ...criteria]
    .flatMap((line) => line.sources)
    .map(({ id }) => id);
  const gone = edits.filter(({ change }) => change === 'removed').flatMap((edit) => edit.itemIds);
  const timesIn = (ids: string[], id: string): number => ids.filter((other) => other === id).length;
  return new Set(gone.filter((id) => timesIn(gone, id) >= timesIn(cited, id)));
}

/**
 * Enters edits as the user's answers, and withdraws what they left with no line. Deleting a line
 * settles nothing weighty. The exchanges are for the next round, which the caller appends.
 */
export function enterEdits(
  interview: Interview,
  edits: SpecEdit[],
): { interview: Interview; exchanges: Exchange[] } {
  const entered = enterStatements(interview, edits.map(statementOf));
  const leftOut = itemsLeftOut(interview, edits);
  const source = { from: 'round', round: nextRoundNumber(interview), quote: '' } as const;
  const items = entered.interview.items.map((item): Item => {
    if (item.role === 'removal') return { ...item, status: 'withdrawn' };
    if (!leftOut.has(item.id) || (isWeighty(item) && !isSettled(item))) return item;
    const text = `Rewritten or taken out: ${item.resolution?.text ?? item.title}`;
    return { ...item, status: 'withdrawn', resolution: { text, source, unasked: false } };
  });
  return { ...entered, interview: { ...entered.interview, items } };
}
