import {
  checkTeamSize,
  DEFAULT_TEAM_SIZE,
  invocationFor,
  workForTask,
} from '../../handoff/assignment';
import { displayOf } from '../../handoff/display';
import { findOmc, type Machine } from '../../handoff/installed';
import { isResearchSpec } from '../../handoff/mission';
import { outcomeOf } from '../../handoff/outcome';
import type { Work } from '../../handoff/prompts';
import { outOfDatePlan, specWarnings, VAGUE_TASK } from '../../handoff/readiness';
import type { Invocation } from '../../handoff/targets';
import { readTask } from '../../handoff/task';
import { ProblemError } from '../../interview/problem';
import { approvedPlan } from '../plans/approved';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../specs';
import { checkAccess, machineOf, type Host } from './launching';
import type { HandoffRequest, PreparedHandoff } from './prepared';
import { missionWay } from './researching';

type Draft = Omit<PreparedHandoff, 'target' | 'display'>;
type Way = Invocation & Pick<Draft, 'mode' | 'outcome'>;

/** Starts nothing and writes nothing, so the user may still say no. */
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
  const warnings = draft.warnings.filter(({ kind }) => !request.accepted?.includes(kind));
  return { ...draft, warnings, target, display: displayOf(draft) };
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
  const saveFiles = async (): Promise<void> => {
    if (work.kind === 'saved-task') await project.files.write(work.path, `${text}\n`);
  };
  const warnings = isVague ? [VAGUE_TASK] : [];
  return { ...way, subject: { task: text }, interviewId: null, warnings, saveFiles };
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
  const way = await wayFor(project, work, request);
  return { ...way, ...about, warnings, saveFiles: () => Promise.resolve() };
}

async function wayFor(project: Project, work: Work, request: HandoffRequest): Promise<Way> {
  const { target, custom, teamSize = DEFAULT_TEAM_SIZE } = request;
  const asked = request.mode ?? (await project.settings()).settings.defaultExecutionMode;
  if (asked === 'autoresearch') {
    throw new ProblemError(
      'not-available',
      'Autoresearch needs a mission and an evaluator, and this has neither.',
      'Start an autoresearch interview, or choose another mode.',
    );
  }
  const isPlanned = work.kind === 'spec' && work.plan !== null;
  const mode = asked === 'ralplan' && isPlanned ? 'autopilot' : asked;
  const assignment = { work, mode, teamSize };
  const outcome = outcomeOf(assignment, target);
  return { ...invocationFor(assignment, target, custom), mode, outcome };
}
