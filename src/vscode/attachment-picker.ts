import path from 'node:path';
import * as vscode from 'vscode';
import type { Attachment } from '../interview/attachments';
import { readAttachment } from '../workflows/interviews/attach-files';
import { Project } from '../workflows/project';

interface AttachmentChoice extends vscode.QuickPickItem {
  read: () => Promise<Attachment[]>;
}

type OpenFile = Pick<vscode.TextEditor, 'document' | 'selection'>;

const SCHEMES = ['file', 'untitled'];

function editorChoices(project: Project, { document, selection }: OpenFile): AttachmentChoice[] {
  const description = path.basename(document.fileName);
  const read = async (lines?: { first: number; last: number }): Promise<Attachment[]> => [
    await readAttachment(project, document.fileName, { unsaved: document.getText(), lines }),
  ];
  const first = selection.start.line + 1;
  const last = Math.max(first, selection.end.line + (selection.end.character === 0 ? 0 : 1));
  const selected = {
    label: 'The selection',
    description: `${description}, lines ${first} to ${last}`,
    read: () => read({ first, last }),
  };
  return [
    ...(selection.isEmpty ? [] : [selected]),
    { label: 'The open file', description, read: () => read() },
  ];
}

async function browse(project: Project): Promise<Attachment[]> {
  const files =
    (await vscode.window.showOpenDialog({ title: 'Attach Text Files', canSelectMany: true })) ?? [];
  return Promise.all(files.map(({ fsPath }) => readAttachment(project, fsPath)));
}

/** In a window that has just loaded or been restored, a file has a tab and no editor yet. */
async function fileInLastTab(): Promise<OpenFile | undefined> {
  const uri = vscode.window.tabGroups.activeTabGroup.tabs
    .flatMap(({ input }) => (input instanceof vscode.TabInputText ? [input.uri] : []))
    .findLast(({ scheme }) => SCHEMES.includes(scheme));
  const document =
    uri && (await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined));
  return document && { document, selection: new vscode.Selection(0, 0, 0, 0) };
}

/** `covered` is the editor that was in front before the panel took its place. */
export async function pickAttachments(
  project: Project,
  covered: vscode.TextEditor | undefined,
): Promise<Attachment[]> {
  const editor =
    [...vscode.window.visibleTextEditors, covered].find(
      (each) => each && !each.document.isClosed && SCHEMES.includes(each.document.uri.scheme),
    ) ?? (await fileInLastTab());
  if (!editor) return browse(project);
  const choices = [
    ...editorChoices(project, editor),
    { label: 'Other files…', read: () => browse(project) },
  ];
  const picked = await vscode.window.showQuickPick(choices, {
    title: 'Attach to the Idea',
    ignoreFocusOut: true,
  });
  return picked ? picked.read() : [];
}
