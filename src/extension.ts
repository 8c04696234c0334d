import * as vscode from 'vscode';
import { PRESENCE_FOLDER } from './common/omc-paths';
import { isServerCopyOutdated, registerMcpServer } from './vscode/agents/register-server';
import type { DeepInterviewApi, QuickResult } from './vscode/api';
import type { App } from './vscode/app';
import { COMMAND_NAMES, commandId, PANEL_TYPE, VIEW_IDS } from './vscode/contribution-ids';
import { onSpecOpened } from './vscode/specs/spec-documents';
import { registerTodoLens } from './vscode/todos/todo-code-lens';
import { OmcWatcher } from './vscode/omc-watcher';

let loading: Promise<App> | undefined;

interface Tree {
  onDidChange: vscode.Event<void>;
  children(parent: vscode.TreeItem | undefined): Promise<vscode.TreeItem[]>;
}

/** `load` is first called when the view is shown. */
function registerTree(id: string, load: () => Promise<Tree>): vscode.Disposable {
  const changed = new vscode.EventEmitter<undefined>();
  let isWatched = false;
  const registration = vscode.window.registerTreeDataProvider<vscode.TreeItem>(id, {
    onDidChangeTreeData: changed.event,
    getTreeItem: (item) => item,
    getChildren: async (parent) => {
      const tree = await load();
      if (!isWatched)
        tree.onDidChange(() => {
          changed.fire(undefined);
        });
      isWatched = true;
      return tree.children(parent);
    },
  });
  return vscode.Disposable.from(changed, registration);
}

/** Registers the commands, views and providers. The application itself loads on first use. */
export function activate(context: vscode.ExtensionContext): DeepInterviewApi {
  const omc = new OmcWatcher();
  const app = (): Promise<App> =>
    (loading ??= import('./vscode/app').then(({ createApp }) => createApp(context, omc)));
  const clarify = async (request: unknown): Promise<QuickResult> => (await app()).clarify(request);

  context.subscriptions.push(
    registerTodoLens(omc),
    onSpecOpened(() => void app()),
    omc,
    omc.onChangeIn([PRESENCE_FOLDER], ({ path }) => {
      if (path.endsWith('.agent')) void app().then((loaded) => loaded.attendAgents());
    }),
    vscode.commands.registerCommand(commandId('clarify'), clarify),
    ...COMMAND_NAMES.map((name) =>
      vscode.commands.registerCommand(commandId(name), async (...args: unknown[]) =>
        (await app()).run(name, args),
      ),
    ),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: async (panel, memory: unknown) =>
        (await app()).restorePanel(panel, memory),
    }),
    vscode.window.registerWebviewViewProvider(VIEW_IDS.clarity, {
      resolveWebviewView: async (view) => {
        (await app()).showClarity(view);
      },
    }),
    registerTree(VIEW_IDS.interviews, async () => (await app()).tree),
    registerTree(VIEW_IDS.decisions, async () => (await app()).decisions),
  );
  registerMcpServer(context);
  void isServerCopyOutdated(context).then(async (isOutdated) => {
    if (isOutdated) await (await app()).refreshServerCopy();
  });
  return { clarify };
}

/** The editor waits a few seconds for this, in which a run ends its processes and saves its state. */
export async function deactivate(): Promise<void> {
  await (await loading)?.close();
}
