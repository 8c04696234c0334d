import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import { findTodoInterview } from '../../workflows/interviews/find-todo-interview';
import { listInterviews } from '../../workflows/interviews/open-interview';
import { formatSpecLink } from '../../workspace/todos/spec-link';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import type { CommandHandlers } from '../contribution-ids';
import type { InterviewPanel } from '../interview-panel';
import type { ProjectRegistry } from '../project-registry';
import { writeSpecAgain } from '../specs/missing-spec';
import { nearestTodo, todosInRange, findDocumentTodos } from './document-todos';
import { checkReadable, ensureSaved, ideaFromSelection, ideaFromTodo } from './idea-from-editor';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  documents: DocumentOpener;
}

const WRITE_AGAIN = 'Write It Again';
const CLARIFY_ANEW = 'Clarify Anew';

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

async function clarifyTodo(
  services: Services,
  argument: unknown,
  exceptSpec?: string,
): Promise<void> {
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
  const begun = await findTodoInterview(project, pointed.origin, {
    isUnique: alike.length === 1,
    exceptSpec,
  });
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

function askAboutMissingSpec(spec: string, hasInterview: boolean): Thenable<string | undefined> {
  const detail = hasInterview
    ? `${spec} is gone. Its interview is kept, so it can be written again from your answers.`
    : `${spec} is gone, and its interview is not in this folder. Restore it, or answer the questions anew.`;
  const choices = hasInterview ? [WRITE_AGAIN, CLARIFY_ANEW] : [CLARIFY_ANEW];
  return vscode.window.showWarningMessage(
    'The spec is missing',
    { modal: true, detail },
    ...choices,
  );
}

async function openLinkedSpec(services: Services, argument: unknown): Promise<void> {
  const { activeSession, panel, projects, documents } = services;
  const given = linkSchema.safeParse(argument).data;
  const project = given && projects.containing(vscode.Uri.parse(given.file));
  if (!project) throw noTodo();
  const { spec } = given;
  if (!(await project.files.isAbsent(spec))) return documents.read('spec', project, spec);
  const writer = (await listInterviews(project)).interviews.find((each) => each.spec === spec);
  const choice = await askAboutMissingSpec(spec, writer !== undefined);
  if (choice === CLARIFY_ANEW) return clarifyTodo(services, argument, spec);
  if (choice !== WRITE_AGAIN || !writer) return;
  const conductor = await activeSession.open(writer.id);
  panel.revealBeside();
  // One that was reopened writes its spec when it ends.
  if (writer.state === 'finished') await writeSpecAgain(conductor, documents);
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
