/* global describe, it, before, afterEach */
const assert = require('node:assert/strict');
const vscode = require('vscode');
const { name, publisher } = require('../../package.json');

const { executeCommand } = vscode.commands;
const { fs } = vscode.workspace;
const inFolder = (file) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, file);
const set = (key, value) =>
  vscode.workspace.getConfiguration('deepInterview').update(key, value, true);

async function open(file, text) {
  await fs.writeFile(inFolder(file), Buffer.from(text));
  return vscode.window.showTextDocument(inFolder(file));
}

async function lensesOf({ document }) {
  const lenses = await executeCommand('vscode.executeCodeLensProvider', document.uri);
  return lenses.map(({ command }) => command);
}

const click = (lens) => executeCommand(lens.command, ...lens.arguments);

/** The saved interviews that began in this file. */
async function interviewsFrom(file) {
  const folder = '.omc/state/interviews';
  const entries = await fs.readDirectory(inFolder(folder)).then(undefined, () => []);
  const texts = await Promise.all(
    entries
      .filter(([entry]) => entry.endsWith('.json'))
      .map(async ([entry]) => Buffer.from(await fs.readFile(inFolder(`${folder}/${entry}`)))),
  );
  const saved = texts.map((text) => JSON.parse(text).interview);
  return saved.filter(({ origin }) => origin?.path === file);
}

describe('TODOs and selections', () => {
  before(() => vscode.extensions.getExtension(`${publisher}.${name}`).activate());

  afterEach(async () => {
    await executeCommand('workbench.action.closeAllEditors');
    for (const key of ['exclude', 'todoLens.tags', 'todoLens.enabled']) await set(key, undefined);
  });

  it('follows the tags setting, and keeps the code action with the lens off', async () => {
    const editor = await open('tags.py', '# TODO: one\n# LATER: two\n');
    await set('todoLens.tags', ['LATER']);
    const texts = (await lensesOf(editor)).map((lens) => lens.arguments[0].text);
    assert.deepEqual(texts, ['two']);
    await set('todoLens.enabled', false);
    assert.deepEqual(await lensesOf(editor), []);
    const place = [editor.document.uri, new vscode.Range(1, 3, 1, 3)];
    const actions = await executeCommand('vscode.executeCodeActionProvider', ...place);
    assert.ok(actions.some(({ title }) => title === 'Clarify this TODO'));
  });

  it('gives a document over 2 MB no lens', async () => {
    const editor = await open('large.py', `# TODO: one\n${`# ${'x'.repeat(997)}\n`.repeat(2100)}`);
    assert.deepEqual(await lensesOf(editor), []);
  });

  it('keeps a telling tag, masks a secret, and resumes on a second click', async () => {
    const editor = await open('fix.py', '# FIXME: login fails with password="hunter2hunter2"\n');
    const [lens] = await lensesOf(editor);
    await click(lens);
    await click(lens);
    const interviews = await interviewsFrom('fix.py');
    const ideas = interviews.map(({ idea }) => idea);
    assert.deepEqual(ideas, ['FIXME: login fails with password="[redacted]"']);
    assert.doesNotMatch(JSON.stringify(interviews), /hunter2/);
  });

  it('masks a selection that holds only the value of a secret', async () => {
    const editor = await open('value.py', 'password = "hunter2hunter2"\n');
    editor.selection = new vscode.Selection(0, 12, 0, 26);
    await executeCommand('deepInterview.clarifySelection');
    const ideas = (await interviewsFrom('value.py')).map(({ idea }) => idea);
    assert.deepEqual(ideas, ['password = "[redacted]"']);
  });

  for (const file of ['.env', 'private.py']) {
    it(`takes nothing from ${file}`, async () => {
      await set('exclude', ['private.*']);
      const editor = await open(file, '# TODO: rotate the key\n');
      editor.selection = new vscode.Selection(0, 0, 1, 0);
      await executeCommand('deepInterview.clarifySelection');
      const todo = { file: editor.document.uri.toString(), line: 1, text: 'rotate the key' };
      await executeCommand('deepInterview.clarifyTodo', todo);
      assert.deepEqual(await interviewsFrom(file), []);
    });
  }
});
