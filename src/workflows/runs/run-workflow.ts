import { randomUUID } from 'node:crypto';
import { OMC_PATHS, RUN_STATE_FILE } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import { plural } from '../../common/text-helpers';
import { withIgnoredFiles } from '../../runs/agent-prompt';
import { takeBaseline } from '../../runs/baseline/baseline-store';
import { removeFolder } from '../../runs/baseline/temporary-folder';
import { describeRunResult, type RunEnvironment, runUntilPassed } from '../../runs/run-loop';
import type { RunProgress } from '../../runs/run-progress';
import { isResumable, type RunState, runStateSchema } from '../../runs/run-state';
import { withClarifications } from '../../specs/editing/add-clarifications';
import { matchesDigest, specDigest } from '../../specs/spec-digest';
import { SPEC_HEADINGS } from '../../specs/spec-headings';
import { CheckpointFile } from '../../storage/checkpoint-file';
import type { FrontEnd } from '../front-end';
import { type LoadedSpec, loadSpec, loadSpecInProject } from '../load-spec';
import { maskedModel } from '../mask-user-text';
import { findApprovedPlan } from '../plans/approved-plan';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { isWritableSpecPath, saveClarifications, todayAsIsoDate } from '../save-clarifications';
import { AgentRunner } from './agent-runner';
import { readIgnoredInputs } from './ignored-inputs';
import { writeReport } from './report-files';
import {
  baselineStore,
  checkMayRun,
  createEvaluationInput,
  DEFAULT_MAX_ITERATIONS,
  type RunConfig,
} from './run-config';
import { type RunContext, startRunProcedure } from './run-context';
import { loadRunSubject, type RunSubject, runSubjectPath, specSlug } from './run-subject';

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

function continues(last: RunState, path: string, most: number): boolean {
  return last.seed_path === path && isResumable(last) && last.iteration < most;
}

function describeDiscard(last: RunState | undefined, path: string, most: number): string[] {
  if (!last || !isResumable(last) || continues(last, path, most)) return [];
  return [
    `This discards the unfinished run of ${last.seed_path}, after ${plural(last.iteration, 'iteration')}. Its changes to your files stay.`,
  ];
}

/** Says so if starting this run would end the folder's unfinished one. */
export async function discardWarnings(
  project: Project,
  subject: RunSubject,
  most = DEFAULT_MAX_ITERATIONS,
): Promise<string[]> {
  const last = await loadLastRun(project).catch(() => undefined);
  return describeDiscard(last, await runSubjectPath(project, subject), most);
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
  { signal, user, onNotice, onProgress }: RunContext,
): Promise<RunState> {
  const last = await loadLastRun(project);
  const digest = specDigest(spec);
  const unfinished = last && continues(last, path, most) ? last : undefined;
  if (unfinished) {
    if (matchesDigest(spec, unfinished.spec_digest))
      return { ...unfinished, status: 'running', max_iterations: most };
    await user.choose(EDITED_SINCE);
  }
  for (const warning of describeDiscard(last, path, most)) onNotice(warning);
  onProgress('Keeping a copy of the folder as it stands');
  const place = { workspace: project.openWorkspace(), store: baselineStore(project) };
  const request = (await project.secretMasker())(spec.goal);
  return {
    ...{ mode: 'ralph-ooo', session_id: randomUUID(), request, status: 'running' },
    ...{ iteration: 0, max_iterations: most, last_checkpoint: 'started', seed_path: path },
    ...{
      verification_history: [],
      spec_digest: digest,
      evaluation: null,
      has_changed: false,
      files_before: null,
    },
    ...{ internal_decisions: 0, views_used: [], reframing: null, report: null },
    // What the agent did before the spec changed is still its work.
    baseline: unfinished?.baseline ?? (await takeBaseline(place, signal)),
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
  const evaluationInput = createEvaluationInput(project, source, config, model);
  const plan = await findApprovedPlan(project, source);
  const aside = isWritableSpecPath(source.path) ? null : OMC_PATHS.runAnswers(specSlug(source));
  const mask = await evaluationInput.openMasker();
  const clarify: RunEnvironment['clarify'] = async (given) => {
    const clarification = { ...given, answer: mask(given.answer) };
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
  };
  const turns = new AgentRunner(project, config, context, {
    clarify,
    openMasker: evaluationInput.openMasker,
    serverProgram: frontEnd.serverProgram,
  });
  const inputs = {
    spec: source.path,
    companions: source.companions,
    isChecklistOnly: source.spec.isChecklistOnly,
    plan: plan && !plan.isOutOfDate ? plan.path : null,
  };
  return {
    inputs: {
      ...inputs,
      clarifications: aside,
      commands: evaluationInput.commands.map((command) => mask(command)),
    },
    evaluationInput,
    adviser: model && maskedModel(model, mask),
    user: context.user,
    callOptions: context,
    async work(prompt) {
      const files = [inputs.spec, ...inputs.companions, inputs.plan ?? [], aside ?? []].flat();
      const ignored = await readIgnoredInputs(project, files, mask);
      const reply = await turns.work(withIgnoredFiles(prompt, ignored));
      // In a folder that was renamed meanwhile, every test would seem deleted.
      await project.files.checkRoot();
      return reply;
    },
    clarify,
    async isSpecEdited() {
      const now = await loadSpec(project, source.path).catch(() => undefined);
      return !now || specDigest(now.spec) !== specDigest(source.spec);
    },
  };
}

function toRunProgress(state: RunState): Partial<RunProgress> {
  const { iteration, status, evaluation, reframing, report } = state;
  return {
    ...{ evaluation, reframing, report, maxIterations: state.max_iterations },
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
    const evaluation = state.iteration > saved.iteration ? state.evaluation : null;
    const report = evaluation ? await writeReport(project, source, evaluation) : saved.report;
    await runStateFile(project).write((saved = { ...state, report }));
    context.show(toRunProgress(saved));
  };
  await save(saved);
  try {
    const ended = await runUntilPassed(saved, { ...environment, save });
    await removeFolder(baselineStore(project));
    return ended;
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
  { path }: LoadedSpec,
  config: RunConfig,
  context: RunContext,
): Promise<RunState> {
  // Resume comes here again, and the spec may have been edited meanwhile.
  const source = await loadSpec(project, path);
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
