import type { Exchange, Interview } from '../interview-state';
import { labelsForRole } from '../ledger/item-roles';
import { findItem, isSettled, isImportant, type Item } from '../ledger/ledger-items';
import { addUserStatements, type UserStatement } from '../ledger/user-statements';
import { nextRoundNumber } from '../interview-selectors';
import { isSameText } from '../../common/text-helpers';
import { traceSpec } from './trace-spec';

export const GOAL_SECTION = 'Goal';
export const CRITERIA_SECTION = 'Acceptance Criteria';

/** A goal or a criterion that the user wrote in the review, or a line that they took out anywhere. */
export interface SpecEdit {
  section: string;
  /** A `reworded` line is one of the file's own, and is changed there. */
  change: 'added' | 'removed' | 'reworded';
  text: string;
  /** The items that the line names as its sources. New words for it last as long as their answers. */
  itemIds: string[];
}

function editLabels({ section, change }: SpecEdit): Omit<UserStatement, 'prompt' | 'text'> {
  if (change === 'removed')
    return { title: 'Taken out', ...labelsForRole('removal'), dimension: 'constraints' };
  if (change === 'reworded')
    return { title: 'Written in the spec', ...labelsForRole('in-file'), dimension: 'criteria' };
  if (isSameText(section, GOAL_SECTION))
    return { title: 'Goal', ...labelsForRole('written-goal'), dimension: 'goal' };
  return {
    title: 'Acceptance criterion',
    ...labelsForRole('written-criterion'),
    dimension: 'criteria',
  };
}

function editToStatement(edit: SpecEdit): UserStatement {
  const prompt = `${edit.change === 'removed' ? 'Taken out of' : 'Written under'} ${edit.section}:`;
  return { ...editLabels(edit), prompt, text: edit.text };
}

/** The items whose every line in the spec was taken out. */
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
 * Records spec edits as the user's answers, and withdraws the items whose lines were all removed.
 * An important item that is unsettled loses its default instead, and is left open. The caller
 * appends the returned exchanges as the next round.
 */
export function applySpecEdits(
  interview: Interview,
  edits: SpecEdit[],
): { interview: Interview; exchanges: Exchange[] } {
  const entered = addUserStatements(interview, edits.map(editToStatement));
  const leftOut = itemsLeftOut(interview, edits);
  const source = { from: 'round', round: nextRoundNumber(interview), quote: '' } as const;
  const added = edits.filter(({ change }) => change === 'added');
  const isOwnWording = (id: string): boolean =>
    findItem(interview.items, id)?.role === 'written-criterion';
  const superseded = added.flatMap(({ itemIds }) => itemIds).filter(isOwnWording);
  const items = entered.interview.items.map((item, index): Item => {
    if (item.role === 'removal' || superseded.includes(item.id))
      return { ...item, status: 'withdrawn' };
    const edit = edits[index - interview.items.length];
    if (edit?.change === 'added') {
      const sources = edit.itemIds.filter((id) => findItem(interview.items, id));
      return { ...item, dependsOn: sources.filter((id) => !isOwnWording(id)) };
    }
    if (!leftOut.has(item.id)) return item;
    if (isImportant(item) && !isSettled(item)) return { ...item, status: 'deferred' };
    const text = `Taken out: ${item.resolution?.text ?? item.title}`;
    return { ...item, status: 'withdrawn', resolution: { text, source, unasked: false } };
  });
  return { ...entered, interview: { ...entered.interview, items } };
}
