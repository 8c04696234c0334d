import * as vscode from 'vscode';
import type { WebviewMessage } from '../../protocol';
import type { Desk } from '../desk';
import { runCommand } from '../run-command';

type LedgerMessage = Extract<
  WebviewMessage,
  { type: 'sketch' | 'change-item' | 'copy-deferred' | 'cold-read' }
>;

export async function handleLedgerMessage(desk: Desk, message: LedgerMessage): Promise<void> {
  const conductor = desk.current();
  switch (message.type) {
    case 'sketch':
      return conductor.sketch(message.itemId);
    case 'cold-read':
      return conductor.coldRead();
    case 'copy-deferred':
      return vscode.env.clipboard.writeText(conductor.view().colleagueMessage);
    case 'change-item': {
      const { itemId } = message;
      if (itemId === null) desk.setChanging(null);
      else await runCommand('changeAnswer', { interviewId: conductor.interview.id, itemId });
    }
  }
}
