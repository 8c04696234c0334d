import * as vscode from 'vscode';

/**
 * What the manifest's conditions read. Nothing is looked up at activation, so the keys about
 * stored things name an absence: a command stays in the palette until it is known not to apply.
 */
type ContextKey =
  | 'noUnfinished'
  | 'noFinished'
  | 'noSpecs'
  | 'noRun'
  | 'noKeys'
  | 'hasSent'
  | 'hasProceeded'
  | 'isFiltered';

export function setContextKey(key: ContextKey, value: boolean): void {
  void vscode.commands.executeCommand('setContext', `deepInterview.${key}`, value);
}
