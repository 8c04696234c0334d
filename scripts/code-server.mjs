import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';

const START_TIMEOUT_MS = 120_000;
const FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--disable-proxy',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-workspace-trust',
  '--ignore-last-opened',
];

function listeningUrl(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    const giveUp = (cause) => reject(new Error(`code-server ${cause}.\n${log}`));
    setTimeout(giveUp, START_TIMEOUT_MS, 'did not start in time').unref();
    const read = (chunk) => {
      log += chunk;
      const match = /HTTP server listening on (http:\S+)\s/.exec(log);
      if (match) resolve(match[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.once('error', reject);
    server.once('exit', () => giveUp('ended at its start'));
  });
}

/** Extension hosts outlive a server that is ended alone, so it leads a process group. */
function endGroup(server) {
  if (server.exitCode === null && server.signalCode === null && server.pid) {
    process.kill(-server.pid, 'SIGKILL');
  }
}

/**
 * Installs .vsix files into the profile and serves the editor on a free loopback port.
 * Only tests may leave out the password.
 */
export async function startCodeServer({ command, profile, extensions = [], password = '' }) {
  const [program, ...args] = [...command, ...profile.args];
  if (extensions.length > 0) {
    const installs = extensions.map((file) => `--install-extension=${file}`);
    await promisify(execFile)(program, [...args, ...installs], { env: profile.env });
  }
  const server = spawn(program, [...args, ...FLAGS, `--auth=${password ? 'password' : 'none'}`], {
    cwd: profile.user,
    env: { ...profile.env, PASSWORD: password },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = new Promise((resolve) => server.once('exit', resolve));
  const stop = () => {
    endGroup(server);
    return ended;
  };
  process.prependOnceListener('exit', stop);
  return { url: await listeningUrl(server), ended, stop };
}
