import { BUILDERS_CHOICE } from './answers';
import type { DraftLine } from './draft';
import { roundOf } from './evidence';
import type { Interview } from './interview';
import { CONCERNS, findItem, isOptional, isSettled, isUserDecided, type Item } from './ledger';
import { hasNumbersOf, inventsNumber } from './numbers';
import { assumptions } from './outcome';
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

/** Shorter words, such as "No", turn up in other lines by chance. */
const MIN_SENTENCE = 12;

const SECTIONS: Section[] = ['constraints', 'nonGoals', 'criteria'];

/** The user's own words for an item: all of what settled it, or the part that is known. */
function usersWords(item: Item): string | undefined {
  const { resolution } = item;
  if (!resolution || resolution.source.from === 'workspace') return undefined;
  // A challenge's default is to keep things as they were said, which adds nothing.
  if (item.challenge !== null && item.status === 'accepted') return undefined;
  return isUserDecided(item) || !isSettled(item) ? resolution.source.quote : undefined;
}

/** What the item stands at: its decision, or else what is known of it and its default. */
function valueOf(item: Item): string {
  const parts = [item.resolution?.text, isSettled(item) ? null : item.question.recommended];
  return parts.filter(Boolean).join('; ');
}

/** What a draft rests on. A line is dropped once one of its items stands at something else. */
export function basisOf({ items }: Interview): Record<string, string> {
  return Object.fromEntries(items.map((item) => [item.id, valueOf(item)]));
}

function backing(item: Item): string {
  const { question, resolution } = item;
  const decided = resolution?.text ?? question.recommended ?? '';
  const picked = question.options.filter(({ label }) => containsQuote(decided, label));
  const consequences = picked.map((option) => option.consequence);
  return [question.text, decided, resolution?.source.quote, ...consequences].join(' ');
}

function labelOf(item: Item, assumed: Set<Item>): 'assumed' | 'delegated' | null {
  if (assumed.has(item)) return 'assumed';
  return item.status === 'delegated' ? 'delegated' : null;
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
    (interview.draft?.basis[item.id] ?? valueOf(item)) === valueOf(item);
  const isRemoved = interview.items.some(
    ({ concern, resolution }) =>
      concern === CONCERNS.removal && sameWords(resolution?.source.quote ?? '', line.text),
  );
  if (line.text.trim() === '' || isRemoved || !items.every(stands)) return undefined;

  const sources: TracedLine['sources'] = items.map((item) => ({
    id: item.id,
    label: labelOf(item, assumed),
  }));
  if (line.from.includes(IDEA_SOURCE) && containsQuote(interview.idea, line.text)) {
    sources.push({ id: IDEA_SOURCE, label: null });
  }
  const said = [interview.idea, ...items.map(backing)].join(' ');
  const proposed = sources.length === 0 || inventsNumber(line.text, said);
  return { text: line.text.trim(), sources, proposed };
}

function cites(line: TracedLine, item: Item): boolean {
  return line.sources.some(({ id }) => id === item.id);
}

function isInSpec(interview: Interview, spec: TracedSpec, item: Item, words: string): boolean {
  if (item.concern === CONCERNS.writtenGoal) return true;
  if (item.concern === CONCERNS.writtenCriterion) {
    return spec.criteria.some((line) => sameWords(line.text, words));
  }
  const lines = SECTIONS.flatMap((section) => spec[section]);
  const isFor = (line: TracedLine, items: Item[]): boolean =>
    items.some((each) => cites(line, each)) ||
    (words.length >= MIN_SENTENCE && containsQuote(line.text, words));
  if (!lines.some((line) => isFor(line, [item]))) return false;
  // One answer often settles several items, and its numbers may stand in the lines of any.
  const roundFor = ({ resolution }: Item): number | null =>
    resolution && roundOf(resolution.source);
  const siblings = interview.items.filter((other) => roundFor(other) === roundFor(item));
  const wording = lines.filter((line) => isFor(line, siblings)).map((line) => line.text);
  return hasNumbersOf(wording.join(' '), words);
}

function sectionFor({ draft }: Interview, item: Item): Section {
  if (item.concern === CONCERNS.outOfScope) return 'nonGoals';
  if (item.concern === CONCERNS.writtenCriterion) return 'criteria';
  const wasCriterion = draft?.criteria.some((line) => line.from.includes(item.id)) ?? false;
  const isCriterion = item.dimension === 'criteria' || wasCriterion;
  return isCriterion && !draft?.criteriaEdited ? 'criteria' : 'constraints';
}

/** A builder needs the defaults too, even those that the draft left out. */
function defaultLine(item: Item, assumed: Set<Item>): TracedLine | undefined {
  const label = labelOf(item, assumed);
  const taken = label === 'delegated' ? item.resolution?.text : item.question.recommended;
  if (label === null || !taken || taken === BUILDERS_CHOICE || isOptional(item)) return undefined;
  const text = `${item.title}: ${taken}`;
  return { text, sources: [{ id: item.id, label }], proposed: false };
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
    if (words === undefined || isInSpec(interview, spec, item, words)) continue;
    const text = item.concern === CONCERNS.writtenCriterion ? words : `${item.title}: ${words}`;
    const line = { text, sources: [{ id: item.id, label: null }], proposed: false };
    spec[sectionFor(interview, item)].push(line);
  }
  const lines = SECTIONS.flatMap((section) => spec[section]);
  for (const item of interview.items) {
    const line = defaultLine(item, assumed);
    const isThere = (other: TracedLine): boolean =>
      other.sources.some(({ id, label }) => id === item.id && label !== null);
    if (!line || lines.some(isThere)) continue;
    spec[item.concern === CONCERNS.outOfScope ? 'nonGoals' : 'constraints'].push(line);
  }
  return spec;
}
