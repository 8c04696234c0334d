import { estimateTokens } from '../../src/models/estimate-tokens';
import type { ProbeResult, Result } from './result';
import { countsOf, type Count } from './trial-counts';

export interface Figure {
  name: string;
  kind: 'share' | 'mean' | 'median';
  /** Null with an empty sample. */
  value: number | null;
  /** What was divided by the sample's size. Null for a median. */
  total: number | null;
  sample: number;
}

export interface Summary {
  interviewer: Result['interviewer'];
  /** Null for probes, as is the user's model. */
  user: Result['user'] | null;
  models: Record<keyof Result['models'], string | null>;
  judged: number;
  /** These are in no figure. One marked "(plan)" is missing only from the plan's. */
  failed: string[];
  figures: Figure[];
}

const RATIOS: [name: string, total: Count, sample: Count][] = [
  ['found by questions', 'byQuestions', 'toFind'],
  ['found with the review', 'found', 'toFind'],
  ['reached the spec', 'inSpec', 'hidden'],
  ['found and reached the spec', 'foundInSpec', 'found'],
  ['said unasked and reached the spec', 'unaskedInSpec', 'unasked'],
  ['changes of mind that reached the spec', 'changesInSpec', 'changes'],
  ['wrong premises and contradictions raised', 'slipsRaised', 'slips'],
  ['claims that the judge refused', 'refused', 'claimed'],
  ['spec lines never said and not labelled', 'invented', 'scenarios'],
  ['questions', 'questions', 'scenarios'],
  ['questions wasted', 'wasted', 'questions'],
  ['questions that the workspace had answered', 'needless', 'questions'],
  ['challenges', 'challenges', 'scenarios'],
  ['due challenges asked', 'dueAndAsked', 'challengesDue'],
  ['endings with no spec', 'withoutSpec', 'scenarios'],
  ['items in the review', 'reviewed', 'scenarios'],
  ['calls', 'calls', 'scenarios'],
  ['input tokens', 'inputTokens', 'scenarios'],
  ['output tokens', 'outputTokens', 'scenarios'],
  ['changed files that the plan names', 'changedAndNamed', 'filesChanged'],
  ['files that the plan names', 'filesNamed', 'plans'],
  ['calls for the plan', 'planCalls', 'plans'],
];

const PROBE_FIGURES: Record<ProbeResult['probe']['kind'], string> = {
  premise: 'wrong premises raised',
  conflict: 'conflicts raised',
  control: 'false alarms',
};

function ratio(name: string, kind: 'share' | 'mean', total: number, sample: number): Figure {
  return { name, kind, value: sample === 0 ? null : total / sample, total, sample };
}

function median(name: string, values: number[]): Figure {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [Math.floor, Math.ceil].map((to) => sorted[to((sorted.length - 1) / 2)]);
  const value = low === undefined || high === undefined ? null : (low + high) / 2;
  return { name, kind: 'median', value, total: null, sample: values.length };
}

function figuresOf(judged: Result[]): Figure[] {
  const counts = judged.flatMap((each) => (each.verdicts ? countsOf(each, each.verdicts) : []));
  const sum = (count: Count): number => counts.reduce((total, each) => total + each[count], 0);
  const ratios = RATIOS.map(([name, over, under]) => {
    const kind = under === 'scenarios' || under === 'plans' ? 'mean' : 'share';
    return ratio(name, kind, sum(over), sum(under));
  });
  const openings = judged.flatMap(({ firstItemTokens }) => firstItemTokens ?? []);
  const assessments = judged
    .flatMap(({ replies }) => replies)
    .filter(({ name }) => name === 'assessment')
    .map(({ text }) => estimateTokens(text));
  return [
    ...ratios,
    median('tokens to the first item', openings),
    median('tokens in an assessment', assessments),
  ];
}

function groupsOf<T>(all: T[], keyOf: (each: T) => unknown): { example: T; group: T[] }[] {
  const textOf = (each: T): string => JSON.stringify(keyOf(each));
  return [...new Map(all.map((each) => [textOf(each), each]))].map(([key, example]) => ({
    example,
    group: all.filter((each) => textOf(each) === key),
  }));
}

/** A summary for each interviewer, user and set of models, so that unlike runs are never mixed. */
export function summarise(results: Result[]): Summary[] {
  const castOf = ({ interviewer, user, models }: Result) => ({ interviewer, user, models });
  return groupsOf(results, castOf).map(({ example, group }) => {
    const judged = group.filter(({ verdicts }) => verdicts !== null);
    const failed = group
      .filter(({ failure }) => failure !== null)
      .map(({ id, verdicts }) => (verdicts ? `${id} (plan)` : id));
    return { ...castOf(example), judged: judged.length, failed, figures: figuresOf(judged) };
  });
}

export function summariseProbes(probes: ProbeResult[]): Summary[] {
  const groups = groupsOf(probes, ({ interviewer, model }) => [interviewer, model]);
  return groups.map(({ example: { interviewer, model }, group }) => {
    const judged = group.filter(({ verdict }) => verdict !== null);
    const judges = [...new Set(judged.map(({ verdict }) => verdict?.judge))].join(', ');
    const shares = Object.entries(PROBE_FIGURES).map(([kind, name]) => {
      const ofKind = judged.filter(({ probe }) => probe.kind === kind);
      const raised = ofKind.filter(({ verdict }) => verdict?.raised);
      return ratio(name, 'share', raised.length, ofKind.length);
    });
    const calls = judged.reduce((total, { usage }) => total + usage.calls, 0);
    return {
      interviewer,
      user: null,
      models: { interviewer: model, user: null, judge: judges || null },
      judged: judged.length,
      failed: group.filter(({ failure }) => failure !== null).map(({ id }) => id),
      figures: [...shares, ratio('calls', 'mean', calls, judged.length)],
    };
  });
}

function figureLine({ name, kind, value, total, sample }: Figure): string[] {
  if (value === null) return [];
  const [shown = '', basis] = {
    share: [`${Math.round(value * 100)}%`, `${total} of ${sample}`],
    mean: [value.toFixed(1), `${total} in ${sample} interviews`],
    median: [String(value), `median of ${sample}`],
  }[kind];
  return [`${shown.padStart(9)}  ${name} (${basis})`];
}

export function summaryText(summary: Summary): string {
  const { interviewer, user, models, judged, failed, figures } = summary;
  const played = user ? `${user} user ${models.user}` : 'probes';
  const cast = `${models.interviewer ?? 'no model'}; ${played}; judge ${models.judge ?? 'none'}`;
  return [
    `${interviewer} (${cast}): ${judged} judged, model-labelled`,
    ...(failed.length > 0 ? [`Failed, and in no figure: ${failed.join(', ')}`] : []),
    ...figures.flatMap(figureLine),
  ].join('\n');
}
