import type { CatalogueTopic, Concern, ConcernChoice } from './catalogue/catalogue-schema';
import { STANDARD_CONCERNS } from './catalogue/load-catalogue';
import { PATTERNS, WORD_LISTS } from './catalogue/load-phrases';
import type { WorkProfile } from './classify-idea';
import { lowerCaseWords } from './text-matching';

/** A concern, with the part of the idea that it is about. */
export interface ConcernCandidate {
  concern: Concern;
  component: string;
}

interface Budget {
  /** The questions that the opening plans. */
  opening: number;
  /** The most there may be with challenges and follow-ups. */
  total: number;
  /** Low-impact items. They take any room that is left, and else reach the review. */
  spare: number;
}

export function questionBudget(work: WorkProfile): Budget {
  if (work.idea.isDocument) return { opening: 0, total: 4, spare: 0 };
  return work.isBig ? { opening: 9, total: 12, spare: 4 } : { opening: 7, total: 10, spare: 3 };
}

function applies(concern: Concern, work: WorkProfile): boolean {
  if (concern.onlyIfGoal?.test(work.idea.goal) === false) return false;
  const isFeature = !work.isNew && !work.isPlumbing;
  const holds = {
    screens: work.kind.screens === true,
    new: work.isNew,
    change: !work.isNew,
    plumbing: work.isPlumbing,
    feature: isFeature,
    action: isFeature && work.capabilities.every((topic) => topic.changesData),
  };
  return concern.onlyFor === undefined || holds[concern.onlyFor];
}

export function applicableConcerns(topic: CatalogueTopic, work: WorkProfile): ConcernCandidate[] {
  return topic.concerns
    .filter((concern) => applies(concern, work))
    .map((concern) => ({ concern, component: topic.name }));
}

/** The topics that word the shared questions: a feature speaks for itself, a product by its kind. */
export function leadingTopics(work: WorkProfile): CatalogueTopic[] {
  const isProduct = work.isNew && (work.kind.screens === true || work.capabilities.length > 2);
  if (!isProduct) return [...work.capabilities, work.kind];
  return [work.kind, ...work.capabilities];
}

/** The worked example and the awkward input, which every interview asks for. */
export function exampleConcerns(work: WorkProfile): ConcernCandidate[] {
  const topics = leadingTopics(work);
  const ask = topics.find((topic) => topic.example)?.example ?? work.kind.example;
  const narrowest = topics.filter((topic) => topic !== work.kind);
  const awkward = narrowest.find((topic) => topic.awkward)?.awkward ?? work.kind.awkward;
  const component = topics[0]?.name ?? work.kind.name;
  const concerns = [
    { ...STANDARD_CONCERNS.example, ask },
    { ...STANDARD_CONCERNS.awkwardInput, ...awkward },
  ];
  return concerns.map((concern) => ({ concern, component }));
}

export function nonGoalChoice(label: string, sentence: string): ConcernChoice {
  return { label, sentence, section: 'nonGoals' };
}

export function outOfScopeConcern(work: WorkProfile): ConcernCandidate {
  const extras = leadingTopics(work).flatMap((topic) => topic.extras ?? []);
  const { outOfScope } = STANDARD_CONCERNS;
  const offered = [...new Set(extras)]
    .slice(0, 5)
    .map((extra) => nonGoalChoice(extra, `${extra}.`));
  const concern = { ...outOfScope, choices: [...outOfScope.choices, ...offered] };
  return { concern, component: work.kind.name };
}

export function uniqueConcerns(entries: ConcernCandidate[]): ConcernCandidate[] {
  return entries.filter(
    (entry, index) => entries.findIndex((other) => other.concern.id === entry.concern.id) === index,
  );
}

/** A repair that names a technology may have taken the remedy for the aim. */
function technologyConcerns({ idea, kind }: WorkProfile): ConcernCandidate[] {
  const words = lowerCaseWords(idea.goal);
  const services = WORD_LISTS.services.filter((name) => words.includes(name.toLowerCase()));
  const names = [...(idea.goal.match(PATTERNS.namedTechnology) ?? []), ...services].join(' and ');
  if (names === '' || !kind.repairs || kind.id === 'bug') return [];
  const fill = (text: string): string => text.replace('{names}', () => names);
  const { ask, choices, ...rest } = STANDARD_CONCERNS.namedTechnology;
  const filled = choices.map((choice) => ({ ...choice, sentence: fill(choice.sentence) }));
  return [{ concern: { ...rest, ask: fill(ask), choices: filled }, component: kind.name }];
}

/** Ranks a topic's entries. Those that are always asked take no turn from the rest. */
function withRanks(
  entries: ConcernCandidate[],
  start: number,
  pace: number,
): { entry: ConcernCandidate; rank: number }[] {
  const optional = entries.filter(({ concern }) => !concern.always);
  return entries.map((entry) => ({
    entry,
    rank: start + Math.max(0, optional.indexOf(entry)) * pace,
  }));
}

/** Every concern that the work raises, the most telling first. Topics take turns. */
export function rankConcerns(work: WorkProfile, brownfield: boolean): ConcernCandidate[] {
  // A new product's shape matters as much as its features; a change is mostly its feature.
  const [start, pace] = work.isNew ? [0, 0.4] : [0.9, 0.75];
  // A site or app has more ground of its own, so each feature gets one early turn.
  const [first, featurePace] = work.isNew && work.kind.screens ? [0.5, 1.4] : [0.1, 0.5];
  // What is named later is more often named in passing.
  const gap = 0.7;
  const ranked = [
    ...withRanks(applicableConcerns(work.kind, work), start, pace),
    ...work.capabilities.flatMap((topic, order) =>
      withRanks(applicableConcerns(topic, work), first + order * gap, featurePace),
    ),
  ];
  const isPlace = ({ concern }: ConcernCandidate): number => Number(concern.id === 'general.place');
  const own = ranked
    .sort((a, b) => isPlace(b.entry) - isPlace(a.entry) || a.rank - b.rank)
    .map(({ entry }) => entry);
  const setting = brownfield
    ? [STANDARD_CONCERNS.keepWorking]
    : [STANDARD_CONCERNS.stack].filter((concern) => applies(concern, work));
  return uniqueConcerns([
    ...technologyConcerns(work),
    ...own,
    ...exampleConcerns(work),
    outOfScopeConcern(work),
    ...setting.map((concern) => ({ concern, component: work.kind.name })),
  ]);
}

/** With this many features named, the simplifier asks which of them can wait. */
const MANY_FEATURES = 4;

/** The concern that the simplifier asks, in place of an ordinary question on it. */
export function simplifierConcern(work: WorkProfile): ConcernCandidate | undefined {
  if (work.capabilities.length >= MANY_FEATURES || work.idea.isDocument) return undefined;
  return applicableConcerns(work.kind, work).find(({ concern }) => concern.simplifierAsk);
}
