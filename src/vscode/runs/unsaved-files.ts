import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import { listSome, plural } from '../../common/text-helpers';
import type { Project } from '../../workflows/project';
import { relativePathInside } from '../../workspace/relative-paths';

const SAVE = 'Save and Continue';

/** The commands, the judge and the agent read what is on disk. False when the user gives up. */
export async function offerToSaveFiles({ files }: Project): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.flatMap((document) => {
    const { isDirty, uri } = document;
    const name = isDirty && uri.scheme === 'file' && relativePathInside(files.root, uri.fsPath);
    return name ? [{ document, name }] : [];
  });
  if (unsaved.length === 0) return true;
  const names = listSome(unsaved.map(({ name }) => name));
  const answer = await vscode.window.showWarningMessage(
    `Save ${plural(unsaved.length, 'file')} first?`,
    { modal: true, detail: `Only what is saved is checked. Not saved: ${names}.` },
    SAVE,
    'Continue Without Saving',
  );
  if (answer !== SAVE) return answer !== undefined;
  for (const { document, name } of unsaved) {
    if (!(await document.save()) && document.isDirty)
      throw new ProblemError(
        'io-failed',
        `${name} could not be saved.`,
        'Save it, then try again.',
      );
  }
  return true;
}
