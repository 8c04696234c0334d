// Usage: launch.mjs desktop|code-server [PATTERN]. Runs suite.cjs inside that editor.
import { chromium } from '@playwright/test';
import { runTests } from '@vscode/test-electron';
import path from 'node:path';
import { startCodeServer } from '../../scripts/code-server.mjs';
import { obtainBrowser, obtainCodeServer, obtainDesktop } from '../../scripts/editors.mjs';
import { createProfile } from '../../scripts/profile.mjs';
import { build, root } from '../../scripts/project.mjs';

const TIMEOUT_MS = 300_000;
/** What a desktop window needs from the user's environment. */
const DESKTOP_VARIABLES =
  /^(DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|XDG_RUNTIME_DIR|SYSTEMROOT|TEMP|TMPDIR)$/i;
const WORKBENCH_CHATTER =
  /connection token|a socket|builtin extensions|Service Worker|grace time|@vscode\/(spdlog|native-watchdog)/;
const suite = path.join(root, 'test', 'host', 'suite.cjs');

async function onDesktop(profile) {
  const vscodeExecutablePath = await obtainDesktop();
  // runTests hands the editor this process's whole environment.
  for (const name of Object.keys(process.env)) {
    if (!DESKTOP_VARIABLES.test(name)) delete process.env[name];
  }
  return runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: root,
    extensionTestsPath: suite,
    extensionTestsEnv: profile.env,
    launchArgs: [...profile.args, profile.home],
  });
}

function suiteUrl(serverUrl, folder) {
  const url = new URL(serverUrl);
  const remote = (file) => `vscode-remote://${url.host}${file}`;
  const payload = [
    ['extensionDevelopmentPath', remote(root)],
    ['extensionTestsPath', remote(suite)],
  ];
  url.search = new URLSearchParams({ folder, payload: JSON.stringify(payload) });
  return url.href;
}

async function exitCodeFrom(page, url) {
  let finish;
  const exitCode = new Promise((resolve, reject) => {
    finish = resolve;
    setTimeout(reject, TIMEOUT_MS, new Error('The suite did not finish in time.')).unref();
  });
  await page.exposeFunction('codeAutomationExit', finish);
  await page.exposeFunction('codeAutomationLog', (_level, args) => {
    if (!WORKBENCH_CHATTER.test(args[0])) console.log(...args);
  });
  await page.goto(url, { timeout: TIMEOUT_MS });
  return exitCode;
}

async function inCodeServer(profile) {
  // Without this, newer editors ignore the address's payload. Older ones ignore the variable.
  profile.env.VSCODE_OPTIONS = 'enable-smoke-test-driver';
  const server = await startCodeServer({ command: obtainCodeServer(), profile });
  const browser = await chromium.launch(obtainBrowser());
  try {
    return await exitCodeFrom(await browser.newPage(), suiteUrl(server.url, profile.home));
  } finally {
    await browser.close();
    await server.stop();
  }
}

const [editor, ...pattern] = process.argv.slice(2);
build();
const profile = createProfile();
profile.env.DEEP_INTERVIEW_HOST_GREP = pattern.join(' ');
try {
  process.exitCode = await (editor === 'desktop' ? onDesktop : inCodeServer)(profile);
} finally {
  profile.remove();
}
