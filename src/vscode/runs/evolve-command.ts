import * as vscode from 'vscode';
import { MAX_GENERATIONS } from '../../runs/ontology-similarity';
import { modelRequiredError } from '../../workflows/interviews/choose-interviewer';
import type { Project } from '../../workflows/project';
import { startEvolution } from '../../workflows/runs/evolve-workflow';
import type { RunSubject } from '../../workflows/runs/run-subject';
import { hasModel } from '../models/model-settings';
import { chooseSpec } from '../specs/spec-files';
import {
  startInPanel,
  approvalRequest,
  TYPE_A_TASK,
  askForRunTask,
  type RunServices,
} from './start-run';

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

async function evolveSubject(
  services: RunServices,
  project: Project,
  subject: RunSubject,
): Promise<void> {
  const choices = EVOLUTIONS.filter(({ executes }) => vscode.workspace.isTrusted || !executes);
  const options = { title: TITLE, placeHolder: 'How should it evolve?', ignoreFocusOut: true };
  const choice = await vscode.window.showQuickPick(choices, options);
  if (!choice) return;
  const config = choice.executes
    ? await services.approvals.approveRun(approvalRequest(services, project, subject, TITLE), [
        REPEATS,
      ])
    : null;
  if (config === undefined) return;
  await startInPanel(services, () => startEvolution(project, services.frontEnd, subject, config));
}

async function evolveTask(services: RunServices): Promise<void> {
  const project = await services.projects.choose();
  if (!project) return;
  const task = await askForRunTask(
    TITLE,
    'What should be built? The first spec is made of your words.',
  );
  if (task !== undefined) await evolveSubject(services, project, { task });
}

export async function evolveCommand(services: RunServices, argument: unknown): Promise<void> {
  if (!hasModel()) throw modelRequiredError('Evolving a spec');
  const task = { label: TYPE_A_TASK, take: () => evolveTask(services) };
  const file = await chooseSpec(services.projects, argument, TITLE, { alternatives: [task] });
  if (file) await evolveSubject(services, file.project, { spec: file.path });
}
