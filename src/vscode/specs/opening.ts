import * as vscode from 'vscode';
import { OMC_GLOBS } from '../../common/omc-paths';

export const SPECS: vscode.DocumentFilter = { scheme: 'file', pattern: OMC_GLOBS.specs };

export function isSpec(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SPECS, document) > 0;
}

/** Also reports the specs that are open already. This loads at activation, so it imports no more. */
export function onSpecOpened(listener: () => void): vscode.Disposable {
  if (vscode.workspace.textDocuments.some(isSpec)) listener();
  return vscode.workspace.onDidOpenTextDocument((document) => {
    if (isSpec(document)) listener();
  });
}
