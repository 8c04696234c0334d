import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/mission';
import { ProblemError } from '../../interview/problem';
import type { Reframing } from '../../runs/progress';
import { planPaths } from '../../workflows/plans/approved';
import type { Project } from '../../workflows/project';
import { startRun, unfinishedSpec } from '../../workflows/runs/running';
import type { Subject } from '../../workflows/runs/subject';
import { checkMayRun } from '../../workflows/runs/terms';
import { startUnstuck } from '../../workflows/runs/unsticking';
import type { Commands } from '../names';
import type { ProcedureSession } from '../procedures/procedure-session';
import { uriIn } from '../projects';
import { chooseSpec, saveWithConsent } from '../specs/spec-files';
import { evaluate } from './evaluate';
import { evolve } from './evolve';
import { RunNode } from './rows';
import { begin, proposal, TYPE_A_TASK, typeTask, type Parts } from './starting';
import { askForImpasse } from './unstuck';

const RUN = 'Run Until It Passes';

/** The view that Get Unstuck is showing for this spec's failure. */
function shownReframing(
  { desk }: Parts,
  project: Project,
  subject: Subject,
): Reframing | undefined {
  const detail = desk.procedure?.project === project && desk.procedure.view().detail;
  if (!detail || detail.kind !== 'run' || detail.activity !== 'unstuck') return undefined;
  const isAboutIt = 'spec' in subject && detail.subject === subject.spec;
  return (isAboutIt && detail.reframing) || undefined;
}

function wordsFor({ persona, changesSpec }: Reframing): string {
  const risk = changesSpec ? ', which cuts scope or goes against the spec' : '';
  return `It starts from the ${persona}’s view in the panel${risk}.`;
}

async function runSubject(parts: Parts, project: Project, subject: Subject): Promise<void> {
  const reframing = shownReframing(parts, project, subject);
  const more = reframing ? [wordsFor(reframing)] : [];
  const terms = await parts.approvals.ofRun(proposal(parts, project, RUN), more);
  if (!terms) return;
  await begin(parts, () => startRun(project, parts.frontEnd, subject, { ...terms, reframing }));
}

async function run(parts: Parts, argument: unknown): Promise<void> {
  const task = { label: TYPE_A_TASK, take: () => runTask(parts) };
  const file = await chooseSpec(parts.projects, argument, RUN, { alternatives: [task] });
  if (!file) return;
  const { project, path } = file;
  if (isResearchSpec(path)) {
    throw new ProblemError(
      'not-available',
      `${path} is a research spec, which is not run here.`,
      'Hand it off.',
    );
  }
  if (!(await saveWithConsent({ project, path: planPaths(path).plan }))) return;
  await runSubject(parts, project, { spec: path });
}

async function runTask(parts: Parts): Promise<void> {
  const project = await parts.projects.choose();
  if (!project) return;
  checkMayRun(project);
  const task = await typeTask(RUN, 'What should the agent do? For example: fix all failing tests.');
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
  const spec = await unfinishedSpec(project);
  if (spec !== undefined) await run(parts, uriIn(project, spec));
  else void vscode.window.showInformationMessage('There is no unfinished run here.');
}

/** While a reframing is shown, the problem that was typed for it is offered for another view. */
function unstuckCommand(parts: Parts): Commands['unstuck'] {
  const { desk, projects, frontEnd } = parts;
  const troubles = new WeakMap<ProcedureSession, string | undefined>();
  return async (argument) => {
    const given = argument instanceof vscode.Uri ? projects.holding(argument) : undefined;
    const project = given ?? (await projects.choose());
    const earlier = desk.procedure && troubles.get(desk.procedure);
    const request = project && (await askForImpasse(project, earlier));
    if (!request) return;
    await begin(parts, () => startUnstuck(project, frontEnd, request));
    if (desk.procedure) troubles.set(desk.procedure, request.trouble);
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
