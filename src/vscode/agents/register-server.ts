import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import {
  SERVER_COPY,
  SERVER_NAME,
  type ServerCommand,
  serverCommand,
} from '../../workflows/connect/server-command';

// Activation loads this file, so it imports nothing large.

/** As in the manifest's `mcpServerDefinitionProviders`. */
const PROVIDER_ID = 'deepInterview.server';

/** What VS Code has from 1.101, and what Cursor has. The types of our oldest editor know neither. */
interface McpApis {
  McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => object;
  lm?: {
    registerMcpServerDefinitionProvider?(
      id: string,
      provider: {
        onDidChangeMcpServerDefinitions: vscode.Event<unknown>;
        provideMcpServerDefinitions(): object[];
      },
    ): vscode.Disposable;
  };
  cursor?: {
    mcp?: {
      registerServer(config: { name: string; server: ServerCommand }): void;
      unregisterServer(name: string): void;
    };
  };
}

export function extensionVersion({ extension }: vscode.ExtensionContext): string {
  return (extension.packageJSON as { version: string }).version;
}

export function bundledProgram(context: vscode.ExtensionContext): string {
  return context.asAbsolutePath('dist/cli.js');
}

/** A server serves one folder, so each folder has its own. */
function folderServers(program: string): { name: string; server: ServerCommand }[] {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const local = folders.filter(({ uri }) => uri.scheme === 'file');
  return local.map(({ name, uri }, index) => ({
    name: index === 0 ? SERVER_NAME : `${SERVER_NAME}-${index + 1}-${name.replace(/\W+/g, '-')}`,
    server: serverCommand(program, uri.fsPath),
  }));
}

function registerWithCursor(
  mcp: NonNullable<NonNullable<McpApis['cursor']>['mcp']>,
  program: string,
): vscode.Disposable {
  let servers: ReturnType<typeof folderServers> = [];
  const replace = (next: typeof servers): void => {
    for (const { name } of servers) mcp.unregisterServer(name);
    for (const each of (servers = next)) mcp.registerServer(each);
  };
  const update = (): void => {
    replace(folderServers(program));
  };
  update();
  return vscode.Disposable.from(vscode.workspace.onDidChangeWorkspaceFolders(update), {
    dispose() {
      replace([]);
    },
  });
}

function register(context: vscode.ExtensionContext): vscode.Disposable | undefined {
  const { cursor, lm, McpStdioServerDefinition: Definition } = vscode as McpApis;
  const program = bundledProgram(context);
  if (cursor?.mcp) return registerWithCursor(cursor.mcp, program);
  if (!Definition) return undefined;
  return lm?.registerMcpServerDefinitionProvider?.(PROVIDER_ID, {
    onDidChangeMcpServerDefinitions: vscode.workspace.onDidChangeWorkspaceFolders,
    provideMcpServerDefinitions: () =>
      folderServers(program).map(
        ({ name, server: { command, args, env } }) =>
          new Definition(name, command, args, env, extensionVersion(context)),
      ),
  });
}

/** Offers the MCP server to the editor's own agent, once the workspace is trusted. */
export function registerMcpServer(context: vscode.ExtensionContext): void {
  const offer = (): void => {
    const registration = register(context);
    if (registration) context.subscriptions.push(registration);
  };
  if (vscode.workspace.isTrusted) offer();
  else context.subscriptions.push(vscode.workspace.onDidGrantWorkspaceTrust(offer));
}

/** False where no agent was ever connected, so that nothing more is loaded. */
export function isServerCopyOutdated(context: vscode.ExtensionContext): Promise<boolean> {
  return readFile(path.join(context.globalStorageUri.fsPath, SERVER_COPY.version), 'utf8').then(
    (version) => version !== extensionVersion(context),
    () => false,
  );
}
