import { homedir } from 'node:os';
import { findProgram, launchable, type Launch } from '../agents/programs';
import {
  checkTeamSize,
  DEFAULT_TEAM_SIZE,
  invocationFor,
  workForTask,
} from '../handoff/assignment';
import { displayOf } from '../handoff/display';
import { detect, findOmc, type DetectedTarget, type Machine } from '../handoff/installed';
import {
  DEFAULT_MAX_RUNTIME,
  isResearchSpec,
  missionLaunch,
  saveMission,
} from '../handoff/mission';
import type { Work } from '../handoff/prompts';
import {
  differingMission,
  evaluatorWarning,
  outOfDatePlan,
  specWarnings,
  VAGUE_TASK,
  type Warning,
} from '../handoff/readiness';
import { TARGETS, type Invocation, type TargetId } from '../handoff/targets';
import { readTask } from '../handoff/task';
import { ProblemError, type Problem } from '../interview/problem';
import { missionOf } from '../interview/styles/research';
import { readHandoff, writeHandoff } from '../storage/handoffs';
import type { Handoff, HandoffMode, Subject } from '../storage/handoffs';
import { removeMirror } from '../storage/omc-state';
import { approvedPlan } from './plans/approved';
import type { Project } from './project';
import { loadSpec, type LoadedSpec } from './specs';

/** Where agents are looked for. */
export type Host = Omit<Machine, 'root'>;

export interface HandoffRequest {
  /** `spec` may be a plan's path. */
  subject: Subject;
  target: TargetId;
  /** Without one: `autoresearch` for a research spec, else the `defaultExecutionMode` setting. */
  mode?: HandoffMode;
  teamSize?: number;
  /** For autoresearch, such as "90m" or "2h". */
  maxRuntime?: string;
  /** The custom command. Take it from the user's own settings, never from a workspace's. */
  custom?: unknown;
}

export interface PreparedHandoff extends Invocation {
  subject: Subject;
  interviewId: string | null;
  target: TargetId;
  /** `ralplan` has become `autopilot` where a plan is approved already. */
  mode: HandoffMode;
  /** The command as one would type it, or the prompt where there is no command. */
  display: string;
  warnings: Warning[];
  /** To show once it is handed off. */
  outcome: string;
}

type Draft = Omit<PreparedHandoff, 'target' | 'display'>;
type Way = Invocation & Pick<Draft, 'mode' | 'outcome'>;

function machineOf(project: Project, host?: Host): Machine {
  return { home: homedir(), env: process.env, ...host, root: project.files.root };
}

export function detectTargets(
  project: Project,
  custom?: unknown,
  host?: Host,
): Promise<DetectedTarget[]> {
  return detect(machineOf(project, host), custom);
}

/** Starts nothing. It saves the task or the mission files that the prompt names, under `.omc/`. */
export async function prepareHandoff(
  project: Project,
  request: HandoffRequest,
  host?: Host,
): Promise<PreparedHandoff> {
  const { subject, target } = request;
  checkAccess(project, target);
  checkTeamSize(request.teamSize ?? DEFAULT_TEAM_SIZE);
  const machine = machineOf(project, host);
  const draft =
    'task' in subject
      ? await forTask(project, subject.task, request, machine)
      : await forSpec(project, await loadSpec(project, subject.spec), request, machine);
  return { ...draft, target, display: displayOf(draft) };
}

/** What to start in the project's folder with `prepared.env` added, or the advice on installing it. */
export async function launchOf(
  project: Project,
  { target, command, args }: PreparedHandoff,
  host?: Host,
): Promise<Launch | { missing: Problem }> {
  if (command === null) throw new Error(`The target ${target} has no command.`);
  checkAccess(project, target);
  const machine = machineOf(project, host);
  const file = await findProgram(command, machine);
  const { advice } = TARGETS[target];
  if (file === undefined) {
    const cause = `${command} was not found on PATH, outside the workspace.`;
    const remedy = command === 'omc' ? 'Update oh-my-claudecode to 4.13 or later.' : advice;
    return { missing: { cause, remedy } };
  }
  if (target === 'claude-omc' && !(await findOmc(machine))) {
    const cause = 'The oh-my-claudecode plugin is not installed, or is turned off.';
    return { missing: { cause, remedy: advice } };
  }
  return launchable(file, args, machine);
}

export async function recordHandoff(project: Project, prepared: PreparedHandoff): Promise<Handoff> {
  const { subject, target, mode, interviewId } = prepared;
  const at = new Date().toISOString();
  const handoff: Handoff = { status: 'handed-off', subject, target, mode, at };
  if (interviewId !== null) await removeMirror(project.files, interviewId);
  await writeHandoff(project.files, handoff);
  return handoff;
}

