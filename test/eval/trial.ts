import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parseCompleteItems } from '../../src/interviewers/model/reply-schemas';
import type { Model } from '../../src/models/model-port';
import { parsePartialJson } from '../../src/models/reply-json';
import { estimateTokens } from '../../src/models/estimate-tokens';
import { BaselineChat } from './baseline';
import { engineInterview } from './engine';
import { enginePlan } from './engine-plan';
import { judge, workspaceForJudge } from './judge';
import { emptyMeter, metered } from './metering';
import { NaturalScript } from './natural-script';
import type { Clones } from './repository';
import type { Result } from './result';
import type { Scenario } from './scenario';
import { withScratch, type Scratch } from './scratch-workspace';
import { SimulatedUser } from './user';

export interface Cast {
  interviewer: Result['interviewer'];
  /** Null for the built-in interviewer. */
  model: Model | null;
  user: Model;
  judge: Model;
}

export interface TrialOptions extends Pick<Result, 'user' | 'seed'> {
  plan: boolean;
  clones: Clones;
}

interface Interviewed {
  spec: string;
  /** Goes on from that spec to a plan. */
  plan: (model: Model) => Promise<{ text: string; files: string[] }>;
}

/** How much of the opening the engine must read before it has its first item. */
function firstItemTokens({ replies }: Result): number | null {
  const text = replies.find(({ name }) => name === 'opening')?.text;
  if (text === undefined) return null;
  for (const { index } of text.matchAll(/["\]},]/g)) {
    const start = text.slice(0, index + 1);
    const partial = parsePartialJson(start);
    if (partial !== undefined && parseCompleteItems(partial).length > 0)
      return estimateTokens(start);
  }
  return estimateTokens(text);
}

function emptyResult({ id, idea, hidden }: Scenario, cast: Cast, options: TrialOptions): Result {
  return {
    id,
    interviewer: cast.interviewer,
    models: { interviewer: cast.model?.name ?? null, user: cast.user.name, judge: cast.judge.name },
    user: options.user,
    seed: options.seed,
    idea,
    hidden: hidden.map(({ text }) => text),
    transcript: [],
    spec: '',
    verdicts: null,
    failure: null,
    ...emptyMeter(),
    firstItemTokens: null,
    plan: null,
  };
}

async function interview(
  result: Result,
  model: Model | null,
  user: SimulatedUser,
  scratch: Scratch,
): Promise<Interviewed> {
  const { idea, interviewer } = result;
  if (model && interviewer === 'baseline') {
    const chat = await BaselineChat.start(idea, scratch.project.openWorkspace());
    return { spec: await chat.interview(model, user), plan: (planner) => chat.plan(planner) };
  }
  const spec = await engineInterview(model, user, { idea, scratch });
  if (spec === null) return { spec: '', plan: async () => ({ text: '', files: [] }) };
  return {
    spec: await readFile(path.join(scratch.folder, spec), 'utf8'),
    plan: (planner) => enginePlan(planner, user, { spec, scratch }),
  };
}

/** One scenario, from idea to verdicts. A failure is kept in the result with all that came before. */
export async function runTrial(
  scenario: Scenario,
  cast: Cast,
  options: TrialOptions,
): Promise<Result> {
  const result = emptyResult(scenario, cast, options);
  const script = options.user === 'natural' ? new NaturalScript(scenario, options.seed) : null;
  if (script) result.hidden = script.hidden;
  const user = new SimulatedUser(cast.user, result, script);
  await withScratch(scenario, options.clones, async (scratch) => {
    const workspace = await workspaceForJudge(scratch);
    const model = cast.model && metered(cast.model, result);
    const { spec, plan } = await interview(result, model, user, scratch);
    result.spec = spec;
    result.firstItemTokens = firstItemTokens(result);
    result.verdicts = await judge(cast.judge, result, { workspace, habits: scenario.natural });
    if (!options.plan || !cast.model) return;
    result.plan = { ...emptyMeter(), text: '', files: null, changed: scratch.changed };
    const { text, files } = await plan(metered(cast.model, result.plan));
    result.plan.text = text;
    result.plan.files = [...new Set(files.map((file) => path.posix.normalize(file)))];
  }).catch((error: unknown) => {
    result.failure = error instanceof Error ? error.message : String(error);
  });
  return result;
}
