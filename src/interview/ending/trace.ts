import type { Interview } from '../interview';
import { BUILDERS_CHOICE } from '../ledger/answers';
import { roundOf, wordsBehind } from '../ledger/evidence';
import {
  findItem,
  isOptional,
  isSettled,
  isUserDecided,
  isWavedOff,
  type Item,
} from '../ledger/items';
import { hasNumbersOf } from '../numbers';
import { withConsequences } from '../question';
import { remembered } from '../remembered';
import { normalise, sameWords } from '../words';
import { labelOf, lineTracer, type TracedLine } from './drafted-lines';
import { assumptions } from './outcome';

type Section = 'constraints' | 'nonGoals' | 'criteria';

/** The spec's wording after code has checked it against the ledger, both ways. */
export type TracedSpec = { goal: string } & Record<Section, TracedLine[]>;

/** Shorter words, such as "No", turn up in other lines by chance. */
const MIN_SENTENCE = 12;

const SECTIONS: Section[] = ['constraints', 'nonGoals', 'criteria'];

/** The user's own words for an item: all of what settled it, or the part that is known. */
function usersWords(interview: Interview, item: Item): string | undefined {
  const { resolution } = item;
  if (!resolution || resolution.source.from === 'workspace') return undefined;
  if (isWavedOff(item)) return undefined;
  return isUserDecided(item) || !isSettled(item) ? wordsBehind(interview, item) : undefined;
}

export function cites(line: TracedLine, item: Item): boolean {
  return line.sources.some(({ id }) => id === item.id);
}

const normalText = remembered((line: TracedLine) => normalise(line.text));

function isInSpec(interview: Interview, spec: TracedSpec, item: Item, words: string): boolean {
  if (item.role === 'written-goal') return true;
  if (item.role === 'written-criterion') {
    return spec.criteria.some((line) => sameWords(line.text, words));
  }
  const lines = SECTIONS.flatMap((section) => spec[section]);
  const quote = normalise(words);
  const quotes = (line: TracedLine): boolean =>
    quote.length >= MIN_SENTENCE && normalText(line).includes(quote);
  if (lines.some(quotes)) return true;
  if (!lines.some((line) => cites(line, item))) return false;
  // One answer often settles several items, and its numbers may stand in the lines of any.
  const roundFor = ({ resolution }: Item): number | null =>
    resolution && roundOf(resolution.source);
  const siblings = new Set(
    interview.items.filter((other) => roundFor(other) === roundFor(item)).map(({ id }) => id),
  );
  const wording = lines
    .filter(({ sources }) => sources.some(({ id }) => siblings.has(id)))
    .map((line) => line.text);
  return hasNumbersOf(wording.join(' '), words);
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
  const label = labelOf(item, assumed);
  const taken = label === 'delegated' ? item.resolution?.text : item.question.recommended;
  if (label === null || !taken || taken === BUILDERS_CHOICE || isOptional(item)) return undefined;
  const text = `${item.title}: ${taken}`;
  return { text, sources: [{ id: item.id, label }], proposed: false };
}

function goalOf(interview: Interview): string {
  const written = interview.items.findLast(
    (item) => item.role === 'written-goal' && isUserDecided(item),
  );
  return written?.resolution?.text ?? (interview.draft?.goal.trim() || interview.title);
}

export const traceSpec = remembered((interview: Interview): TracedSpec => {
  const assumed = new Set(assumptions(interview));
  const traceLine = lineTracer(interview, assumed);
  const traced = (section: Section): TracedLine[] =>
    (interview.draft?.[section] ?? []).flatMap(traceLine);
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
