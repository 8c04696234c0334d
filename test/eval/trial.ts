import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseCompleteItems } from '../../src/interviewers/model/reply-schemas';
import type { Model, TokenUsage } from '../../src/models/model-port';
import { parsePartialJson } from '../../src/models/reply-json';
import { estimateTokens } from '../../src/models/estimate-tokens';
import { baselineInterview } from './baseline';
import { engineInterview } from './engine';
import { judge } from './judge';
import type { Result } from './result';
import { copyWorkspace, workspaceText, type Scenario } from './scenario';
import { SimulatedUser } from './user';

export interface Cast {
  interviewer: Result['interviewer'];
  /** Null for the built-in interviewer. */
  model: Model | null;
  user: Model;
  judge: Model;
}

/** The same model, writing its usage and its raw replies into the result. */
function metered(model: Model, { usage, replies }: Result): Model {
  return {
    name: model.name,
    destination: model.destination,
    get contextTokens() {
      return model.contextTokens;
    },
    async chat(request) {
      const onUsage = (used: TokenUsage): void => {
        usage.calls += used.calls;
        usage.inputTokens += used.inputTokens;
        usage.outputTokens += used.outputTokens;
        request.onUsage?.(used);
      };
      const text = await model.chat({ ...request, onUsage });
      replies.push({ name: request.format.name, text });
      return text;
    },
  };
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

function emptyResult({ id, idea, hidden }: Scenario, cast: Cast): Result {
  return {
    id,
    interviewer: cast.interviewer,
    models: { interviewer: cast.model?.name ?? null, user: cast.user.name, judge: cast.judge.name },
    idea,
    hidden: hidden.map(({ text }) => text),
    transcript: [],
    spec: '',
    verdicts: null,
    failure: null,
    usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
    replies: [],
    firstItemTokens: null,
  };
}

/** One scenario, from idea to verdicts. A failure is kept in the result with all that came before. */
export async function runTrial(scenario: Scenario, cast: Cast): Promise<Result> {
  const { idea } = scenario;
  const result = emptyResult(scenario, cast);
  const user = new SimulatedUser(cast.user, result);
  const model = cast.model && metered(cast.model, result);
  const scratch = await mkdtemp(path.join(tmpdir(), 'deep-interview-trial-'));
  const folder = path.join(scratch, 'workspace');
  try {
    await copyWorkspace(scenario, folder);
    const workspace = await workspaceText(folder);
    result.spec =
      model && cast.interviewer === 'baseline'
        ? await baselineInterview(model, user, { idea, workspace })
        : await engineInterview(model, user, { idea, folder, scratch });
    result.firstItemTokens = firstItemTokens(result);
    result.verdicts = await judge(cast.judge, result, workspace);
  } catch (error) {
    result.failure = error instanceof Error ? error.message : String(error);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  return result;
}
