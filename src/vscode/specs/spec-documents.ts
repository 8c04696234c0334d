import * as vscode from 'vscode';
import { SPECS_FOLDER } from '../../common/omc-paths';

export const SPEC_SELECTOR: vscode.DocumentFilter = {
  scheme: 'file',
  pattern: `**/${SPECS_FOLDER}/**/*.md`,
};

export function isSpecDocument(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SPEC_SELECTOR, document) > 0;
}

/** Also reports the specs that are open already. This loads at activation, so it imports no more. */
export function onSpecOpened(listener: () => void): vscode.Disposable {
  if (vscode.workspace.textDocuments.some(isSpecDocument)) listener();
  return vscode.workspace.onDidOpenTextDocument((document) => {
    if (isSpecDocument(document)) listener();
  });
}
