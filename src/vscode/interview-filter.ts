import * as vscode from 'vscode';
import { commandId, VIEW_IDS } from './contribution-ids';

/** The first row of a filtered Interviews view. */
export function filterRow(filter: string, shown: number, total: number): vscode.TreeItem {
  const row = new vscode.TreeItem(`Filter: ${filter}`);
  row.description = shown === 0 ? 'no match' : `${shown} of ${total}`;
  row.tooltip = 'Change the filter';
  row.contextValue = 'filter';
  row.iconPath = new vscode.ThemeIcon('filter-filled');
  row.accessibilityInformation = { label: `Filter: ${filter}, ${row.description}` };
  row.command = { command: commandId('filterInterviews'), title: row.tooltip };
  return row;
}

/** Filters as the user types. Enter moves to the list, and Escape puts the earlier filter back. */
export async function askForFilter(before: string, apply: (filter: string) => void): Promise<void> {
  const focusView = (): Thenable<unknown> =>
    vscode.commands.executeCommand(`${VIEW_IDS.interviews}.focus`);
  await focusView();
  const typed = await vscode.window.showInputBox({
    title: 'Filter Interviews',
    placeHolder: 'Words of the idea or its title',
    prompt: 'Leave it empty to see them all.',
    value: before,
    ignoreFocusOut: true,
    validateInput: (text) => {
      apply(text);
      return undefined;
    },
  });
  apply(typed ?? before);
  await focusView();
}
