import { estimateTokens } from '../../src/models/estimate-tokens';
import type { Result, Verdicts } from './result';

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
  models: Result['models'];
  judged: number;
  /** These are in no figure. */
  failed: string[];
  figures: Figure[];
}

/** The judge can refuse a claim, but cannot credit one that the user did not make. */
function countsOf({ transcript, hidden, usage }: Result, verdicts: Verdicts) {
  const turns = transcript.map((turn, index) => ({ ...turn, number: index + 1 }));
  const asked = turns.filter(({ inReview }) => !inReview);
  const claimed = turns.filter(({ reveals }) => reveals !== null);
  const found = claimed.filter(({ number }) =>
    verdicts.reveals.some(({ turn, fair }) => fair && turn === number),
  );
  const byQuestions = found.filter(({ inReview }) => !inReview).length;
  const inSpec = hidden.map((_, at) => at + 1).filter((each) => verdicts.inSpec.includes(each));
  return {
    ...usage,
    scenarios: 1,
    hidden: hidden.length,
    claimed: claimed.length,
    refused: claimed.length - found.length,
    byQuestions,
    found: found.length,
    inSpec: inSpec.length,
    foundInSpec: found.filter(({ reveals }) => inSpec.some((each) => each === reveals)).length,
    invented: verdicts.invented.length,
    questions: asked.length,
    wasted: asked.length - byQuestions,
    needless: asked.filter(({ number }) => verdicts.answeredByWorkspace.includes(number)).length,
    reviewed: turns.length - asked.length,
  };
}
type Count = keyof ReturnType<typeof countsOf>;

const RATIOS: [name: string, total: Count, sample: Count][] = [
  ['found by questions', 'byQuestions', 'hidden'],
  ['found with the review', 'found', 'hidden'],
  ['reached the spec', 'inSpec', 'hidden'],
  ['found and reached the spec', 'foundInSpec', 'found'],
  ['claims that the judge refused', 'refused', 'claimed'],
  ['spec lines never said and not labelled', 'invented', 'scenarios'],
  ['questions', 'questions', 'scenarios'],
  ['questions wasted', 'wasted', 'questions'],
  ['questions that the workspace had answered', 'needless', 'questions'],
  ['items in the review', 'reviewed', 'scenarios'],
  ['calls', 'calls', 'scenarios'],
  ['input tokens', 'inputTokens', 'scenarios'],
  ['output tokens', 'outputTokens', 'scenarios'],
];

function median(name: string, values: number[]): Figure {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [Math.floor, Math.ceil].map((to) => sorted[to((sorted.length - 1) / 2)]);
  const value = low === undefined || high === undefined ? null : (low + high) / 2;
  return { name, kind: 'median', value, total: null, sample: values.length };
}

function figuresOf(judged: Result[]): Figure[] {
  const counts = judged.flatMap((each) => (each.verdicts ? countsOf(each, each.verdicts) : []));
  const sum = (count: Count): number => counts.reduce((total, each) => total + each[count], 0);
  const ratios = RATIOS.map(([name, over, under]): Figure => {
    const [total, sample] = [sum(over), sum(under)];
    const kind = under === 'scenarios' ? 'mean' : 'share';
    return { name, kind, value: sample === 0 ? null : total / sample, total, sample };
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

/** A summary for each interviewer and set of models, so that unlike runs are never mixed. */
export function summarise(results: Result[]): Summary[] {
  const keyOf = ({ interviewer, models }: Result): string => JSON.stringify([interviewer, models]);
  return [...new Map(results.map((each) => [keyOf(each), each]))].map(([key, example]) => {
    const group = results.filter((each) => keyOf(each) === key);
    const judged = group.filter(({ verdicts }) => verdicts !== null);
    const failed = group.filter(({ verdicts }) => verdicts === null).map(({ id }) => id);
    const { interviewer, models } = example;
    return { interviewer, models, judged: judged.length, failed, figures: figuresOf(judged) };
  });
}

function figureLine({ name, kind, value, total, sample }: Figure): string[] {
  if (value === null) return [];
  const [shown, basis] = {
    share: [`${Math.round(value * 100)}%`, `${total} of ${sample}`],
    mean: [value.toFixed(1), `${total} in ${sample} interviews`],
    median: [String(value), `median of ${sample}`],
  }[kind];
  return [`${shown.padStart(9)}  ${name} (${basis})`];
}

export function summaryText({ interviewer, models, judged, failed, figures }: Summary): string {
  const cast = `${models.interviewer ?? 'no model'}; user ${models.user}; judge ${models.judge}`;
  return [
    `${interviewer} (${cast}): ${judged} judged, model-labelled`,
    ...(failed.length > 0 ? [`Failed, and in no figure: ${failed.join(', ')}`] : []),
    ...figures.flatMap(figureLine),
  ].join('\n');
}
