import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/research-mission';
import { ProblemError } from '../../common/problem-error';
import type { Reframing } from '../../runs/run-progress';
import { planPaths } from '../../workflows/plans/approved-plan';
import type { Project } from '../../workflows/project';
import { startRun, findResumableSpec } from '../../workflows/runs/run-workflow';
import type { RunSubject } from '../../workflows/runs/run-subject';
import { checkMayRun } from '../../workflows/runs/run-config';
import { startUnstuck } from '../../workflows/runs/unstuck-workflow';
import type { CommandHandlers } from '../contribution-ids';
import type { ProcedureSession } from '../procedures/procedure-session';
import { projectFileUri } from '../project-registry';
import { chooseSpec, confirmAndSave } from '../specs/spec-files';
import { evaluateCommand } from './evaluate-command';
import { evolveCommand } from './evolve-command';
import { RunNode } from './run-tree-items';
import {
  startInPanel,
  approvalRequest,
  TYPE_A_TASK,
  askForRunTask,
  type RunServices,
} from './start-run';
import { askForStuckProblem } from './unstuck-inputs';

const RUN = 'Run Until It Passes';

/** The view that Get Unstuck is showing for this spec's failure. */
function shownReframing(
  { activeSession }: RunServices,
  project: Project,
  subject: RunSubject,
): Reframing | undefined {
  const detail =
    activeSession.procedure?.project === project && activeSession.procedure.view().detail;
  if (!detail || detail.kind !== 'run' || detail.activity !== 'unstuck') return undefined;
  const isAboutIt = 'spec' in subject && detail.subject === subject.spec;
  return (isAboutIt && detail.reframing) || undefined;
}

function describeReframing({ persona, changesSpec }: Reframing): string {
  const risk = changesSpec ? ', which cuts scope or goes against the spec' : '';
  return `It starts from the ${persona}’s view in the panel${risk}.`;
}

async function runSubject(
  services: RunServices,
  project: Project,
  subject: RunSubject,
): Promise<void> {
  const reframing = shownReframing(services, project, subject);
  const more = reframing ? [describeReframing(reframing)] : [];
  const config = await services.approvals.approveRun(
    approvalRequest(services, project, subject, RUN),
    more,
  );
  if (!config) return;
  await startInPanel(services, () =>
    startRun(project, services.frontEnd, subject, { ...config, reframing }),
  );
}

async function run(services: RunServices, argument: unknown): Promise<void> {
  const task = { label: TYPE_A_TASK, take: () => runTask(services) };
  const file = await chooseSpec(services.projects, argument, RUN, { alternatives: [task] });
  if (!file) return;
  const { project, path } = file;
  if (isResearchSpec(path)) {
    throw new ProblemError(
      'not-available',
      `${path} is a research spec, which is not run here.`,
      'Hand it off.',
    );
  }
  if (!(await confirmAndSave({ project, path: planPaths(path).plan }))) return;
  await runSubject(services, project, { spec: path });
}

async function runTask(services: RunServices): Promise<void> {
  const project = await services.projects.choose();
  if (!project) return;
  checkMayRun(project);
  const task = await askForRunTask(
    RUN,
    'What should the agent do? For example: fix all failing tests.',
  );
  if (task !== undefined) await runSubject(services, project, { task });
}

/** Shows the run under way, or else offers the folder's last one again. */
async function resumeRun(services: RunServices, argument: unknown): Promise<void> {
  if (services.activeSession.running()) {
    services.panel.reveal();
    return;
  }
  const project = argument instanceof RunNode ? argument.project : await services.projects.choose();
  if (!project) return;
  const spec = await findResumableSpec(project);
  if (spec !== undefined) await run(services, projectFileUri(project, spec));
  else void vscode.window.showInformationMessage('There is no unfinished run here.');
}

/** While a reframing is shown, the problem that was typed for it is offered for another view. */
function unstuckCommand(services: RunServices): CommandHandlers['unstuck'] {
  const { activeSession, projects, frontEnd } = services;
  const troubles = new WeakMap<ProcedureSession, string | undefined>();
  return async (argument) => {
    const given = argument instanceof vscode.Uri ? projects.containing(argument) : undefined;
    const project = given ?? (await projects.choose());
    const earlier = activeSession.procedure && troubles.get(activeSession.procedure);
    const request = project && (await askForStuckProblem(project, earlier));
    if (!request) return;
    await startInPanel(services, () => startUnstuck(project, frontEnd, request));
    if (activeSession.procedure) troubles.set(activeSession.procedure, request.trouble);
  };
}

type Name = 'run' | 'runTask' | 'resumeRun' | 'evaluate' | 'evolve' | 'unstuck';

export function runCommands(services: RunServices): Pick<CommandHandlers, Name> {
  return {
    run: (argument) => run(services, argument),
    runTask: () => runTask(services),
    resumeRun: (argument) => resumeRun(services, argument),
    evaluate: (argument) => evaluateCommand(services, argument),
    evolve: (argument) => evolveCommand(services, argument),
    unstuck: unstuckCommand(services),
  };
}
