import { randomUUID } from 'node:crypto';
import { OMC_PATHS, RUN_STATE_FILE } from '../../common/omc-paths';
import { ProblemError } from '../../interview/problem';
import { takeBaseline } from '../../runs/baseline';
import { causeOf, runUntilPassed, type Site } from '../../runs/loop';
import type { RunProgress } from '../../runs/progress';
import { isResumable, runStateSchema, type RunState } from '../../runs/state';
import { specDigest } from '../../specs/digest';
import { HEADINGS } from '../../specs/headings';
import { Checkpoint } from '../../storage/checkpoint';
import { addClarifications, isOursToWrite, today } from '../clarifying';
import type { FrontEnd } from '../front-end';
import { approvedPlan } from '../plans/approved';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { loadInside, loadSpec, type LoadedSpec } from '../specs';
import { AgentTurns } from './agent-turn';
import { startBoard, type Board } from './board';
import { writeReport } from './report-files';
import { loadSubject, nameOf, type Subject } from './subject';
import { checkMayRun, DEFAULT_MAX_ITERATIONS, examinationOf, type RunTerms } from './terms';

function checkpointOf({ files }: Project): Checkpoint<RunState> {
  return new Checkpoint(files, RUN_STATE_FILE, runStateSchema);
}

/** The folder's last run, whatever became of it. */
export function lastRun(project: Project): Promise<RunState | undefined> {
  return checkpointOf(project).read();
}

/** The path of the spec whose run can be resumed. */
export async function unfinishedSpec(project: Project): Promise<string | undefined> {
  const last = await lastRun(project);
  if (!last || !isResumable(last)) return undefined;
  return (await loadInside(project, last.seed_path))?.path;
}

/** The agent may have made the edit, just before the run was cut short. */
const EDITED_SINCE = {
  title: 'The spec has changed since its run was interrupted',
  text: 'If you did not change it, the agent did. Stop, and check it first.',
  points: [],
  actions: [{ id: 'restart', label: 'Start again on the spec as it is' }],
};

async function stateFor(
  project: Project,
  { path, spec }: LoadedSpec,
  most: number,
  { signal, user }: Board,
): Promise<RunState> {
  const last = await lastRun(project);
  const digest = specDigest(spec);
  if (last?.seed_path === path && isResumable(last) && last.iteration < most) {
    if (last.spec_digest === digest) return { ...last, status: 'running', max_iterations: most };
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

async function siteFor(
  project: Project,
  frontEnd: FrontEnd,
  source: LoadedSpec,
  terms: RunTerms,
  board: Board,
): Promise<Omit<Site, 'save'>> {
  const model = (await frontEnd.models())?.model ?? null;
  const examination = examinationOf(project, source.spec, terms, model);
  const plan = await approvedPlan(project, source);
  const aside = isOursToWrite(source.path) ? null : OMC_PATHS.runAnswers(nameOf(source));
  const turns = new AgentTurns(project.files.root, terms, board);
  const papers = { spec: source.path, plan: plan && !plan.isOutOfDate ? plan.path : null };
  return {
    papers: { ...papers, clarifications: aside, commands: examination.commands },
    examination,
    user: board.user,
    watching: board,
    work: (prompt) => turns.work(prompt),
    async clarify(clarification) {
      // The judge is held to the spec as it was at the start, and to these.
      const text = `${clarification.question} → ${clarification.answer}`;
      examination.spec = {
        ...examination.spec,
        clarifications: [...examination.spec.clarifications, { text, note: '', line: 0 }],
      };
      if (aside !== null)
        await project.files.create(aside, `# Answers\n\n## ${HEADINGS.clarifications}\n`);
      await addClarifications(
        project,
        aside ?? source.path,
        [{ ...clarification, date: today() }],
        board.onNotice,
      );
    },
    async isSpecEdited() {
      const now = await loadSpec(project, source.path).catch(() => undefined);
      return !now || specDigest(now.spec) !== specDigest(source.spec);
    },
  };
}

function progressOf(state: RunState): Partial<RunProgress> {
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
  site: Omit<Site, 'save'>,
  source: LoadedSpec,
  { maxIterations = DEFAULT_MAX_ITERATIONS, reframing }: RunTerms,
  board: Board,
): Promise<RunState> {
  let saved = await stateFor(project, source, maxIterations, board);
  if (reframing) saved = { ...saved, reframing };
  const save = async (state: RunState): Promise<void> => {
    const isEvaluated = state.iteration > saved.iteration;
    await checkpointOf(project).write((saved = state));
    if (isEvaluated && state.evaluation)
      board.show({ report: await writeReport(project, source, state.evaluation) });
    board.show(progressOf(state));
  };
  await save(saved);
  try {
    return await runUntilPassed(saved, { ...site, save });
  } catch (error) {
    await checkpointOf(project).write({
      ...saved,
      status: board.signal.aborted ? 'stopped' : 'failed',
    });
    throw error;
  }
}

/** Runs an agent on a spec until it passes, going on from an unfinished run of the same spec. */
export async function runSpec(
  project: Project,
  frontEnd: FrontEnd,
  source: LoadedSpec,
  terms: RunTerms,
  board: Board,
): Promise<RunState> {
  const site = await siteFor(project, frontEnd, source, terms, board);
  const release = await project.files.lock(RUN_STATE_FILE);
  if (!release) {
    throw new ProblemError(
      'busy',
      'Another run is under way in this folder.',
      'Wait for it, or stop it in its own window or terminal.',
    );
  }
  try {
    return await runLocked(project, site, source, terms, board);
  } finally {
    await release();
  }
}

export async function startRun(
  project: Project,
  frontEnd: FrontEnd,
  subject: Subject,
  terms: RunTerms,
): Promise<Procedure<RunProgress>> {
  checkMayRun(project);
  const source = await loadSubject(project, subject);
  const head = { activity: 'run', title: source.spec.title, subject: source.path } as const;
  return startBoard(project, frontEnd, head, async (board) => {
    const state = await runSpec(project, frontEnd, source, terms, board);
    board.show({ outcome: { passed: state.status === 'passed', cause: causeOf(state) } });
  });
}
