import { chromium, expect } from '@playwright/test';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { startCodeServer } from '../../scripts/code-server.mjs';
import { obtainBrowser, obtainCodeServer, Unavailable } from '../../scripts/editors.mjs';
import { createProfile } from '../../scripts/profile.mjs';
import { build, manifest, root, temporaryFolder } from '../../scripts/project.mjs';
import { writeVsix } from '../../scripts/vsix.mjs';

const TIMER = path.join(root, 'test', 'bench', 'activation-timer');
const LOAD = { timeout: 120_000 };

/** Builds and packs the extension. */
export async function packageBytes() {
  const folder = temporaryFolder('vsix');
  try {
    build();
    return statSync(await writeVsix(root, path.join(folder, 'deep-interview.vsix'))).size;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function folderWith(parent, name, files) {
  const folder = path.join(parent, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(folder, file), text);
  return folder;
}

/** Deep Interview as built, less the events that would activate it before it can be timed. */
function dormantCopy(home) {
  const files = { 'package.json': JSON.stringify({ ...manifest, activationEvents: [] }) };
  const folder = folderWith(home, 'dormant', files);
  for (const name of ['dist', 'media', '.vscodeignore']) {
    cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  }
  return folder;
}

async function packExtensions(home) {
  const timer = JSON.parse(readFileSync(path.join(TIMER, 'package.json'), 'utf8'));
  const empty = (name) =>
    folderWith(home, name, {
      'package.json': JSON.stringify({ ...timer, name, activationEvents: [] }),
      'extension.cjs': 'exports.activate = () => {};',
    });
  const files = [];
  for (const folder of [dormantCopy(home), TIMER, empty('empty'), empty('warm-up')]) {
    files.push(await writeVsix(folder, path.join(home, `${path.basename(folder)}.vsix`)));
  }
  return files;
}

/** A new window has a new extension host. The two extensions take turns to go first. */
async function timeStart(browser, url, home, number) {
  const order = number % 2 === 0 ? ['ours', 'empty'] : ['empty', 'ours'];
  const folder = folderWith(home, `start-${number}`, { 'order.json': JSON.stringify(order) });
  const file = path.join(folder, 'times.json');
  const page = await browser.newPage();
  await page.goto(`${url}?folder=${encodeURIComponent(folder)}`, LOAD);
  await expect.poll(() => existsSync(file), LOAD).toBe(true);
  await page.close();
  const times = JSON.parse(readFileSync(file, 'utf8'));
  if (times.error) throw new Error(times.error);
  return times;
}

/** What the timer saw at each start of code-server's window. None where there is no editor. */
export async function timeStarts(count) {
  const profile = createProfile();
  let server, browser;
  try {
    const [launchOptions, command] = [obtainBrowser(), obtainCodeServer()];
    const extensions = await packExtensions(profile.home);
    server = await startCodeServer({ command, profile, extensions });
    browser = await chromium.launch(launchOptions);
    const starts = [];
    while (starts.length < count) {
      starts.push(await timeStart(browser, server.url, profile.home, starts.length));
    }
    return starts;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.error(`Activation time is skipped, for want of an editor. ${error.message}`);
    return [];
  } finally {
    await browser?.close();
    await server?.stop();
    profile.remove();
  }
}
