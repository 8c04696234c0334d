const { readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const vscode = require('vscode');

const SETTLING_MS = 3000;
const PAUSE_MS = 500;

const named = (name) => vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === name);

async function msToActivate(extension) {
  await sleep(PAUSE_MS);
  if (extension.isActive) throw new Error(`${extension.id} was active before it was timed.`);
  const start = performance.now();
  await extension.activate();
  return performance.now() - start;
}

function bytesLoadedFrom({ extensionPath }) {
  const files = Object.keys(require.cache).filter((file) => file.startsWith(extensionPath));
  return files.reduce((sum, file) => sum + statSync(file).size, 0);
}

async function measure(order) {
  const extensions = { ours: named('deep-interview'), empty: named('empty') };
  await sleep(SETTLING_MS);
  // The first activation on request also warms the editor's own code.
  await msToActivate(named('warm-up'));
  const times = {};
  for (const key of order) times[key] = await msToActivate(extensions[key]);
  return { ...times, bytes: bytesLoadedFrom(extensions.ours) };
}

/** Reads order.json in the open folder, and answers with times.json beside it. */
exports.activate = () => {
  const file = (name) => path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, name);
  void measure(JSON.parse(readFileSync(file('order.json'), 'utf8')))
    .catch((error) => ({ error: error.message }))
    .then((result) => {
      writeFileSync(file('times.tmp'), JSON.stringify(result));
      renameSync(file('times.tmp'), file('times.json'));
    });
};