/** `specPath` is relative with forward slashes, as `loadSpec` gives it. */
export function lastHandoff(project: Project, specPath: string): Promise<Handoff | undefined> {
  return readHandoff(project.files, { spec: specPath });
}

function checkAccess(project: Project, target: TargetId): void {
  const workspace = project.workspace();
  if (!workspace) {
    throw new ProblemError('An agent needs a folder to work in.', 'Open a folder, then hand off.');
  }
  if (workspace.isRestricted && target !== 'clipboard') {
    throw new ProblemError(
      'No agent is started in Restricted Mode.',
      'Trust this workspace, or hand off to the clipboard.',
    );
  }
}

async function forTask(
  project: Project,
  typed: string,
  request: HandoffRequest,
  machine: Machine,
): Promise<Draft> {
  const { text, isVague } = readTask(typed);
  const { target } = request;
  // The plugin's hooks read the prompts of plain Claude Code too.
  const isReadByOmc =
    target === 'claude-omc' || (target === 'claude' && !!(await findOmc(machine)));
  const work = workForTask(text, isReadByOmc);
  const way = await wayFor(project, work, request);
  if (work.kind === 'saved-task') await project.files.write(work.path, `${text}\n`);
  const warnings = isVague ? [VAGUE_TASK] : [];
  return { ...way, subject: { task: text }, interviewId: null, warnings };
}

async function forSpec(
  project: Project,
  loaded: LoadedSpec,
  request: HandoffRequest,
  machine: Machine,
): Promise<Draft> {
  const { path, spec } = loaded;
  const about = { subject: { spec: path }, interviewId: spec.interviewId };
  const warnings = specWarnings(spec);
  if (isResearchSpec(path)) {
    const way = await missionWay(project, loaded, request, machine);
    return { ...way, ...about, warnings: [...warnings, ...way.warnings] };
  }
  const approved = await approvedPlan(project, loaded);
  if (approved?.isOutOfDate) warnings.push(outOfDatePlan(approved.path));
  const plan = approved && !approved.isOutOfDate ? approved.path : null;
  const work: Work = { kind: 'spec', path, plan, hasOpenQuestions: spec.openQuestions.length > 0 };
  return { ...(await wayFor(project, work, request)), ...about, warnings };
}

async function wayFor(project: Project, work: Work, request: HandoffRequest): Promise<Way> {
  const { target, custom, teamSize = DEFAULT_TEAM_SIZE } = request;
  const asked = request.mode ?? (await project.settings()).settings.defaultExecutionMode;
  if (asked === 'autoresearch') {
    throw new ProblemError(
      'Autoresearch needs a mission and an evaluator, and this has neither.',
      'Start an autoresearch interview, or choose another mode.',
    );
  }
  const isPlanned = work.kind === 'spec' && work.plan !== null;
  const mode = asked === 'ralplan' && isPlanned ? 'autopilot' : asked;
  const next =
    target === 'claude-omc' && mode === 'ralplan'
      ? ' It stops at the agreed plan: to build that, give its path to /oh-my-claudecode:autopilot.'
      : '';
  const outcome = `Handed off: ${TARGETS[target].label}, ${mode}.${next}`;
  return { ...invocationFor({ work, mode, teamSize }, target, custom), mode, outcome };
}

async function missionWay(
  project: Project,
  { path, spec }: LoadedSpec,
  { target, custom, mode = 'autoresearch', maxRuntime = DEFAULT_MAX_RUNTIME }: HandoffRequest,
  machine: Machine,
): Promise<Way & { warnings: Warning[] }> {
  if (mode !== 'autoresearch') {
    throw new ProblemError(`${path} is a research spec.`, 'Hand it off in the autoresearch mode.');
  }
  const saved = spec.interviewId === null ? undefined : await project.store.load(spec.interviewId);
  const mission = saved && missionOf(saved.interview);
  if (!mission) {
    throw new ProblemError(
      `No interview here holds both a mission and an evaluator for ${path}.`,
      'Resume its interview and give both, or start an autoresearch interview.',
    );
  }
  const omc = await findOmc(machine);
  const launch = missionLaunch(mission, { target, custom, omc, root: machine.root, maxRuntime });
  const differing = await saveMission(project.files, mission, path);
  const edited = differing.length > 0 ? [differingMission(differing)] : [];
  return { ...launch, mode, warnings: [evaluatorWarning(mission.evaluator), ...edited] };
}
