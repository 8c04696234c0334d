import * as vscode from 'vscode';
import type { WebviewMessage } from '../protocol';
import type { ActiveSession } from './active-session';
import { VIEW_IDS } from './contribution-ids';
import type { DocumentOpener } from './document-opener';
import { executeCommand } from './execute-command';
import type { HandoffController } from './handoff/handoff-controller';
import { handleSpecMessage } from './handoff/spec-messages';
import { handleLedgerMessage } from './ledger/ledger-messages';
import { offerFindingEdit } from './lint/lint-quick-fix';
import { listFirstRunOffers } from './models/first-run-offers';
import { showModelPicker } from './models/model-picker';
import type { ModelSelection } from './models/model-selection';
import { hasModel } from './models/model-settings';
import { handleRunMessage } from './runs/run-messages';
import { routeSessionMessage } from './session-message-router';
import { writeSpecAgain } from './specs/missing-spec';
import { linkTodo } from './todos/link-todo';

interface Services {
  activeSession: ActiveSession;
  documents: DocumentOpener;
  models: ModelSelection;
  handoffs: HandoffController;
}

/** What each message from the panel or the sidebar does. */
export async function routeWebviewMessage(
  services: Services,
  message: WebviewMessage,
): Promise<void> {
  const { activeSession, documents, models } = services;
  switch (message.type) {
    case 'ready':
      return;
    case 'new':
      return executeCommand('start');
    case 'open':
      return executeCommand('resume', message.id);
    case 'select-model':
      return executeCommand('selectModel');
    case 'show-sent':
      return executeCommand('showSent');
    case 'use-builtin':
      return activeSession.current().fallBackToBuiltin();
    case 'take-offer':
      return (await listFirstRunOffers(models)).find(({ id }) => id === message.id)?.take();
    case 'read-with-model': {
      const conductor = activeSession.current();
      if (!hasModel()) await showModelPicker(models);
      return hasModel() ? conductor.reopen() : undefined;
    }
    case 'attach':
      return activeSession.attach();
    case 'detach':
      activeSession.detach(message.index);
      return;
    case 'begin': {
      const { idea, style, answering } = message;
      await activeSession.begin({ idea, style, answering });
      await vscode.commands.executeCommand(`${VIEW_IDS.clarity}.focus`, { preserveFocus: true });
      return;
    }
    case 'act':
    case 'cancel':
    case 'retry':
      return routeSessionMessage(activeSession, message);

    case 'sketch':
    case 'change-item':
    case 'copy-deferred':
    case 'cold-read':
      return handleLedgerMessage(activeSession, message);
    case 'reopen':
      return activeSession.current().reopen();
    case 'write-spec-again':
      return writeSpecAgain(activeSession.current(), documents);
    case 'open-spec':
    case 'open-plan':
    case 'proceed':
    case 'export':
      return handleSpecMessage(services, message);
    case 'open-result':
    case 'follow-run':
      return handleRunMessage(activeSession, documents, message);
    case 'open-citation':
      return documents.showCitation(
        (activeSession.session ?? activeSession.current()).project,
        message.citation,
      );
    case 'open-related': {
      const { project, interview } = activeSession.current();
      const isRelated = interview.context?.files.includes(message.path);
      return isRelated ? documents.show(project, message.path) : undefined;
    }
    case 'apply-fix':
      return offerFindingEdit(activeSession.current().interview);
    case 'link-todo':
      return linkTodo(activeSession.current(), documents);
  }
}
