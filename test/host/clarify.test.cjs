/* global describe, it, before, afterEach */
const assert = require('node:assert/strict');
const vscode = require('vscode');
const { name, publisher } = require('../../package.json');
const { until } = require('./until.cjs');

const { executeCommand } = vscode.commands;
const MODES = [{ id: 'release', facts: [{ id: 'audience', description: 'Who reads the notes' }] }];
const STOPPED = {
  mode: 'release',
  facts: {},
  delegated: [],
  unmet: ['audience'],
  firstPrincipleAsked: false,
  ending: 'stopped',
};

const panelTitled = (title) =>
  until(`a panel titled ${title}`, () =>
    vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).find(({ label }) => label === title),
  );

describe('clarify', () => {
  let api;

  before(async () => {
    api = await vscode.extensions.getExtension(`${publisher}.${name}`).activate();
  });

  afterEach(() => executeCommand('workbench.action.closeAllEditors'));

  it('rejects a request that is not valid, and names the fault', async () => {
    await assert.rejects(api.clarify(), /not valid/);
    await assert.rejects(api.clarify({ intent: ' ' }), /no idea/);
    const modes = [{ id: 'release', facts: [] }];
    await assert.rejects(api.clarify({ intent: 'Notes', modes }), /modes\[0\]\.facts/);
    await assert.rejects(async () => executeCommand('deepInterview.clarify', {}), /at intent/);
  });

  it('returns the facts of a complete intent, and writes no spec', async () => {
    const intent = 'Who reads the notes: the partners who call our API';
    const result = await executeCommand('deepInterview.clarify', { intent, modes: MODES });
    assert.equal(result.ending, 'converged');
    assert.match(result.facts.audience, /the partners who call our API/i);
    assert.deepEqual(await vscode.workspace.findFiles('.omc/specs/*'), []);
  });

  it('settles when the panel is closed', async () => {
    const result = api.clarify({ intent: 'Announce version two', modes: MODES });
    await vscode.window.tabGroups.close(await panelTitled('Announce version two'));
    assert.deepEqual(await result, STOPPED);
  });

  it('settles when another interview takes the panel', async () => {
    const first = api.clarify({ intent: 'Announce version three', modes: MODES });
    await panelTitled('Announce version three');
    const second = api.clarify({ intent: 'Announce version four', modes: MODES });
    assert.deepEqual(await first, STOPPED);
    await executeCommand('deepInterview.start');
    assert.deepEqual(await second, STOPPED);
  });
});
