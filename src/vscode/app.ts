import * as vscode from 'vscode';
import { OMC_GLOBS } from '../common/omc-paths';
import { recording } from '../models/recording';
import { panelMemorySchema, type WebviewMessage } from '../protocol';
import type { FrontEnd } from '../workflows/front-end';
import { SessionRegistry } from '../workflows/session-registry';
import type { QuickResult } from './api';
import { watchCitations } from './citations';
import { clarify } from './clarify';
import { showClarity } from './clarity';
import { createCommands } from './commands';
import { Desk, type EditorSession } from './desk';
import { Documents, isPanel, unsavedText } from './documents';
import { watchFiles } from './file-changes';
import { followThrough } from './follow-through';
import { Handoffs } from './handoff/handoffs';
import { watchProspects } from './handoff/prospects';
import { Targets } from './handoff/targets';
import { traceOnHover } from './ledger/hover';
import { SpecChecks } from './lint/checks';
import { Log } from './log';
import { handleMessage } from './messages';
import { ModelChoice } from './models/choice';
import type { CommandName } from './names';
import { trimPalette } from './palette';
import { Panel } from './panel';
import { restoreProcedure } from './procedures/restore';
import { Projects } from './projects';
import { Approvals } from './runs/approvals';
import { showRunStatus } from './runs/status';
import { SentRequests } from './sent';
import { watchLink } from './todos/linking';
import { InterviewTree } from './tree';

export interface App {
  tree: InterviewTree;
  run(name: CommandName, args: unknown[]): Promise<unknown>;
  clarify(request: unknown): Promise<QuickResult>;
  restorePanel(panel: vscode.WebviewPanel, memory: unknown): Promise<void>;
  showClarity(view: vscode.WebviewView): void;
  close(): Promise<void>;
}

/** Interviews also change in other windows and in the terminal. */
function watchState(onChange: () => void): vscode.Disposable {
  const watcher = watchFiles(OMC_GLOBS.state, onChange);
  return vscode.Disposable.from(watcher, vscode.workspace.onDidChangeWorkspaceFolders(onChange));
}

/** Assembles the editor's front end. */
export function createApp(context: vscode.ExtensionContext): App {
  const { extensionUri } = context;
  const models = new ModelChoice(context.secrets);
  const log = new Log((text) => models.keys.mask(text));
  const projects = new Projects(context.globalStorageUri);
  const documents = new Documents();
  const sent = new SentRequests();
  const frontEnd: FrontEnd = {
    async models() {
      const source = await models.source();
      return source && recording(source, sent.add);
    },
    unsavedText,
    askForProject: () => projects.chooseForSpec(),
    log: (error) => {
      log.error(error);
    },
  };
  const sessions = new SessionRegistry<EditorSession>();
  const desk = new Desk(sessions, projects, frontEnd, models);
  const tree = new InterviewTree(desk, projects);
  const handle = (message: WebviewMessage): Promise<void> =>
    handleMessage({ desk, documents, models, handoffs }, message);
  const panel = new Panel({ extensionUri, desk, log, handle });
  const parts = { desk, panel, projects, models, documents, frontEnd, sent, log };
  const handoffs: Handoffs = new Handoffs(parts, new Targets(context.globalState));
  const checks = new SpecChecks(projects, log);
  const approvals = new Approvals(context.workspaceState);
  const commands = createCommands({ ...parts, handoffs, checks, approvals });

  context.subscriptions.push(
    ...[log, models, documents, sent, desk, panel, tree, checks],
    trimPalette(projects, tree, models, log),
    traceOnHover(projects),
    followThrough(desk, documents, handoffs, log),
    watchProspects(desk, log),
    watchCitations(desk, log),
    watchLink(desk, log),
    showRunStatus(desk, panel, log),
    // Settings change one at a time. If they stay incomplete, the next call says so in the panel.
    models.onDidChange(() => desk.modelChanged().catch(frontEnd.log)),
    desk.onDidChange(() => {
      tree.refresh();
    }),
    // A spec's row names the column that it opens in, which moves with the panel.
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if ([...opened, ...closed].some(isPanel)) tree.refresh();
    }),
    watchFiles(OMC_GLOBS.documents, () => {
      tree.refresh();
    }),
    watchFiles(OMC_GLOBS.reports, () => {
      tree.refresh();
    }),
    watchState(() => {
      tree.refresh();
      desk.conductor?.refresh().catch(frontEnd.log);
    }),
  );

  return {
    tree,
    run: (name, [argument]) => log.guard(() => commands[name](argument)),
    clarify: (request) => clarify({ desk, panel, projects }, request),
    async restorePanel(restored, memory) {
      // The editor restores a hidden panel only when it is looked at, perhaps after a newer one.
      if (panel.isOpen) {
        restored.dispose();
        panel.reveal();
        return;
      }
      if (desk.running()) {
        panel.adopt(restored);
        return;
      }
      const { interviewId: id, procedure } = panelMemorySchema.safeParse(memory).data ?? {};
      const opened = id
        ? await log.guard(() => desk.open(id))
        : procedure && restoreProcedure(desk, projects, procedure);
      if (!opened) await log.guard(() => desk.showStart(projects.first()));
      panel.adopt(restored);
    },
    close: () => sessions.closeAll(),
    showClarity(view) {
      showClarity(view, extensionUri, desk, (message) => void log.guard(() => handle(message)));
    },
  };
}
