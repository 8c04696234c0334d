import type { DraftLine } from './draft';
import { roundOf } from './evidence';
import { gateHolds } from './gate';
import type { Interview } from './interview';
import { CONCERNS, findItem, isSettled, isUserDecided, type Item } from './ledger';
import { assumptions } from './outcome';
import { isScored } from './progress';
import type { SpecStatus } from './view';
import { containsQuote, sameWords } from './words';

export const IDEA_SOURCE = 'idea';

export interface TracedLine {
  text: string;
  /** An item's id, or `idea`, with a label where the user did not decide it. */
  sources: { id: string; label: 'delegated' | 'assumed' | null }[];
  /** It has no source, or holds a number that none of its sources does. */
  proposed: boolean;
}

type Section = 'constraints' | 'nonGoals' | 'criteria';

/** The spec's wording after code has checked it against the ledger, both ways. */
export type TracedSpec = { goal: string } & Record<Section, TracedLine[]>;

const SECTIONS: Section[] = ['constraints', 'nonGoals', 'criteria'];

function numbersIn(text: string): string[] {
  return text.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+(?:\.\d+)?/g) ?? [];
}

function hasNumbersOf(text: string, other: string): boolean {
  const numbers = new Set(numbersIn(text));
  return numbersIn(other).every((number) => numbers.has(number));
}

/** The user's own words for an item: all of what settled it, or the part that is known. */
function usersWords(item: Item): string | undefined {
  const { resolution } = item;
  if (!resolution || resolution.source.from === 'workspace') return undefined;
  return isUserDecided(item) || !isSettled(item) ? resolution.source.quote : undefined;
}

/** The draft was written before the user gave this item another answer than its default. */
function isOverturned(item: Item, draftedThrough: number): boolean {
  if (!item.resolution || roundOf(item.resolution.source) <= draftedThrough) return false;
  return item.concern !== CONCERNS.writtenCriterion && item.status === 'answered';
}

function backing(item: Item): string {
  const { question, resolution } = item;
  const decided = resolution?.text ?? question.recommended ?? '';
  const picked = question.options.filter(({ label }) => containsQuote(decided, label));
  const consequences = picked.map((option) => option.consequence);
  return [question.text, decided, resolution?.source.quote, ...consequences].join(' ');
}

/** Undefined for a line that rests on something open, withdrawn or overturned. */
function traceLine(
  interview: Interview,
  line: DraftLine,
  assumed: Set<Item>,
): TracedLine | undefined {
  const items = [...new Set(line.from)].flatMap((id) => findItem(interview.items, id) ?? []);
  const stands = (item: Item): boolean =>
    item.status !== 'withdrawn' &&
    (item.resolution !== null || assumed.has(item)) &&
    !isOverturned(item, interview.draft?.through ?? 0);
  if (line.text.trim() === '' || !items.every(stands)) return undefined;

  const sources: TracedLine['sources'] = items.map((item) => ({
    id: item.id,
    label: assumed.has(item) ? 'assumed' : item.status === 'delegated' ? 'delegated' : null,
  }));
  if (line.from.includes(IDEA_SOURCE) && containsQuote(interview.idea, line.text)) {
    sources.push({ id: IDEA_SOURCE, label: null });
  }
  const said = [interview.idea, ...items.map(backing)].join(' ');
  const proposed = sources.length === 0 || !hasNumbersOf(said, line.text);
  return { text: line.text.trim(), sources, proposed };
}

function cites(line: TracedLine, item: Item): boolean {
  return line.sources.some(({ id }) => id === item.id);
}

function isInSpec(spec: TracedSpec, item: Item, words: string): boolean {
  if (item.concern === CONCERNS.writtenGoal) return true;
  if (item.concern === CONCERNS.writtenCriterion) {
    return spec.criteria.some((line) => sameWords(line.text, words));
  }
  const lines = SECTIONS.flatMap((section) => spec[section]).filter(
    (line) => cites(line, item) || containsQuote(line.text, words),
  );
  return lines.length > 0 && hasNumbersOf(lines.map((line) => line.text).join(' '), words);
}

function sectionFor({ draft }: Interview, item: Item): Section {
  if (item.concern === CONCERNS.outOfScope) return 'nonGoals';
  if (item.concern === CONCERNS.writtenCriterion) return 'criteria';
  const wasCriterion = draft?.criteria.some((line) => line.from.includes(item.id)) ?? false;
  const isCriterion = item.dimension === 'criteria' || (wasCriterion && !draft?.criteriaEdited);
  return isCriterion && !draft?.criteriaEdited ? 'criteria' : 'constraints';
}

function goalOf(interview: Interview): string {
  const written = interview.items.findLast(
    (item) => item.concern === CONCERNS.writtenGoal && isUserDecided(item),
  );
  return written?.resolution?.text ?? (interview.draft?.goal.trim() || interview.title);
}

export function traceSpec(interview: Interview): TracedSpec {
  const assumed = new Set(assumptions(interview));
  const traced = (section: Section): TracedLine[] =>
    (interview.draft?.[section] ?? []).flatMap((line) => traceLine(interview, line, assumed) ?? []);
  const isOnlyObserved = ({ sources }: TracedLine): boolean =>
    sources.length > 0 &&
    sources.every(({ id }) => findItem(interview.items, id)?.status === 'observed');
  const spec: TracedSpec = {
    goal: goalOf(interview),
    constraints: traced('constraints'),
    nonGoals: traced('nonGoals'),
    criteria: traced('criteria').filter((line) => !isOnlyObserved(line)),
  };
  for (const item of interview.items) {
    const words = usersWords(item);
    if (words === undefined || isInSpec(spec, item, words)) continue;
    const text = item.concern === CONCERNS.writtenCriterion ? words : `${item.title}: ${words}`;
    const line = { text, sources: [{ id: item.id, label: null }], proposed: false };
    spec[sectionFor(interview, item)].push(line);
  }
  return spec;
}

/** Why the spec would not pass, a sentence each. */
export function specHolds(interview: Interview): string[] {
  const isUntestable = traceSpec(interview).criteria.length === 0;
  return [...gateHolds(interview), ...(isUntestable ? ['There is no acceptance criterion.'] : [])];
}

export function specStatusOf(interview: Interview): SpecStatus {
  const passes = isScored(interview) && specHolds(interview).length === 0;
  return passes ? 'PASSED' : 'BELOW_THRESHOLD_EARLY_EXIT';
}
