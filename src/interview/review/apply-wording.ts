import { checkSize } from '../../common/limits';
import { isSameText } from '../../common/text-helpers';
import { pairRewordings } from '../../common/word-matching';
import type { Exchange, Interview } from '../interview-state';
import type { Item } from '../ledger/ledger-items';
import type { ReviewAction } from '../user-actions';
import { applySpecEdits, CRITERIA_SECTION, GOAL_SECTION, type SpecEdit } from './apply-spec-edits';
import { reviewedSpec, type ReviewedLine } from './reviewed-spec';
import type { DraftLine } from './spec-draft';
import { snapshotItemValues, type TracedLine } from './trace-line';

/** A criterion as it leaves the review, and the line that it was. That is undefined for a new one. */
interface ReviewedCriterion {
  text: string;
  was: ReviewedLine | undefined;
}

/** A review sends only the texts, so a changed one is paired with the missing line that it is most like. */
function pairCriteria(shown: readonly ReviewedLine[], texts: string[]): ReviewedCriterion[] {
  const findShown = (text: string): ReviewedLine | undefined =>
    shown.find((line) => isSameText(line.text, text));
  const missing = shown.filter((line) => !texts.some((text) => isSameText(line.text, text)));
  const originals = pairRewordings(
    texts.filter((text) => !findShown(text)),
    missing.map(({ text }) => text),
  );
  return texts.map((text) => ({ text, was: findShown(originals.get(text) ?? text) }));
}

function isChanged({ text, was }: ReviewedCriterion): boolean {
  return !was || !isSameText(was.text, text);
}

function sourceIds(line: TracedLine | undefined): string[] {
  return line?.sources.map(({ id }) => id) ?? [];
}

function criteriaEdits(criteria: ReviewedCriterion[], removed: ReviewedLine[]): SpecEdit[] {
  const section = CRITERIA_SECTION;
  return [
    ...criteria.filter(isChanged).map(({ text, was }): SpecEdit => {
      const change = was?.inFile ? 'reworded' : 'added';
      return { section, change, text, itemIds: sourceIds(was) };
    }),
    ...removed
      .map((line) => line.inFile?.hides ?? line)
      .map((line): SpecEdit => ({
        section,
        change: 'removed',
        text: line.text,
        itemIds: sourceIds(line),
      })),
  ];
}

/** A line that a person wrote into the file changes there only when the user changes it here. */
function withFileEdits(
  interview: Interview,
  criteria: ReviewedCriterion[],
  removed: ReviewedLine[],
  hasNewGoal: boolean,
): Interview {
  const { fileEdits } = interview;
  const goals = fileEdits.written.filter(({ section }) => hasNewGoal && section === 'goal');
  const gone = [...removed.filter(({ inFile }) => inFile), ...goals].map(({ text }) => text);
  const stillOut = fileEdits.takenOut.filter(
    (out) => !criteria.some(({ text }) => isSameText(text, out)),
  );
  const reworded = criteria
    .filter(isChanged)
    .flatMap(({ text, was }) => (was?.inFile ? [{ from: was.text, to: text }] : []));
  return {
    ...interview,
    fileEdits: {
      ...fileEdits,
      takenOut: [...stillOut, ...gone],
      reworded: [...fileEdits.reworded, ...reworded],
    },
  };
}

/** `entered` are the items that hold the user's new words. */
function toDraftLines(criterion: ReviewedCriterion, entered: readonly Item[]): DraftLine[] {
  const { text, was } = criterion;
  if (was?.inFile) {
    const { hides } = was.inFile;
    return hides ? [{ text: hides.text, from: sourceIds(hides) }] : [];
  }
  if (!isChanged(criterion)) return [{ text, from: sourceIds(was) }];
  const own = entered.find(
    ({ role, resolution }) => role === 'written-criterion' && resolution?.text === text,
  );
  return [{ text, from: own ? [...own.dependsOn, own.id] : [] }];
}

/** New wording becomes the user's answers. A line keeps its sources, unless it is taken out. */
export function applyWording(
  interview: Interview,
  action: ReviewAction,
): { interview: Interview; exchanges: Exchange[] } {
  const shown = reviewedSpec(interview);
  const shownTexts = shown.criteria.map(({ text }) => text);
  const texts = action.criteria?.map((text) => text.trim()).filter(Boolean) ?? shownTexts;
  const criteria = pairCriteria(shown.criteria, texts);
  const removed = shown.criteria.filter(
    (line) => !criteria.some(({ was }) => was && isSameText(was.text, line.text)),
  );
  const goal = action.goal?.trim() ?? '';
  const hasNewGoal = goal !== '' && !isSameText(goal, shown.goal);
  const goalEdit: SpecEdit = { section: GOAL_SECTION, change: 'added', text: goal, itemIds: [] };
  const edits = [...(hasNewGoal ? [goalEdit] : []), ...criteriaEdits(criteria, removed)];
  for (const { text, change } of edits) if (change !== 'removed') checkSize('answer', text);
  const entered = applySpecEdits(withFileEdits(interview, criteria, removed, hasNewGoal), edits);
  if (texts.join('\n') === shownTexts.join('\n') || !interview.draft) return entered;
  const items = entered.interview.items.slice(interview.items.length);
  const draft = {
    ...interview.draft,
    criteria: criteria.flatMap((criterion) => toDraftLines(criterion, items)),
    criteriaEdited: true,
    basis: { ...interview.draft.basis, ...snapshotItemValues({ ...interview, items }) },
  };
  return { ...entered, interview: { ...entered.interview, draft } };
}
