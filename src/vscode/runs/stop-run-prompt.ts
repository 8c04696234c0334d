import * as vscode from 'vscode';
import type { ProcedureSession } from '../procedures/procedure-session';

/** Resolves once the run's processes have ended. Throws a `CancellationError` if it is to go on. */
export async function confirmAndStopRun(procedure: ProcedureSession): Promise<void> {
  const { title } = procedure.view().detail;
  const detail = `“${title}” is under way. Stopping ends its processes and keeps the work so far.`;
  const answer = await vscode.window.showWarningMessage(
    'Stop the work in the panel first?',
    { modal: true, detail },
    'Stop and Continue',
  );
  if (!answer) throw new vscode.CancellationError();
  await procedure.act({ type: 'stop' });
}

/** Switching at once would cut the agent off in the middle of its turn. */
export function warnRunKeepsModel(): void {
  void vscode.window.showWarningMessage(
    'The work in the panel goes on with the model that it started with. To switch, stop and resume it.',
  );
}
