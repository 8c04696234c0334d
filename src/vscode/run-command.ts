import * as vscode from 'vscode';
import { commandId, type CommandName } from './names';

/** The command shows its own errors. */
export async function runCommand(name: CommandName, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(commandId(name), ...args);
}
