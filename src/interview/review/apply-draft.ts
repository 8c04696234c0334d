import { isSameText } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import type { DraftLine, SpecDraft } from './spec-draft';
import { snapshotItemValues } from './trace-line';

type StoredDraft = NonNullable<Interview['draft']>;
type Section = 'constraints' | 'nonGoals' | 'criteria';

/** Keeps the lines whose answers still stand, and takes from the new draft what is new or changed. */
function reviseLines(
  old: StoredDraft,
  fresh: SpecDraft,
  basis: Record<string, string>,
  section: Section,
): DraftLine[] {
  const hasChanged = (id: string): boolean => old.basis[id] !== basis[id];
  const stale = [old.constraints, old.nonGoals, old.criteria]
    .flat()
    .filter(({ from }) => from.some(hasChanged));
  const cited = new Set(
    [old.constraints, old.nonGoals, old.criteria].flat().flatMap(({ from }) => from),
  );
  const needsWording = (id: string): boolean =>
    stale.some(({ from }) => from.includes(id)) || (hasChanged(id) && !cited.has(id));
  const added = fresh[section].filter(({ from }) => from.some(needsWording));
  const lines = old[section].flatMap((line) => {
    if (!stale.includes(line)) return [line];
    // New wording takes the place of the old, so that the criteria keep their order.
    const index = added.findIndex(({ from }) => from.some((id) => line.from.includes(id)));
    return index < 0 ? [] : added.splice(index, 1);
  });
  const all = [...lines, ...added];
  return all.filter((line) => all.find(({ text }) => isSameText(text, line.text)) === line);
}

/** Wording that the user has confirmed or edited changes only where an answer has. */
export function applyDraft(interview: Interview, fresh: SpecDraft, through: number): Interview {
  const { draft: old, course } = interview;
  const basis = snapshotItemValues(interview);
  const draft: StoredDraft = {
    ...fresh,
    through,
    basis,
    criteriaEdited: old?.criteriaEdited ?? false,
  };
  if (!old) return { ...interview, draft };
  const revised = (section: Section): DraftLine[] => reviseLines(old, fresh, basis, section);
  const confirmed = course.confirmed && {
    goal: old.goal,
    constraints: revised('constraints'),
    nonGoals: revised('nonGoals'),
  };
  const criteria = course.confirmed || old.criteriaEdited ? revised('criteria') : fresh.criteria;
  return { ...interview, draft: { ...draft, ...confirmed, criteria } };
}
