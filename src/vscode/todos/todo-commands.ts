import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import type { InterviewOrigin } from '../../interview/styles/quick/quick-state';
import type { Project } from '../../workflows/project';
import { formatSpecLink } from '../../workspace/todos/spec-link';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import type { CommandHandlers } from '../contribution-ids';
import type { InterviewPanel } from '../interview-panel';
import type { ProjectRegistry } from '../project-registry';
import { nearestTodo, todosInRange, findDocumentTodos } from './document-todos';
import { checkReadable, ensureSaved, ideaFromSelection, ideaFromTodo } from './idea-from-editor';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  documents: DocumentOpener;
}

const todoSchema = z.object({ file: z.string(), line: z.int(), text: z.string() });
const linkSchema = z.object({
  file: z.string(),
  spec: z.string().refine((spec) => formatSpecLink(spec) !== undefined),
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
  wanted: InterviewOrigin,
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

async function clarifyTodo(services: Services, argument: unknown): Promise<void> {
  const { activeSession, panel, projects } = services;
  const given = todoSchema.safeParse(argument).data;
  const project = given && projects.containing(vscode.Uri.parse(given.file));
  if (!project) throw noTodo();
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(given.file));
  await checkReadable(document.uri, project);
  if (!(await ensureSaved(document))) return;
  // A lens lags behind typing, and saving may format the file.
  const alike = findDocumentTodos(document).filter(({ text }) => text === given.text);
  const todo = nearestTodo(given.line, alike);
  if (!todo) throw noTodo();
  const pointed = ideaFromTodo(document, todo);
  const begun = await unfinishedFrom(project, pointed.origin, alike.length === 1);
  if (begun === undefined) await activeSession.startIn(project, { ...pointed, style: 'quick' });
  else await (await activeSession.open(begun)).act({ type: 'resume' });
  panel.revealBeside();
}

async function clarifySelection(services: Services): Promise<void> {
  const { activeSession, panel, projects } = services;
  const editor = vscode.window.activeTextEditor;
  const project = editor && projects.containing(editor.document.uri);
  const [todo] = project ? todosInRange(findDocumentTodos(editor.document), editor.selection) : [];
  if (todo && editor?.selection.isEmpty) {
    return clarifyTodo(services, { ...todo, file: editor.document.uri.toString() });
  }
  if (!editor || editor.selection.isEmpty) {
    throw new ProblemError(
      'invalid-input',
      'Nothing is selected.',
      'Select the code or the words to clarify.',
    );
  }
  await checkReadable(editor.document.uri, project);
  if (project && !(await ensureSaved(editor.document))) return;
  const { idea, origin } = ideaFromSelection(editor.document, editor.selection);
  const request = { idea, style: 'quick', origin: project && origin } as const;
  await activeSession.startIn(project ?? projects.first(), request);
  panel.revealBeside();
}

async function openLinkedSpec({ projects, documents }: Services, argument: unknown): Promise<void> {
  const given = linkSchema.safeParse(argument).data;
  const project = given && projects.containing(vscode.Uri.parse(given.file));
  if (!project) throw noTodo();
  await documents.read('spec', project, given.spec);
}

export function todoCommands(
  services: Services,
): Pick<CommandHandlers, 'clarifyTodo' | 'clarifySelection' | 'openLinkedSpec'> {
  let underWay: Promise<void> | undefined;
  /** A double click on the lens starts one interview. */
  const once = (work: () => Promise<void>): Promise<void> =>
    underWay ? Promise.resolve() : (underWay = work().finally(() => (underWay = undefined)));
  return {
    clarifyTodo: (argument) => once(() => clarifyTodo(services, argument)),
    clarifySelection: () => once(() => clarifySelection(services)),
    openLinkedSpec: (argument) => openLinkedSpec(services, argument),
  };
}
