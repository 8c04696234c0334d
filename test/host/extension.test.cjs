/* global describe, it, before */
const assert = require('node:assert/strict');
const vscode = require('vscode');
const { name, publisher, contributes } = require('../../package.json');

describe('the extension', () => {
  const extension = vscode.extensions.getExtension(`${publisher}.${name}`);

  before(() => extension.activate());

  it('activates', () => {
    assert.equal(extension.isActive, true);
  });

  it('registers every command it declares', async () => {
    const registered = await vscode.commands.getCommands(true);
    const missing = contributes.commands.filter(({ command }) => !registered.includes(command));
    assert.deepEqual(missing, []);
  });

  it('gives every setting its declared default', () => {
    const settings = vscode.workspace.getConfiguration();
    for (const [key, declared] of Object.entries(contributes.configuration.properties)) {
      assert.equal(JSON.stringify(settings.get(key)), JSON.stringify(declared.default), key);
    }
  });
});
