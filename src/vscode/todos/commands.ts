import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../../interview/problem';
import type { Origin } from '../../interview/styles/quick/state';
import type { Project } from '../../workflows/project';
import { linkTo } from '../../workspace/todos/spec-link';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import type { Commands } from '../names';
import type { Panel } from '../panel';
import type { Projects } from '../projects';
import { nearestTo, todosAt, todosIn } from './document-todos';
import { checkReadable, isSavedOrSaves, pointedSelection, pointedTodo } from './pointing';

interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
  documents: Documents;
}

const todoSchema = z.object({ file: z.string(), line: z.int(), text: z.string() });
const linkSchema = z.object({
  file: z.string(),
  spec: z.string().refine((spec) => linkTo(spec) !== undefined),
});

function noTodo(): ProblemError {
  return new ProblemError(
    'out-of-date',
    'That TODO is not there any more.',
    'Use the lens above a TODO comment.',
  );
}

/** `isUnique`: no other comment in the file has these words, so the line may have moved. */
async function unfinishedFrom(
  project: Project,
  wanted: Origin,
  isUnique: boolean,
): Promise<string | undefined> {
  const { interviews } = await project.store.list();
  return interviews.find(
    ({ interview: { stage, origin } }) =>
      stage.at !== 'done' &&
      origin?.kind === 'todo' &&
      origin.path === wanted.path &&
      origin.text === wanted.text &&
      (isUnique || origin.line === wanted.line),
  )?.interview.id;
}

async function clarifyTodo(parts: Parts, argument: unknown): Promise<void> {
  const { desk, panel, projects } = parts;
  const given = todoSchema.safeParse(argument).data;
  const project = given && projects.holding(vscode.Uri.parse(given.file));
  if (!project) throw noTodo();
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(given.file));
  await checkReadable(document.uri, project);
  if (!(await isSavedOrSaves(document))) return;
  // A lens lags behind typing, and saving may format the file.
  const alike = todosIn(document).filter(({ text }) => text === given.text);
  const todo = nearestTo(given.line, alike);
  if (!todo) throw noTodo();
  const pointed = pointedTodo(document, todo);
  const begun = await unfinishedFrom(project, pointed.origin, alike.length === 1);
  if (begun === undefined) await desk.startIn(project, { ...pointed, style: 'quick' });
  else await (await desk.open(begun)).act({ type: 'resume' });
  panel.revealBeside();
}

async function clarifySelection(parts: Parts): Promise<void> {
  const { desk, panel, projects } = parts;
  const editor = vscode.window.activeTextEditor;
  const project = editor && projects.holding(editor.document.uri);
  const [todo] = project ? todosAt(todosIn(editor.document), editor.selection) : [];
  if (todo && editor?.selection.isEmpty) {
    return clarifyTodo(parts, { ...todo, file: editor.document.uri.toString() });
  }
  if (!editor || editor.selection.isEmpty) {
    throw new ProblemError(
      'invalid-input',
      'Nothing is selected.',
      'Select the code or the words to clarify.',
    );
  }
  await checkReadable(editor.document.uri, project);
  if (project && !(await isSavedOrSaves(editor.document))) return;
  const { idea, origin } = pointedSelection(editor.document, editor.selection);
  const request = { idea, style: 'quick', origin: project && origin } as const;
  await desk.startIn(project ?? projects.first(), request);
  panel.revealBeside();
}

async function openLinkedSpec({ projects, documents }: Parts, argument: unknown): Promise<void> {
  const given = linkSchema.safeParse(argument).data;
  const project = given && projects.holding(vscode.Uri.parse(given.file));
  if (!project) throw noTodo();
  await documents.read('spec', project, given.spec);
}

export function todoCommands(
  parts: Parts,
): Pick<Commands, 'clarifyTodo' | 'clarifySelection' | 'openLinkedSpec'> {
  let underWay: Promise<void> | undefined;
  /** A double click on the lens starts one interview. */
  const once = (work: () => Promise<void>): Promise<void> =>
    underWay ? Promise.resolve() : (underWay = work().finally(() => (underWay = undefined)));
  return {
    clarifyTodo: (argument) => once(() => clarifyTodo(parts, argument)),
    clarifySelection: () => once(() => clarifySelection(parts)),
    openLinkedSpec: (argument) => openLinkedSpec(parts, argument),
  };
}
