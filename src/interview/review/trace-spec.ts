import { memoize } from '../../common/memoize';
import { containsAllNumbers, extractNumbers } from '../../common/numbers-in-text';
import { isSameText, normaliseText } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { BUILDERS_CHOICE } from '../ledger/apply-answers';
import { sourceRound, supportingQuote } from '../ledger/find-evidence';
import {
  findItem,
  isDeclined,
  isOptional,
  isSettled,
  isUserDecided,
  type Item,
} from '../ledger/ledger-items';
import { isInFile } from '../ledger/source-items';
import { withConsequences } from '../question-schema';
import { createLineTracer, sourceLabel, type TracedLine } from './trace-line';
import { itemsToAssume } from './unsettled-items';

type Section = 'constraints' | 'nonGoals' | 'criteria';

/** The spec's wording after code has checked it against the ledger, both ways. */
export type TracedSpec = { goal: string } & Record<Section, TracedLine[]>;

/** Shorter words, such as "No", turn up in other lines by chance. */
const MIN_SENTENCE = 12;

const SECTIONS: Section[] = ['constraints', 'nonGoals', 'criteria'];

const OPTION_NUMBER = /^\s*(\d)(?=[.)]?\s*$|[.):,] )|\b(?:option|choice) #?(\d)\b/gi;

/** In "2. And log it" or "option 2", a number that the decision lacks only named an option. */
function withOptionSpelledOut(words: string, { question, resolution }: Item): string {
  const decision = resolution?.text.replace(/\.$/, '') ?? '';
  return words.replace(OPTION_NUMBER, (match, first?: string, named?: string) => {
    const number = Number(first ?? named);
    const isOption = question.options[number - 1] !== undefined;
    return isOption && !extractNumbers(decision).includes(number) ? decision : match;
  });
}

/** The user's own words for an item: all of what settled it, or the part that is known. */
function usersWords(interview: Interview, item: Item): string | undefined {
  const { resolution } = item;
  if (!resolution || resolution.source.from === 'workspace') return undefined;
  if (isDeclined(item) || isInFile(interview, item)) return undefined;
  if (isSettled(item) && !isUserDecided(item)) return undefined;
  return withOptionSpelledOut(supportingQuote(interview, item), item);
}

export function lineCitesItem(line: TracedLine, item: Item): boolean {
  return line.sources.some(({ id }) => id === item.id);
}

const normalText = memoize((line: TracedLine) => normaliseText(line.text));

function isInSpec(interview: Interview, spec: TracedSpec, item: Item, words: string): boolean {
  if (item.role === 'written-goal') return true;
  if (item.role === 'written-criterion') {
    return spec.criteria.some((line) => isSameText(line.text, words));
  }
  const lines = SECTIONS.flatMap((section) => spec[section]);
  const quote = normaliseText(words);
  const quotes = (line: TracedLine): boolean =>
    quote.length >= MIN_SENTENCE && normalText(line).includes(quote);
  if (lines.some(quotes)) return true;
  if (!lines.some((line) => lineCitesItem(line, item))) return false;
  const isReworded = (other: Item): boolean =>
    other.role === 'written-criterion' && isUserDecided(other) && other.dependsOn.includes(item.id);
  if (interview.items.some(isReworded)) return true;
  // One answer often settles several items, and its numbers may stand in the lines of any.
  const roundFor = ({ resolution }: Item): number | null =>
    resolution && sourceRound(resolution.source);
  const siblings = new Set(
    interview.items.filter((other) => roundFor(other) === roundFor(item)).map(({ id }) => id),
  );
  const wording = lines
    .filter(({ sources }) => sources.some(({ id }) => siblings.has(id)))
    .map((line) => line.text);
  return containsAllNumbers(wording.join(' '), words);
}

function sectionFor({ draft }: Interview, item: Item): Section {
  if (item.role === 'out-of-scope') return 'nonGoals';
  if (item.role === 'written-criterion') return 'criteria';
  const wasCriterion = draft?.criteria.some((line) => line.from.includes(item.id)) ?? false;
  const isCriterion = item.dimension === 'criteria' || wasCriterion;
  return isCriterion && !draft?.criteriaEdited ? 'criteria' : 'constraints';
}

/** A builder needs the defaults too, even those that the draft left out. */
function defaultLine(item: Item, assumed: Set<Item>): TracedLine | undefined {
  const label = sourceLabel(item, assumed);
  const taken = label === 'delegated' ? item.resolution?.text : item.question.recommended;
  if (label === null || !taken || taken === BUILDERS_CHOICE || isOptional(item)) return undefined;
  const text = `${item.title}: ${taken}`;
  return { text, sources: [{ id: item.id, label }], proposed: false };
}

/** The goal that the user typed in a review, if they did. */
export function reviewedGoal({ items }: Interview): Item | undefined {
  return items.findLast((item) => item.role === 'written-goal' && isUserDecided(item));
}

function specGoal(interview: Interview): string {
  return (
    reviewedGoal(interview)?.resolution?.text ?? (interview.draft?.goal.trim() || interview.title)
  );
}

export const traceSpec = memoize((interview: Interview): TracedSpec => {
  const assumed = new Set(itemsToAssume(interview));
  const traceLine = createLineTracer(interview, assumed);
  const isWrittenCriterion = ({ sources }: TracedLine): boolean =>
    sources.some(({ id }) => findItem(interview.items, id)?.role === 'written-criterion');
  const traced = (section: Section): TracedLine[] =>
    (interview.draft?.[section] ?? [])
      .flatMap(traceLine)
      .filter((line) => section === 'criteria' || !isWrittenCriterion(line));
  const isOnlyObserved = ({ sources }: TracedLine): boolean =>
    sources.length > 0 &&
    sources.every(({ id }) => findItem(interview.items, id)?.status === 'observed');
  const spec: TracedSpec = {
    goal: specGoal(interview),
    constraints: traced('constraints'),
    nonGoals: traced('nonGoals'),
    criteria: traced('criteria').filter((line) => !isOnlyObserved(line)),
  };
  for (const item of interview.items) {
    const words = usersWords(interview, item);
    if (words === undefined || isInSpec(interview, spec, item, words)) continue;
    const meant = withConsequences(words, item.question.options);
    const text = item.role === 'written-criterion' ? words : `${item.title}: ${meant}`;
    const line = { text, sources: [{ id: item.id, label: null }], proposed: false };
    spec[sectionFor(interview, item)].push(line);
  }
  const lines = SECTIONS.flatMap((section) => spec[section]);
  for (const item of interview.items) {
    const line = defaultLine(item, assumed);
    const isThere = (other: TracedLine): boolean =>
      other.sources.some(({ id, label }) => id === item.id && label !== null);
    if (!line || lines.some(isThere)) continue;
    spec[item.role === 'out-of-scope' ? 'nonGoals' : 'constraints'].push(line);
  }
  return spec;
});
