import {
  awkwardConcern,
  exampleConcern,
  keepWorking,
  outOfScopeConcern,
  stack,
} from './catalogue/common';
import type { Concern, Topic } from './catalogue/concern';
import { ACTIONS } from './catalogue/topics';
import type { Work } from './work';

/** A concern, with the part of the idea that it is about. */
export interface Entry {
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

export function budgetOf(work: Work): Budget {
  if (work.idea.isDocument) return { opening: 0, total: 4, spare: 0 };
  return work.isBig ? { opening: 9, total: 12, spare: 4 } : { opening: 7, total: 10, spare: 3 };
}

function applies(concern: Concern, work: Work): boolean {
  if (concern.about?.test(work.idea.goal) === false) return false;
  if (work.field?.without?.includes(concern.id)) return false;
  const isFeature = !work.isNew && !work.isPlumbing;
  const holds = {
    screens: work.kind.screens === true,
    new: work.isNew,
    unfamiliar: work.isNew && work.field === undefined,
    change: !work.isNew,
    plumbing: work.isPlumbing,
    feature: isFeature,
    action: isFeature && work.capabilities.every((topic) => ACTIONS.includes(topic)),
  };
  return concern.only === undefined || holds[concern.only];
}

export function entriesOf(topic: Topic, work: Work): Entry[] {
  return topic.concerns
    .filter((concern) => applies(concern, work))
    .map((concern) => {
      const wording = work.field?.wordings[concern.id];
      return { concern: wording ? { ...concern, ...wording } : concern, component: topic.name };
    });
}

/** The topics that word the shared questions: a feature speaks for itself, a product by its kind. */
export function leadingTopics(work: Work): Topic[] {
  const isProduct = work.isNew && (work.kind.screens === true || work.capabilities.length > 2);
  if (!isProduct) return [...work.capabilities, work.kind];
  return [...(work.field ? [work.field] : []), work.kind, ...work.capabilities];
}

/** The worked example and the awkward input, which every interview asks for. */
export function probesOf(work: Work): Entry[] {
  const topics = leadingTopics(work);
  const ask = topics.find((topic) => topic.example)?.example ?? work.kind.example;
  const narrowest = topics.filter((topic) => topic !== work.kind);
  const awkward = narrowest.find((topic) => topic.awkward)?.awkward ?? work.kind.awkward;
  const component = topics[0]?.name ?? work.kind.name;
  return [exampleConcern(ask), awkwardConcern(awkward)].map((concern) => ({ concern, component }));
}

export function boundaryOf(work: Work): Entry {
  const extras = leadingTopics(work).flatMap((topic) => topic.extras ?? []);
  return { concern: outOfScopeConcern([...new Set(extras)]), component: work.kind.name };
}

export function withoutRepeats(entries: Entry[]): Entry[] {
  return entries.filter(
    (entry, index) => entries.findIndex((other) => other.concern.id === entry.concern.id) === index,
  );
}

/** Ranks a topic's entries. Those that are always asked take no turn from the rest. */
function paced(entries: Entry[], start: number, pace: number): { entry: Entry; rank: number }[] {
  const optional = entries.filter(({ concern }) => !concern.always);
  return entries.map((entry) => ({
    entry,
    rank: start + Math.max(0, optional.indexOf(entry)) * pace,
  }));
}

/** Every concern that the work raises, the most telling first. Topics take turns. */
export function agendaOf(work: Work, brownfield: boolean): Entry[] {
  // A new product's shape matters as much as its features; a change is mostly its feature.
  const [start, pace] = work.isNew ? [0, 0.4] : [0.9, 0.75];
  // A site or app has more ground of its own, so each feature gets one early turn.
  const [first, featurePace] = work.isNew && work.kind.screens ? [0.5, 1.4] : [0.1, 0.5];
  // What is named later is more often named in passing.
  const gap = 0.7;
  const ranked = [
    ...paced(entriesOf(work.kind, work), start, pace),
    ...(work.field ? paced(entriesOf(work.field, work), first, featurePace) : []),
    ...work.capabilities.flatMap((topic, order) =>
      paced(entriesOf(topic, work), first + order * gap, featurePace),
    ),
  ];
  const own = ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
  const setting = brownfield ? [keepWorking] : [stack].filter((concern) => applies(concern, work));
  return withoutRepeats([
    ...own,
    ...probesOf(work),
    boundaryOf(work),
    ...setting.map((concern) => ({ concern, component: work.kind.name })),
  ]);
}

/** With this many features named, the simplifier asks which of them can wait. */
const MANY_FEATURES = 4;

/** The concern that the simplifier asks, in place of an ordinary question on it. */
export function leastOf(work: Work): Entry | undefined {
  if (work.capabilities.length >= MANY_FEATURES || work.idea.isDocument) return undefined;
  return entriesOf(work.kind, work).find(({ concern }) => concern.least);
}
