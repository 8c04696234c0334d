import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { startCodeServer } from './code-server.mjs';
import {
  firstAvailable,
  hasDisplay,
  obtainCodeServer,
  obtainDesktop,
  Unavailable,
} from './editors.mjs';
import { createProfile } from './profile.mjs';
import {
  build,
  fail,
  findProgram,
  installDependencies,
  root,
  run,
  runNode,
  sampleFolder,
  temporaryFolder,
} from './project.mjs';
import { writeVsix } from './vsix.mjs';

const EDITORS = ['code', 'code-insiders', 'codium', 'cursor', 'windsurf', 'antigravity'];
const idea = process.argv.slice(2).join(' ') || 'add rate limiting to the API';
const firstStep = `Press F1, run "Start Deep Interview" and type: ${idea}`;

function openWindow(program, args) {
  console.log(`Opening ${program}\n${firstStep}`);
  if (!run(program, ['--new-window', `--extensionDevelopmentPath=${root}`, ...args])) {
    throw new Unavailable(`${program} could not open a window.`);
  }
}

function inEditorOnPath(project) {
  const program = findProgram(...EDITORS);
  if (!program) throw new Unavailable(`None of ${EDITORS.join(', ')} is on PATH.`);
  if (!hasDisplay()) throw new Unavailable(`${program} needs a display, and there is none.`);
  openWindow(program, [project]);
}

function throwawayProfile() {
  const profile = createProfile();
  process.on('exit', profile.remove);
  return profile;
}

async function inFetchedDesktop(project) {
  openWindow(await obtainDesktop(), [...throwawayProfile().args, project]);
}

async function inCodeServer(project) {
  const command = obtainCodeServer();
  const profile = throwawayProfile();
  const extensions = [await writeVsix(root, path.join(profile.home, 'extension.vsix'))];
  // A signal would otherwise skip the exit handlers, which end the editor and remove its profile.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer({ command, profile, extensions, password }).catch(
    (error) => {
      throw new Unavailable(error.message);
    },
  );
  const { port } = new URL(server.url);
  console.log(`
The editor is running. Open it in a browser:

  Address   ${server.url}?folder=${encodeURI(project)}
  Password  ${password}

From another machine, first run: ssh -L ${port}:127.0.0.1:${port} THIS_MACHINE
${firstStep}
Ctrl+C stops the editor.`);
  await server.ended;
  fail('The editor ended unexpectedly. Run npm start again.');
}

function inTerminal(project, reasons) {
  console.log(`\nNo editor is available:\n${reasons}\n\nThe interview runs here instead.\n`);
  if (!runNode('dist/cli.js', 'start', idea, '--cwd', project)) process.exitCode = 1;
}

installDependencies();
build();
const project = path.join(temporaryFolder('sample'), 'orders-api');
cpSync(sampleFolder, project, { recursive: true });
console.log(`A scratch copy of the sample project is in ${project}`);

try {
  await firstAvailable(
    () => inEditorOnPath(project),
    () => inFetchedDesktop(project),
    () => inCodeServer(project),
  );
} catch (error) {
  if (!(error instanceof Unavailable)) throw error;
  inTerminal(project, error.message);
}
