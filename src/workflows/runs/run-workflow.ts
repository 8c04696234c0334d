import { randomUUID } from 'node:crypto';
import { OMC_PATHS, RUN_STATE_FILE } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import { takeBaseline } from '../../runs/change-baseline';
import { describeRunResult, runUntilPassed, type RunEnvironment } from '../../runs/run-loop';
import type { RunProgress } from '../../runs/run-progress';
import { isResumable, runStateSchema, type RunState } from '../../runs/run-state';
import { withClarifications } from '../../specs/editing/add-clarifications';
import { matchesDigest, specDigest } from '../../specs/spec-digest';
import { SPEC_HEADINGS } from '../../specs/spec-headings';
import { CheckpointFile } from '../../storage/checkpoint-file';
import type { FrontEnd } from '../front-end';
import { loadSpec, loadSpecInProject, type LoadedSpec } from '../load-spec';
import { findApprovedPlan } from '../plans/approved-plan';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { isWritableSpecPath, saveClarifications, todayAsIsoDate } from '../save-clarifications';
import { AgentRunner } from './agent-runner';
import { writeReport } from './report-files';
import {
  checkMayRun,
  createEvaluationInput,
  DEFAULT_MAX_ITERATIONS,
  type RunConfig,
} from './run-config';
import { startRunProcedure, type RunContext } from './run-context';
import { loadRunSubject, specSlug, type RunSubject } from './run-subject';

function runStateFile({ files }: Project): CheckpointFile<RunState> {
  return new CheckpointFile(files, RUN_STATE_FILE, runStateSchema);
}

/** The folder's last run, whatever became of it. */
export function loadLastRun(project: Project): Promise<RunState | undefined> {
  return runStateFile(project).read();
}

/** The path of the spec whose run can be resumed. */
export async function findResumableSpec(project: Project): Promise<string | undefined> {
  const last = await loadLastRun(project);
  if (!last || !isResumable(last)) return undefined;
  return (await loadSpecInProject(project, last.seed_path))?.path;
}

/** The agent may have made the edit, just before the run was cut short. */
const EDITED_SINCE = {
  title: 'The spec has changed since its run was interrupted',
  text: 'If you did not change it, the agent did. Stop, and check it first.',
  points: [],
  actions: [{ id: 'restart', label: 'Start again on the spec as it is' }],
};

async function resumeOrCreateState(
  project: Project,
  { path, spec }: LoadedSpec,
  most: number,
  { signal, user }: RunContext,
): Promise<RunState> {
  const last = await loadLastRun(project);
  const digest = specDigest(spec);
  if (last?.seed_path === path && isResumable(last) && last.iteration < most) {
    if (matchesDigest(spec, last.spec_digest))
      return { ...last, status: 'running', max_iterations: most };
    await user.choose(EDITED_SINCE);
  }
  return {
    ...{ mode: 'ralph-ooo', session_id: randomUUID(), request: spec.goal, status: 'running' },
    ...{ iteration: 0, max_iterations: most, last_checkpoint: 'started', seed_path: path },
    ...{
      verification_history: [],
      spec_digest: digest,
      evaluation: null,
      has_changed: false,
      files_before: null,
    },
    ...{ internal_decisions: 0, views_used: [], reframing: null },
    baseline: await takeBaseline(project.openWorkspace(), signal),
  };
}

async function createEnvironment(
  project: Project,
  frontEnd: FrontEnd,
  source: LoadedSpec,
  config: RunConfig,
  context: RunContext,
): Promise<Omit<RunEnvironment, 'save'>> {
  const model = (await frontEnd.models())?.model ?? null;
  const evaluationInput = createEvaluationInput(project, source.spec, config, model);
  const plan = await findApprovedPlan(project, source);
  const aside = isWritableSpecPath(source.path) ? null : OMC_PATHS.runAnswers(specSlug(source));
  const turns = new AgentRunner(project.files.root, config, context);
  const inputs = {
    spec: source.path,
    companions: source.companions,
    plan: plan && !plan.isOutOfDate ? plan.path : null,
  };
  return {
    inputs: { ...inputs, clarifications: aside, commands: evaluationInput.commands },
    evaluationInput,
    user: context.user,
    callOptions: context,
    work: (prompt) => turns.work(prompt),
    async clarify(clarification) {
      // The judge is held to the spec as it was at the start, and to these.
      const { spec } = evaluationInput;
      evaluationInput.spec = {
        ...spec,
        body: withClarifications(spec.body, [clarification], todayAsIsoDate()),
      };
      if (aside !== null)
        await project.files.create(aside, `# Answers\n\n## ${SPEC_HEADINGS.clarifications}\n`);
      await saveClarifications(
        project,
        aside ?? source.path,
        [{ ...clarification, date: todayAsIsoDate() }],
        context.onNotice,
      );
    },
    async isSpecEdited() {
      const now = await loadSpec(project, source.path).catch(() => undefined);
      return !now || specDigest(now.spec) !== specDigest(source.spec);
    },
  };
}

function toRunProgress(state: RunState): Partial<RunProgress> {
  const { iteration, status, evaluation, reframing } = state;
  return {
    ...{ evaluation, reframing, maxIterations: state.max_iterations },
    iteration: status === 'running' ? iteration + 1 : iteration,
    history: state.verification_history.map(({ iteration, passed, score }) => ({
      iteration,
      passed,
      score,
    })),
  };
}

async function runLocked(
  project: Project,
  environment: Omit<RunEnvironment, 'save'>,
  source: LoadedSpec,
  { maxIterations = DEFAULT_MAX_ITERATIONS, reframing }: RunConfig,
  context: RunContext,
): Promise<RunState> {
  let saved = await resumeOrCreateState(project, source, maxIterations, context);
  if (reframing) saved = { ...saved, reframing };
  const save = async (state: RunState): Promise<void> => {
    const isEvaluated = state.iteration > saved.iteration;
    await runStateFile(project).write((saved = state));
    if (isEvaluated && state.evaluation)
      context.show({ report: await writeReport(project, source, state.evaluation) });
    context.show(toRunProgress(state));
  };
  await save(saved);
  try {
    return await runUntilPassed(saved, { ...environment, save });
  } catch (error) {
    await runStateFile(project).write({
      ...saved,
      status: context.signal.aborted ? 'stopped' : 'failed',
    });
    throw error;
  }
}

/** Runs an agent on a spec until it passes, going on from an unfinished run of the same spec. */
export async function runSpec(
  project: Project,
  frontEnd: FrontEnd,
  source: LoadedSpec,
  config: RunConfig,
  context: RunContext,
): Promise<RunState> {
  const environment = await createEnvironment(project, frontEnd, source, config, context);
  const release = await project.files.lock(RUN_STATE_FILE);
  if (!release) {
    throw new ProblemError(
      'busy',
      'Another run is under way in this folder.',
      'Wait for it, or stop it in its own window or terminal.',
    );
  }
  try {
    return await runLocked(project, environment, source, config, context);
  } finally {
    await release();
  }
}

export async function startRun(
  project: Project,
  frontEnd: FrontEnd,
  subject: RunSubject,
  config: RunConfig,
): Promise<Procedure<RunProgress>> {
  checkMayRun(project);
  const source = await loadRunSubject(project, subject);
  const head = { activity: 'run', title: source.spec.title, subject: source.path } as const;
  return startRunProcedure(project, frontEnd, head, async (context) => {
    const state = await runSpec(project, frontEnd, source, config, context);
    context.show({
      outcome: { passed: state.status === 'passed', cause: describeRunResult(state) },
    });
  });
}
