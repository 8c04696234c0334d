// Runs on a fresh clone, before anything is installed: import Node's own modules only.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
export const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
export const sampleFolder = path.join(root, 'scripts', 'sample');

export const temporaryFolder = (name) =>
  realpathSync(mkdtempSync(path.join(tmpdir(), `deep-interview-${name}-`)));

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => endings.map((ending) => name + ending))
    .flatMap((file) => folders.map((folder) => path.join(folder, file)))
    .find((file) => existsSync(file));
}

/** Runs a program in the project's root, on this terminal, and tells whether it succeeded. */
export function run(program, args, overrides = {}) {
  const options = { cwd: root, stdio: 'inherit', ...overrides };
  // Windows starts a .cmd file only through its shell.
  const { status, error } = program.endsWith('.cmd')
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), {
        ...options,
        shell: true,
      })
    : spawnSync(program, args, options);
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

export const runNode = (...args) => run(process.execPath, args);

/** Runs the command that an installed package provides. */
export function runTool(packageName, command, ...args) {
  const folder = path.join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return runNode(path.join(folder, typeof bin === 'string' ? bin : bin[command]), ...args);
}

export function fail(message, exitCode = 1) {
  console.error(message);
  process.exit(exitCode);
}

export function installDependencies() {
  const needed = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  if (needed.every((name) => existsSync(path.join(root, 'node_modules', name)))) return;
  console.log('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!run(findProgram('npm') ?? 'npm', args)) {
    fail('The dependencies could not be installed. Fix the error above and try again.');
  }
}

export function build() {
  if (!runNode('esbuild.config.mjs')) fail('The build failed. Fix the error above and try again.');
}
