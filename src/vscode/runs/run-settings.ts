import * as vscode from 'vscode';
import * as z from 'zod';
import { DEFAULT_MAX_ITERATIONS } from '../../workflows/runs/run-config';

const SECTION = 'deepInterview.run';

/** User settings only, so that no file in a workspace can name a program or spend an allowance. */
function userValue(key: string): unknown {
  return vscode.workspace.getConfiguration(SECTION).inspect(key)?.globalValue;
}

export function readCustomAgent(): string {
  return z.string().trim().catch('').parse(userValue('agentCommand'));
}

export async function saveCustomAgent(command: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration(SECTION);
  await settings.update('agentCommand', command, vscode.ConfigurationTarget.Global);
}

export function readMaxIterations(): number {
  return z.int().min(1).catch(DEFAULT_MAX_ITERATIONS).parse(userValue('maxIterations'));
}
