import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/mission';
import { checkIdea } from '../../interview/begin';
import { ProblemError } from '../../interview/problem';
import type { RunProgress } from '../../runs/progress';
import type { FrontEnd } from '../../workflows/front-end';
import { needsModel } from '../../workflows/interviews/interviewer';
import { planPaths } from '../../workflows/plans/approved';
import type { Procedure } from '../../workflows/procedure';
import type { Project } from '../../workflows/project';
import { startEvaluation } from '../../workflows/runs/evaluating';
import { startEvolution } from '../../workflows/runs/evolving';
import { loadInside } from '../../workflows/specs';
import { lastRun, startRun } from '../../workflows/runs/running';
import type { Subject } from '../../workflows/runs/subject';
import { checkMayRun } from '../../workflows/runs/terms';
import { startUnstuck } from '../../workflows/runs/unsticking';
import type { Commands } from '../commands';
import type { Desk } from '../desk';
import { refusalBy } from '../handoff/choices';
import type { ModelChoice } from '../models/choice';
import { hasModel } from '../models/settings';
import type { Panel } from '../panel';
import type { Undertaking } from '../procedures/undertaking';
import { uriIn, type Projects } from '../projects';
import { chooseSpec, saveWithConsent } from '../specs/spec-files';
import type { Approvals, Proposal } from './approvals';
import { RunNode } from './rows';
import { askForImpasse } from './unstuck';

interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
  models: ModelChoice;
  frontEnd: FrontEnd;
  approvals: Approvals;
}

const RUN = 'Run Until It Passes';

const EVOLUTIONS = [
  {
    label: 'Build each generation',
    detail: 'An agent builds the spec, and the next one learns from the result.',
    executes: true,
  },
  {
    label: 'Evolve the spec only',
    detail: 'Nothing is run. Only the entities and their fields evolve.',
    executes: false,
  },
];

function proposal({ models }: Parts, project: Project, title: string): Proposal {
  return { project, title, judge: hasModel() ? models.describe() : null };
}

async function begin(
  { desk, panel }: Parts,
  project: Project,
  start: () => Promise<Procedure<RunProgress>>,
): Promise<void> {
  await desk.makeRoom();
  desk.undertake({ project, procedure: await start() });
  panel.reveal();
}

async function runSubject(parts: Parts, project: Project, subject: Subject): Promise<void> {
  const terms = await parts.approvals.ofRun(proposal(parts, project, RUN));
  if (terms) await begin(parts, project, () => startRun(project, parts.frontEnd, subject, terms));
}

async function run(parts: Parts, argument: unknown): Promise<void> {
  const task = { label: '$(edit) Type a task…', take: () => runTask(parts) };
  const file = await chooseSpec(parts.projects, argument, RUN, [task]);
  if (!file) return;
  const { project, path } = file;
  if (isResearchSpec(path)) {
    throw new ProblemError(`${path} is a research spec, which is not run here.`, 'Hand it off.');
  }
  if (!(await saveWithConsent({ project, path: planPaths(path).plan }))) return;
  await runSubject(parts, project, { spec: path });
}

async function runTask(parts: Parts): Promise<void> {
  const project = await parts.projects.choose();
  if (!project) return;
  checkMayRun(project);
  const task = await vscode.window.showInputBox({
    title: RUN,
    prompt: 'What should the agent do? For example: fix all failing tests.',
    ignoreFocusOut: true,
    validateInput: refusalBy(checkIdea),
  });
  if (task !== undefined) await runSubject(parts, project, { task });
}

/** Shows the run under way, or else offers the folder's last one again. */
async function resumeRun(parts: Parts, argument: unknown): Promise<void> {
  if (parts.desk.running()) {
    parts.panel.reveal();
    return;
  }
  const project = argument instanceof RunNode ? argument.project : await parts.projects.choose();
  if (!project) return;
  const last = await lastRun(project);
  const source = last && last.status !== 'passed' && (await loadInside(project, last.seed_path));
  if (source) await run(parts, uriIn(project, source.path));
  else void vscode.window.showInformationMessage('There is no unfinished run here.');
}

async function evaluate(parts: Parts, argument: unknown): Promise<void> {
  const title = 'Evaluate Against a Spec';
  const file = await chooseSpec(parts.projects, argument, title);
  const terms = file && (await parts.approvals.ofChecks(proposal(parts, file.project, title)));
  if (!terms) return;
  const { project, path } = file;
  await begin(parts, project, () => startEvaluation(project, parts.frontEnd, path, terms));
}

async function evolve(parts: Parts, argument: unknown): Promise<void> {
  const title = 'Evolve a Spec';
  if (!hasModel()) throw needsModel('Evolving a spec');
  const file = await chooseSpec(parts.projects, argument, title);
  const ways = EVOLUTIONS.filter(({ executes }) => vscode.workspace.isTrusted || !executes);
  const way = file && (await vscode.window.showQuickPick(ways, { title, ignoreFocusOut: true }));
  if (!way) return;
  const { project, path } = file;
  const terms = way.executes ? await parts.approvals.ofRun(proposal(parts, project, title)) : null;
  if (terms === undefined) return;
  await begin(parts, project, () => startEvolution(project, parts.frontEnd, { spec: path }, terms));
}

/** While a reframing is shown, the problem that was typed for it is offered for another view. */
function unstuckCommand(parts: Parts): Commands['unstuck'] {
  const { desk, projects, frontEnd } = parts;
  const troubles = new WeakMap<Undertaking, string | undefined>();
  return async (argument) => {
    const given = argument instanceof vscode.Uri ? projects.holding(argument) : undefined;
    const project = given ?? (await projects.choose());
    const earlier = desk.undertaking && troubles.get(desk.undertaking);
    const request = project && (await askForImpasse(project, earlier));
    if (!request) return;
    await begin(parts, project, () => startUnstuck(project, frontEnd, request));
    if (desk.undertaking) troubles.set(desk.undertaking, request.trouble);
  };
}

type Name = 'run' | 'runTask' | 'resumeRun' | 'evaluate' | 'evolve' | 'unstuck';

export function runCommands(parts: Parts): Pick<Commands, Name> {
  return {
    run: (argument) => run(parts, argument),
    runTask: () => runTask(parts),
    resumeRun: (argument) => resumeRun(parts, argument),
    evaluate: (argument) => evaluate(parts, argument),
    evolve: (argument) => evolve(parts, argument),
    unstuck: unstuckCommand(parts),
  };
}
