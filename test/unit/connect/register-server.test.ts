import { expect, test, vi } from 'vitest';
import { contributes } from '../../../package.json';

const folder = (name, scheme = 'file') => ({ name, uri: { scheme, fsPath: `/code/${name}` } });

/** Activates in an editor that has these APIs, and has not been trusted yet. */
async function untrustedEditor(apis) {
  const listeners = {};
  const on = (name) => (listener) => ((listeners[name] = listener), { dispose() {} });
  const workspace = {
    ...{ isTrusted: false, workspaceFolders: [folder('a'), folder('web', 'vfs')] },
    ...{ onDidGrantWorkspaceTrust: on('trust'), onDidChangeWorkspaceFolders: on('folders') },
  };
  const Disposable = { from: (...all) => ({ dispose: () => all.map((each) => each.dispose()) }) };
  const absent = { cursor: undefined, lm: {}, McpStdioServerDefinition: undefined };
  vi.resetModules();
  vi.doMock('vscode', () => ({ workspace, Disposable, ...absent, ...apis }));
  const { registerMcpServer } = await import('../../../src/vscode/agents/register-server');
  const subscriptions = [];
  const extension = { packageJSON: { version: '1.2.3' } };
  registerMcpServer({ subscriptions, extension, asAbsolutePath: (file) => `/extension/${file}` });
  return { listeners, workspace, subscriptions };
}

test('Cursor gets a server for each local folder, and only once it is trusted', async () => {
  const servers = new Map();
  const mcp = {
    registerServer: ({ name, server }) => servers.set(name, server),
    unregisterServer: (name) => servers.delete(name),
  };
  const { listeners, workspace, subscriptions } = await untrustedEditor({ cursor: { mcp } });
  expect(servers.size).toBe(0);
  listeners.trust();
  expect(Object.fromEntries(servers)).toEqual({
    'deep-interview': {
      command: process.execPath,
      args: ['/extension/dist/cli.js', 'mcp', '--cwd', '/code/a'],
      env: { ELECTRON_RUN_AS_NODE: '1' },
    },
  });
  workspace.workspaceFolders = [folder('b'), folder('c')];
  listeners.folders();
  expect([...servers.values()].map(({ args }) => args.at(-1))).toEqual(['/code/b', '/code/c']);
  for (const each of subscriptions) each.dispose();
  expect(servers.size).toBe(0);
});

test('VS Code gets the provider that the manifest declares, once it is trusted', async () => {
  const [register, Definition] = [vi.fn(), vi.fn()];
  const { listeners } = await untrustedEditor({
    lm: { registerMcpServerDefinitionProvider: register },
    McpStdioServerDefinition: Definition,
  });
  expect(register).not.toHaveBeenCalled();
  listeners.trust();
  const [[id, provider]] = register.mock.calls;
  expect(id).toBe(contributes.mcpServerDefinitionProviders[0].id);
  provider.provideMcpServerDefinitions();
  const args = ['/extension/dist/cli.js', 'mcp', '--cwd', '/code/a'];
  expect(Definition.mock.calls).toEqual([
    ['deep-interview', process.execPath, args, { ELECTRON_RUN_AS_NODE: '1' }, '1.2.3'],
  ]);
});

test('an editor with neither API gets nothing', async () => {
  const { listeners, subscriptions } = await untrustedEditor({});
  listeners.trust();
  expect(subscriptions).toHaveLength(1);
});
