import * as vscode from 'vscode';
import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import type { Documents } from './documents';
import type { Handoffs } from './handoff/handoffs';
import { handleSpecMessage } from './handoff/messages';
import { handleLedgerMessage } from './ledger/messages';
import type { ModelChoice } from './models/choice';
import { VIEWS } from './names';
import { runCommand } from './run-command';
import { handleRunMessage } from './runs/messages';
import { steer } from './steering';
import { linkTodo } from './todos/linking';

interface Parts {
  desk: Desk;
  documents: Documents;
  models: ModelChoice;
  handoffs: Handoffs;
}

/** What each message from the panel or the sidebar does. */
export async function handleMessage(parts: Parts, message: WebviewMessage): Promise<void> {
  const { desk, documents, models } = parts;
  switch (message.type) {
    case 'ready':
      return;
    case 'new':
      return runCommand('start');
    case 'open':
      return runCommand('resume', message.id);
    case 'select-model':
      return runCommand('selectModel');
    case 'show-sent':
      return runCommand('showSent');
    case 'use-builtin':
      return models.useBuiltin();
    case 'begin': {
      const { idea, style, answering } = message;
      await desk.begin({ idea, style, answering });
      await vscode.commands.executeCommand(`${VIEWS.clarity}.focus`, { preserveFocus: true });
      return;
    }
    case 'act':
    case 'cancel':
    case 'retry':
      return steer(desk, message);
    case 'explain':
      return desk.current().explain(message.itemId);
    case 'sketch':
    case 'change-item':
    case 'copy-deferred':
    case 'cold-read':
      return handleLedgerMessage(desk, message);
    case 'reopen':
      return desk.current().reopen();
    case 'open-spec':
    case 'open-plan':
    case 'proceed':
    case 'export':
      return handleSpecMessage(parts, message);
    case 'open-result':
    case 'follow-run':
      return handleRunMessage(desk, documents, message);
    case 'open-citation':
      return documents.showCitation((desk.session ?? desk.current()).project, message.citation);
    case 'open-related': {
      const { project, interview } = desk.current();
      const isRelated = interview.context?.files.includes(message.path);
      return isRelated ? documents.show(project, message.path) : undefined;
    }
    case 'link-todo':
      return linkTodo(desk.current(), documents);
  }
}
