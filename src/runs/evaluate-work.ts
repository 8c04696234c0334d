import { listSome } from '../common/text-helpers';
import type { ModelCallOptions, Model } from '../models/model-port';
import type { Spec } from '../specs/spec-types';
import { isOwnCode } from '../workspace/file-roles';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import type { Workspace } from '../workspace/workspace-reader';
import { openBaseline, type Baseline } from './baseline/baseline-store';
import { isShown } from './baseline/folder-changes';
import { withTemporaryFolder } from './baseline/temporary-folder';
import {
  flagChangedChecks,
  surveyWork,
  type CheckFindings,
  type WorkSurvey,
} from './changed-checks';
import {
  ACCEPTABLE_DRIFT,
  scoreEvaluation,
  totalDrift,
  type Evaluation,
} from './evaluation-result';
import {
  judgeCriteria,
  majorityJudgement,
  prepareJudgeInput,
  type JudgeInput,
  type JudgeReading,
  type Judgement,
} from './judge-criteria';
import { runVerifyCommands } from './verify-commands';

export interface EvaluationInput {
  spec: Spec;
  /** A fresh one each time, because files come and go. */
  openWorkspace: () => Workspace;
  /** A fresh one each time, because the work may add a secret. */
  openMasker: () => Promise<SecretMasker>;
  baseline: Baseline | null;
  /** Where a run keeps its copy of the folder. */
  store: string;
  /** Approved by the user. */
  commands: string[];
  checkDeadlineMs: number;
  model: Model | null;
  openReading: () => Promise<JudgeReading>;
}

type ProgressOptions = ModelCallOptions & { onProgress: (text: string) => void };
type Findings = Omit<Evaluation, 'score' | 'passed'>;

const BASELINE_LOST =
  'The files as they were at the start could not be read, so a change to what checks the work cannot be ruled out.';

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

async function withJudgement(
  found: Findings,
  model: Model,
  subject: JudgeInput,
  callOptions: ProgressOptions,
): Promise<Findings> {
  const { criteria, weakened, drift, count } = await judgeUntilSure(model, subject, callOptions);
  const { unseen } = subject.material;
  const code = unseen.filter(isOwnCode);
  const unread =
    code.length > 0 ? [`The judge did not see all of the changed code: ${listSome(code)}.`] : [];
  return {
    ...found,
    flags: [...found.flags, ...weakened, ...unread],
    criteria,
    unseen,
    drift: { ...drift, total: totalDrift(drift) },
    judgements: count,
  };
}

function describeBasis(
  { baseline }: EvaluationInput,
  shown: string[],
  survey?: WorkSurvey,
): string[] {
  if (!baseline)
    return [
      'There is no git history, so the code is taken as it is, and a change to its checks cannot be seen.',
    ];
  const since = 'commit' in baseline ? `commit ${baseline.commit.slice(0, 7)}` : 'the run began';
  if (survey?.changes.paths.length === 0) return [`No file has changed since ${since}.`];
  if (survey && shown.length === 0)
    return [`Nothing has changed since ${since} but ignored, excluded or secret files.`];
  return survey?.plan.isNewProject
    ? [`All of the code is new since ${since}, and so is whatever checks it.`]
    : [];
}

async function examine(
  input: EvaluationInput,
  spare: string,
  callOptions: ProgressOptions,
): Promise<Findings> {
  const { spec, baseline, commands, model } = input;
  const { signal, onProgress } = callOptions;
  const [workspace, mask] = [input.openWorkspace(), await input.openMasker()];
  onProgress('Finding what changed');
  const place = { workspace, store: input.store };
  const before = baseline && (await openBaseline(baseline, place, spare, signal));
  const survey = before ? await surveyWork(place, before, commands, signal) : undefined;
  const changes = survey?.changes ?? null;
  const run = { commands, deadlineMs: input.checkDeadlineMs, mask, signal, onProgress };
  const checks = await runVerifyCommands(workspace.root, run);
  const havePassed = checks.every(({ state }) => state === 'passed');

  let findings: CheckFindings = {
    flags: baseline && !changes ? [BASELINE_LOST] : [],
    recheck: null,
  };
  if (survey && havePassed && commands.length > 0)
    findings = await flagChangedChecks(
      { ...place, workspace: input.openWorkspace() },
      survey,
      run,
      checks,
    );
  const changedFiles = changes?.paths.filter((file) => isShown(changes, file)) ?? [];
  const reason = model ? 'A command failed first.' : 'No model is set.';
  const found: Findings = {
    ...{
      ...findings,
      checks,
      changedFiles,
      notes: describeBasis(input, changedFiles, survey),
    },
    ...{ hasModel: model !== null, drift: null, judgements: 0, unseen: [] },
    criteria: spec.criteria.map(({ id, text }) => ({
      ...{ id, text: mask(text), reason, citations: [] },
      verdict: 'not-judged',
    })),
  };
  if (!model || !havePassed) return found;
  const source = {
    spec,
    workspace,
    changes,
    mask,
    passedCommands: checks.map(({ command }) => command),
    reading: await input.openReading(),
  };
  return withJudgement(found, model, await prepareJudgeInput(model, source, signal), callOptions);
}

/**
 * The commands, the same again if what checks the work has changed, then a judge, then three judges
 * where one is unsure. A failed command ends it.
 */
export async function evaluateWork(
  input: EvaluationInput,
  callOptions: ProgressOptions,
): Promise<Evaluation> {
  return scoreEvaluation(await withTemporaryFolder((spare) => examine(input, spare, callOptions)));
}
