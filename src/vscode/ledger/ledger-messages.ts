import * as vscode from 'vscode';
import type { WebviewMessage } from '../../protocol';
import type { ActiveSession } from '../active-session';
import { executeCommand } from '../execute-command';

type LedgerMessage = Extract<
  WebviewMessage,
  { type: 'sketch' | 'change-item' | 'copy-deferred' | 'cold-read' }
>;

export async function handleLedgerMessage(
  activeSession: ActiveSession,
  message: LedgerMessage,
): Promise<void> {
  const conductor = activeSession.current();
  switch (message.type) {
    case 'sketch':
      return conductor.sketch(message.itemId);
    case 'cold-read':
      return conductor.coldRead();
    case 'copy-deferred':
      return vscode.env.clipboard.writeText(conductor.view().colleagueMessage);
    case 'change-item': {
      const { itemId } = message;
      if (itemId === null) activeSession.setChanging(null);
      else await executeCommand('changeAnswer', { interviewId: conductor.interview.id, itemId });
    }
  }
}
