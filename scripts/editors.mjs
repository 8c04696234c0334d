import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { findCodeServer, installCodeServer } from './install-code-server.mjs';
import { findProgram } from './project.mjs';

/** An editor or a browser cannot be had on this machine. The message says why. */
export class Unavailable extends Error {}

const cache = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'deep-interview',
);

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The path of desktop VS Code, downloaded on first use. */
export async function obtainDesktop() {
  if (!hasDisplay()) throw new Unavailable('Desktop VS Code needs a display, and there is none.');
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  const version = process.env.DEEP_INTERVIEW_VSCODE_VERSION || 'stable';
  try {
    return await downloadAndUnzipVSCode({ version, cachePath: path.join(cache, 'vscode') });
  } catch (error) {
    throw new Unavailable(`VS Code could not be downloaded: ${error.message}`);
  }
}

/** The command line that starts code-server, fetched on first use. */
export function obtainCodeServer() {
  const version = process.env.DEEP_INTERVIEW_CODE_SERVER_VERSION || '4.114.0';
  if (!/^\d+\.\d+\.\d+$/.test(version)) {
    throw new Error(`DEEP_INTERVIEW_CODE_SERVER_VERSION must look like 4.99.4, not "${version}".`);
  }
  const prefix = path.join(cache, `code-server-${version}`);
  return findCodeServer(prefix) ?? fetchCodeServer(version, prefix);
}

function fetchCodeServer(version, prefix) {
  if (process.platform === 'win32') throw new Unavailable('code-server does not run on Windows.');
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Unavailable('Fetching code-server needs micromamba, mamba or conda on PATH.');
  }
  console.log(`Fetching code-server ${version} into ${prefix}…`);
  if (installCodeServer(conda, version, prefix)) return findCodeServer(prefix);
  throw new Unavailable(`code-server ${version} could not be fetched from conda-forge or npm.`);
}

/** Playwright's launch options for the browser that shows code-server. */
export function obtainBrowser() {
  const executablePath = [
    process.env.DEEP_INTERVIEW_CHROMIUM,
    findProgram('chromium', 'chromium-browser', 'google-chrome'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ].find((file) => file && existsSync(file));
  if (!executablePath) {
    throw new Unavailable('Chromium is not on PATH. Install it, or set DEEP_INTERVIEW_CHROMIUM.');
  }
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** The result of the first way that is available here. */
export async function firstAvailable(...ways) {
  const reasons = [];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      reasons.push(error.message);
    }
  }
  throw new Unavailable(reasons.join('\n'));
}
