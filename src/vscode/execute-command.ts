import * as vscode from 'vscode';
import { commandId, type CommandName } from './contribution-ids';

/** The command shows its own errors. */
export async function executeCommand(name: CommandName, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(commandId(name), ...args);
}
