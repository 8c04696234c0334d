import * as vscode from 'vscode';
import { plural } from '../../common/text-helpers';
import {
  listExportFormats,
  filesToOverwrite,
  planExport,
  writeExport,
  type ExportFile,
  type ExportPlan,
} from '../../workflows/export-spec';
import type { Project } from '../../workflows/project';
import { type DocumentOpener, saveDocument, unsavedText } from '../document-opener';
import type { SpecFile } from './spec-files';

const OPEN_FILES = { unsavedText, saveDocument };

function describeFileChange({ text, existing, isUnsaved }: ExportFile): string {
  if (existing === undefined) return 'new';
  if (existing === text) return 'unchanged';
  return `replaces the existing file${isUnsaved ? ', and your unsaved changes to it' : ''}`;
}

function preview(documents: DocumentOpener, project: Project, file: ExportFile): Promise<void> {
  return file.existing === undefined || file.existing === file.text
    ? documents.showUnwritten(file.path, file.text)
    : documents.compare(project, file.path, file.text, 'Export');
}

/** Shows each file that the user picks, until they choose to write or give up. */
async function review(
  documents: DocumentOpener,
  project: Project,
  { files }: ExportPlan,
  title: string,
): Promise<boolean> {
  const items: (vscode.QuickPickItem & { file?: ExportFile })[] = [
    { label: `$(check) Write ${plural(files.length, 'file')}` },
    { label: 'Pick one to read it first', kind: vscode.QuickPickItemKind.Separator },
    ...files.map((file) => ({
      label: `$(file) ${file.path}`,
      detail: describeFileChange(file),
      file,
    })),
  ];
  const options = { title, placeHolder: 'Nothing is written yet', ignoreFocusOut: true };
  for (let shown = files[0]; shown;) {
    await preview(documents, project, shown);
    const picked = await vscode.window.showQuickPick(items, options);
    if (!picked) return false;
    shown = picked.file;
  }
  return true;
}

/** A dialog, because a quick pick would cut the list of what is left out short. */
async function confirmLosses(plan: ExportPlan): Promise<boolean> {
  const lost = filesToOverwrite(plan).map(({ path, isUnsaved }) =>
    isUnsaved ? `${path} has unsaved changes, which are lost too.` : path,
  );
  if (lost.length === 0 && plan.notes.length === 0) return true;
  const [question, answer] =
    lost.length > 0
      ? [`Replace ${plural(lost.length, 'existing file')}?`, 'Replace']
      : ['Write the export?', 'Write'];
  const options = { modal: true, detail: [lost.join('\n'), ...plan.notes].join('\n\n').trim() };
  return (await vscode.window.showWarningMessage(question, options, answer)) !== undefined;
}

export async function exportSpec(
  documents: DocumentOpener,
  { project, path }: SpecFile,
): Promise<void> {
  const formats = (await listExportFormats(project)).map((format) => ({
    ...format,
    description: format.isUsed ? 'used in this workspace' : '',
  }));
  const format = await vscode.window.showQuickPick(formats, {
    title: 'Export a Spec',
    placeHolder: 'To which format?',
    ignoreFocusOut: true,
  });
  if (!format) return;
  const plan = await planExport(project, path, format.id, OPEN_FILES);
  const isAgreed =
    (await review(documents, project, plan, `Export to ${format.label}`)) &&
    (await confirmLosses(plan));
  await documents.closePreviews();
  if (!isAgreed) return;
  const [first] = await writeExport(project, plan, OPEN_FILES);
  if (first) await documents.show(project, first, { preview: false });
}
