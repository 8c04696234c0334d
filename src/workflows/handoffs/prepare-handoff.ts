import {
  checkTeamSize,
  DEFAULT_TEAM_SIZE,
  buildHandoffInvocation,
  taskToHandoffInput,
} from '../../handoff/handoff-invocation';
import { formatCommand } from '../../handoff/format-command';
import { findOmcPlugin, type MachineInfo } from '../../handoff/detect-targets';
import { isResearchSpec } from '../../handoff/research-mission';
import { handoffSuccessMessage } from '../../handoff/success-message';
import type { HandoffInput } from '../../handoff/handoff-prompts';
import {
  otherPrdWarning,
  outOfDatePlanWarning,
  specWarnings,
  VAGUE_TASK_WARNING,
} from '../../handoff/handoff-warnings';
import type { Invocation } from '../../handoff/handoff-targets';
import { parseTask } from '../../handoff/parse-task';
import { ProblemError } from '../../common/problem-error';
import type { Spec } from '../../specs/spec-types';
import { gitIgnored } from '../../workspace/git-commands';
import { CONNECTABLE_IDS } from '../connect/agent-configs';
import { isAgentConnected } from '../connect/find-connections';
import { findApprovedPlan } from '../plans/approved-plan';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../load-spec';
import { checkHandoffAllowed, getMachineInfo, type HostEnvironment } from './launch-handoff';
import type { HandoffRequest, PreparedHandoff } from './handoff-types';
import { findOtherPrd } from './find-other-prd';
import { prepareMission } from './prepare-mission';

type Draft = Omit<PreparedHandoff, 'target' | 'display'>;
type ModeInvocation = Invocation & Pick<Draft, 'mode' | 'outcome' | 'warnings'>;

/** Starts nothing and writes nothing, so the user may still say no. */
export async function prepareHandoff(
  project: Project,
  request: HandoffRequest,
  host?: HostEnvironment,
): Promise<PreparedHandoff> {
  const { subject, target } = request;
  checkHandoffAllowed(project, target);
  checkTeamSize(request.teamSize ?? DEFAULT_TEAM_SIZE);
  const machine = getMachineInfo(project, host);
  const draft =
    'task' in subject
      ? await prepareTask(project, subject.task, request, machine)
      : await prepareSpec(project, await loadSpec(project, subject.spec), request, machine);
  const warnings = draft.warnings.filter(({ kind }) => !request.accepted?.includes(kind));
  return { ...draft, warnings, target, display: formatCommand(draft) };
}

async function prepareTask(
  project: Project,
  typed: string,
  request: HandoffRequest,
  machine: MachineInfo,
): Promise<Draft> {
  const { text, isVague } = parseTask(typed);
  const { target } = request;
  // The plugin's hooks read the prompts of plain Claude Code too.
  const isReadByOmc =
    target === 'claude-omc' || (target === 'claude' && !!(await findOmcPlugin(machine)));
  const work = taskToHandoffInput(text, isReadByOmc);
  const way = await resolveInvocation(project, work, request);
  const saveFiles = async (): Promise<void> => {
    if (work.kind === 'saved-task') await project.files.write(work.path, `${text}\n`);
  };
  const warnings = [...(isVague ? [VAGUE_TASK_WARNING] : []), ...way.warnings];
  return { ...way, subject: { task: text }, interviewId: null, warnings, saveFiles };
}

async function prepareSpec(
  project: Project,
  loaded: LoadedSpec,
  request: HandoffRequest,
  machine: MachineInfo,
): Promise<Draft> {
  const { path, spec } = loaded;
  const about = { subject: { spec: path }, interviewId: spec.interviewId };
  const warnings = specWarnings(spec);
  if (isResearchSpec(path)) {
    const way = await prepareMission(project, loaded, request, machine);
    return { ...way, ...about, warnings: [...warnings, ...way.warnings] };
  }
  const approved = await findApprovedPlan(project, loaded);
  if (approved?.isOutOfDate) warnings.push(outOfDatePlanWarning(approved.path));
  const plan = approved && !approved.isOutOfDate ? approved.path : null;
  const work: HandoffInput = {
    kind: 'spec',
    path,
    companions: loaded.companions,
    plan,
    hasOpenQuestions: spec.openQuestions.length > 0,
    isChecklistOnly: spec.isChecklistOnly,
  };
  const way = await resolveInvocation(project, work, request, spec);
  warnings.push(...way.warnings);
  return { ...way, ...about, warnings, saveFiles: () => Promise.resolve() };
}

function namedFiles(work: HandoffInput): string[] {
  if (work.kind !== 'spec') return work.kind === 'saved-task' ? [work.path] : [];
  return [work.path, work.companions ?? [], work.plan ?? []].flat();
}

async function resolveInvocation(
  project: Project,
  work: HandoffInput,
  request: HandoffRequest,
  spec?: Spec,
): Promise<ModeInvocation> {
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
  const agent = CONNECTABLE_IDS.find((id) => id === (target === 'claude-omc' ? 'claude' : target));
  const isConnected = agent !== undefined && (await isAgentConnected(project, agent));
  const ignored = await gitIgnored(project.openWorkspace().programs, namedFiles(work));
  const readsPrd = target === 'claude-omc' && (mode === 'ralph' || mode === 'autopilot');
  const otherPrd = readsPrd ? await findOtherPrd(project, spec) : undefined;
  const warnings = otherPrd === undefined ? [] : [otherPrdWarning(otherPrd)];
  const hasIgnoredFile = ignored.length > 0;
  const assignment = { work, mode, teamSize, isConnected, hasIgnoredFile, otherPrd };
  const outcome = handoffSuccessMessage(assignment, target);
  return { ...buildHandoffInvocation(assignment, target, custom), mode, outcome, warnings };
}
