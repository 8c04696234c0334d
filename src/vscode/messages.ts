import * as vscode from 'vscode';
import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import type { Documents } from './documents';
import type { ModelChoice } from './models/choice';
import { commandId, VIEWS, type CommandName } from './names';
import { linkTodo } from './todos/linking';

interface Parts {
  desk: Desk;
  documents: Documents;
  models: ModelChoice;
}

async function run(name: CommandName, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(commandId(name), ...args);
}

/** What each message from the panel or the sidebar does. */
export async function handleMessage(parts: Parts, message: WebviewMessage): Promise<void> {
  const { desk, documents, models } = parts;
  switch (message.type) {
    case 'ready':
      return;
    case 'new':
      return run('start');
    case 'open':
      return run('resume', message.id);
    case 'select-model':
      return run('selectModel');
    case 'show-sent':
      return run('showSent');
    case 'use-builtin':
      return models.useBuiltin();
    case 'begin':
      await desk.begin(message.idea, message.style);
      await vscode.commands.executeCommand(`${VIEWS.clarity}.focus`, { preserveFocus: true });
      return;
    case 'act':
      return desk.current().act(message.action);
    case 'explain':
      return desk.current().explain(message.itemId);
    case 'cancel':
      desk.current().cancel();
      return;
    case 'retry':
      desk.current().retry();
      return;
    case 'reopen':
      return desk.current().reopen();
    case 'open-spec': {
      const { project, interview } = desk.current();
      return interview.spec ? documents.show(project, interview.spec.path) : undefined;
    }
    case 'open-citation':
      return documents.showCitation(desk.current().project, message.citation);
    case 'open-related': {
      const { project, interview } = desk.current();
      const isRelated = interview.context?.files.includes(message.path);
      return isRelated ? documents.show(project, message.path) : undefined;
    }
    case 'link-todo':
      return linkTodo(desk.current(), documents);
  }
}
