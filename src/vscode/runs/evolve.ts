import * as vscode from 'vscode';
import { MAX_GENERATIONS } from '../../runs/similarity';
import { needsModel } from '../../workflows/interviews/interviewer';
import type { Project } from '../../workflows/project';
import { startEvolution } from '../../workflows/runs/evolving';
import type { Subject } from '../../workflows/runs/subject';
import { hasModel } from '../models/settings';
import { chooseSpec } from '../specs/spec-files';
import { begin, proposal, TYPE_A_TASK, typeTask, type Parts } from './starting';

const TITLE = 'Evolve a Spec';

const REPEATS = `Such a run is repeated for each generation of the spec, up to ${MAX_GENERATIONS} of them.`;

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

async function evolveSubject(parts: Parts, project: Project, subject: Subject): Promise<void> {
  const ways = EVOLUTIONS.filter(({ executes }) => vscode.workspace.isTrusted || !executes);
  const options = { title: TITLE, placeHolder: 'How should it evolve?', ignoreFocusOut: true };
  const way = await vscode.window.showQuickPick(ways, options);
  if (!way) return;
  const terms = way.executes
    ? await parts.approvals.ofRun(proposal(parts, project, TITLE), [REPEATS])
    : null;
  if (terms === undefined) return;
  await begin(parts, () => startEvolution(project, parts.frontEnd, subject, terms));
}

async function evolveTask(parts: Parts): Promise<void> {
  const project = await parts.projects.choose();
  if (!project) return;
  const task = await typeTask(TITLE, 'What should be built? The first spec is made of your words.');
  if (task !== undefined) await evolveSubject(parts, project, { task });
}

export async function evolve(parts: Parts, argument: unknown): Promise<void> {
  if (!hasModel()) throw needsModel('Evolving a spec');
  const task = { label: TYPE_A_TASK, take: () => evolveTask(parts) };
  const file = await chooseSpec(parts.projects, argument, TITLE, { alternatives: [task] });
  if (file) await evolveSubject(parts, file.project, { spec: file.path });
}
