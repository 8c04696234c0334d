import { runCheck } from '../agents/run-check';
import type { ModelCallOptions, Model } from '../models/model-port';
import type { Spec } from '../specs/spec-types';
import { exploreWorkspace } from '../workspace/explore-workspace';
import type { Workspace } from '../workspace/workspace-reader';
import { redactSecrets } from '../workspace/secrets/redact-secrets';
import { listChangedFiles, type Baseline } from './change-baseline';
import {
  ACCEPTABLE_DRIFT,
  scoreEvaluation,
  totalDrift,
  type CommandResult,
  type Evaluation,
} from './evaluation-result';
import {
  judgeCriteria,
  majorityJudgement,
  type JudgeInput,
  type Judgement,
} from './judge-criteria';
import { findWeakenedTests } from './weakened-tests';

export interface EvaluationInput {
  spec: Spec;
  /** A fresh one each time, because files come and go. */
  openWorkspace: () => Workspace;
  baseline: Baseline | null;
  /** Approved by the user. */
  commands: string[];
  checkDeadlineMs: number;
  model: Model | null;
}

type ProgressOptions = ModelCallOptions & { onProgress: (text: string) => void };

async function runChecks(
  evaluationInput: EvaluationInput,
  { signal, onProgress }: ProgressOptions,
): Promise<CommandResult[]> {
  const { commands, checkDeadlineMs: deadlineMs } = evaluationInput;
  const cwd = evaluationInput.openWorkspace().root;
  const checks: CommandResult[] = [];
  for (const command of commands) {
    if (checks.some(({ state }) => state !== 'passed')) {
      checks.push({ command, state: 'not-run', output: '' });
      continue;
    }
    onProgress(`Running ${command}`);
    const { passed, isTimedOut, output } = await runCheck({ command, cwd, signal, deadlineMs });
    const state = isTimedOut ? 'timed-out' : passed ? 'passed' : 'failed';
    checks.push({ command, state, output: redactSecrets(output) });
  }
  return checks;
}

async function judgeUntilSure(
  model: Model,
  subject: JudgeInput,
  callOptions: ProgressOptions,
): Promise<Judgement & { count: number }> {
  callOptions.onProgress('Judging each criterion');
  const first = await judgeCriteria(model, subject, callOptions);
  const isUnsure = first.criteria.some(({ verdict }) => verdict === 'cannot-tell');
  if (!isUnsure && totalDrift(first.drift) <= ACCEPTABLE_DRIFT) return { ...first, count: 1 };
  callOptions.onProgress('Taking three independent judgements');
  const again = (): Promise<Judgement> => judgeCriteria(model, subject, callOptions);
  return { ...majorityJudgement([await again(), await again(), await again()]), count: 3 };
}

/** The commands, then a judge, then three judges where one is unsure. A failed command ends it. */
export async function evaluateWork(
  evaluationInput: EvaluationInput,
  callOptions: ProgressOptions,
): Promise<Evaluation> {
  const { spec, baseline, commands, model } = evaluationInput;
  const checks = await runChecks(evaluationInput, callOptions);
  const workspace = evaluationInput.openWorkspace();
  const changes = baseline ? await listChangedFiles(workspace, baseline, callOptions.signal) : [];
  const found = {
    checks,
    flags: findWeakenedTests(changes),
    hasModel: model !== null,
    changedFiles: changes.map(({ path }) => path),
  };
  if (!model || checks.some(({ state }) => state !== 'passed')) {
    const reason = model ? 'A command failed first.' : 'No model is set.';
    const criteria = spec.criteria.map(({ id, text }) => ({
      id,
      text,
      verdict: 'not-judged' as const,
      reason,
      citations: [],
    }));
    return scoreEvaluation({ ...found, criteria, drift: null, judgements: 0 });
  }
  const topic = [spec.goal, ...spec.criteria.map(({ text }) => text)].join('\n');
  const { excerpts: related } = await exploreWorkspace(workspace, topic, {
    signal: callOptions.signal,
  });
  const subject = { spec, workspace, passedCommands: commands, changes, related };
  const { criteria, weakened, drift, count } = await judgeUntilSure(model, subject, callOptions);
  const flags = [...found.flags, ...weakened];
  return scoreEvaluation({
    ...found,
    flags,
    criteria,
    drift: { ...drift, total: totalDrift(drift) },
    judgements: count,
  });
}
