import * as vscode from 'vscode';
import { SPECS_FOLDER } from '../../common/omc-paths';
import type { OmcWatcher } from '../omc-watcher';

/** A refined spec may be anywhere. A folder that is moved or deleted is reported without its files. */
const SPECS_AND_FOLDERS = '**/{specs,*.md,*.markdown,*.txt,*.yaml,*.yml}';

/** Calls back whenever a spec may have come or gone. This loads at activation. */
export function onSpecAddedOrRemoved(omc: OmcWatcher, listener: () => void): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(SPECS_AND_FOLDERS, false, true);
  watcher.onDidCreate(listener);
  watcher.onDidDelete(listener);
  return vscode.Disposable.from(
    watcher,
    omc.onChangeIn([SPECS_FOLDER], listener),
    // A watcher misses an excluded folder.
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) listener();
    }),
  );
}
