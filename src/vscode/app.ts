import * as vscode from 'vscode';
import {
  DRAFTS_FOLDER,
  OMC_STATE_FOLDER,
  PLANS_FOLDER,
  REPORTS_FOLDER,
  SPECS_FOLDER,
} from '../common/omc-paths';
import { withRequestLog } from '../models/request-log';
import { panelStateSchema, type WebviewMessage } from '../protocol';
import { refreshServerCopy } from '../workflows/connect/server-copy';
import type { FrontEnd } from '../workflows/front-end';
import { SessionRegistry } from '../workflows/session-registry';
import { ActiveSession, type EditorSession } from './active-session';
import { AgentInbox } from './agents/agent-inbox';
import { bundledProgram, extensionVersion } from './agents/register-server';
import type { QuickResult } from './api';
import { watchCitations } from './citation-watcher';
import { handleClarifyRequest } from './clarify-api';
import { showClaritySidebar } from './clarity-sidebar';
import { createCommandHandlers } from './command-handlers';
import type { CommandName } from './contribution-ids';
import { DecisionTree } from './decisions/decision-tree';
import { DocumentOpener, isPanelTab, saveDocument, unsavedText } from './document-opener';
import { HandoffController } from './handoff/handoff-controller';
import { watchNextSteps } from './handoff/next-steps-watcher';
import { TargetPicker } from './handoff/target-picker';
import { InterviewPanel } from './interview-panel';
import { InterviewTree } from './interview-tree';
import { registerItemHover } from './ledger/item-hover';
import { SpecDiagnostics } from './lint/spec-diagnostics';
import { routeWebviewMessage } from './message-router';
import { watchFirstRunOffers } from './models/first-run-offers';
import { ModelSelection } from './models/model-selection';
import type { OmcWatcher } from './omc-watcher';
import { OutputLog } from './output-log';
import { watchPaletteVisibility } from './palette-visibility';
import { restoreProcedure } from './procedures/restore-procedure';
import { ProjectRegistry } from './project-registry';
import { RunApprovals } from './runs/run-approvals';
import { showRunStatus } from './runs/run-status-bar';
import { SentRequests } from './sent-requests';
import { watchSpecWritten } from './spec-written-watcher';
import { watchMissingSpecs } from './specs/missing-spec';
import { watchTodoLink } from './todos/link-todo';

export interface App {
  tree: InterviewTree;
  decisions: DecisionTree;
  run(name: CommandName, args: unknown[]): Promise<unknown>;
  clarify(request: unknown): Promise<QuickResult>;
  restorePanel(panel: vscode.WebviewPanel, memory: unknown): Promise<void>;
  showClarity(view: vscode.WebviewView): void;
  /** An agent's server has marked itself present. */
  attendAgents(): void;
  refreshServerCopy(): Promise<void>;
  close(): Promise<void>;
}

/** Interviews also change in other windows and in the terminal. */
function watchState(omc: OmcWatcher, onChange: () => void): vscode.Disposable {
  const watcher = omc.onChangeIn([OMC_STATE_FOLDER], ({ path }) => {
    if (path.endsWith('.json')) onChange();
  });
  return vscode.Disposable.from(watcher, vscode.workspace.onDidChangeWorkspaceFolders(onChange));
}

/** Assembles the editor's front end. */
export function createApp(context: vscode.ExtensionContext, omc: OmcWatcher): App {
  const { extensionUri } = context;
  const models = new ModelSelection(context.secrets);
  const log = new OutputLog((text) => models.keys.mask(text));
  const projects = new ProjectRegistry(context.globalStorageUri);
  const documents = new DocumentOpener();
  const sent = new SentRequests();
  const install = {
    program: bundledProgram(context),
    version: extensionVersion(context),
    storage: context.globalStorageUri.fsPath,
  };
  const frontEnd: FrontEnd = {
    serverProgram: install.program,
    async models() {
      const source = await models.source();
      return source && withRequestLog(source, sent.add);
    },
    unsavedText,
    saveDocument,
    askForProject: () => projects.chooseForSpec(),
    log: (error) => {
      log.error(error);
    },
  };
  const sessions = new SessionRegistry<EditorSession>();
  const activeSession = new ActiveSession(sessions, projects, frontEnd, models);
  const tree = new InterviewTree(activeSession, projects);
  const decisions = new DecisionTree(projects, omc);
  const handle = (message: WebviewMessage): Promise<void> =>
    routeWebviewMessage({ activeSession, documents, models, handoffs }, message);
  const panel = new InterviewPanel({ extensionUri, activeSession, log, handle });
  const services = { activeSession, panel, projects, models, documents, frontEnd, sent, log };
  const handoffs: HandoffController = new HandoffController(
    services,
    new TargetPicker(context.globalState),
  );
  const inbox = new AgentInbox(services);
  const checks = new SpecDiagnostics(projects, log);
  const approvals = new RunApprovals(context.workspaceState);
  const commands = createCommandHandlers({
    ...services,
    tree,
    handoffs,
    checks,
    approvals,
    install,
  });

  context.subscriptions.push(
    ...[log, models, documents, sent, activeSession, panel, tree, decisions, checks],
    watchPaletteVisibility(projects, tree, models, log),
    registerItemHover(projects),
    watchSpecWritten(activeSession, documents, handoffs, log),
    watchMissingSpecs(activeSession, tree, omc, log),
    inbox,
    watchNextSteps(activeSession, omc, log),
    watchFirstRunOffers(activeSession, models, log),
    watchCitations(activeSession, log),
    watchTodoLink(activeSession, log),
    showRunStatus(activeSession, panel, log),
    // Settings change one at a time. If they stay incomplete, the next call says so in the panel.
    models.onDidChange(() => activeSession.modelChanged().catch(frontEnd.log)),
    activeSession.onDidChange(() => {
      tree.refresh();
    }),
    // A spec's row names the column that it opens in, which moves with the panel.
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if ([...opened, ...closed].some(isPanelTab)) tree.refresh();
    }),
    omc.onChangeIn([SPECS_FOLDER, PLANS_FOLDER, DRAFTS_FOLDER, REPORTS_FOLDER], () => {
      tree.refresh();
    }),
    watchState(omc, () => {
      tree.refresh();
      activeSession.conductor?.refresh().catch(frontEnd.log);
    }),
  );

  return {
    tree,
    decisions,
    run: (name, [argument]) => log.guard(() => commands[name](argument)),
    clarify: (request) => handleClarifyRequest({ activeSession, panel, projects }, request),
    async restorePanel(restored, memory) {
      // The editor restores a hidden panel only when it is looked at, perhaps after a newer one.
      if (panel.isOpen) {
        restored.dispose();
        panel.reveal();
        return;
      }
      if (activeSession.running()) {
        panel.adopt(restored);
        return;
      }
      const { interviewId: id, procedure } = panelStateSchema.safeParse(memory).data ?? {};
      const opened = id
        ? await log.guard(() => activeSession.open(id))
        : procedure && restoreProcedure(activeSession, projects, procedure);
      if (!opened) await log.guard(() => activeSession.showStart(projects.first()));
      panel.adopt(restored);
    },
    attendAgents: () => {
      inbox.check();
    },
    refreshServerCopy: () => log.guard(() => refreshServerCopy(install)),
    close: () => sessions.closeAll(),
    showClarity(view) {
      showClaritySidebar(
        view,
        extensionUri,
        activeSession,
        (message) => void log.guard(() => handle(message)),
      );
    },
  };
}
