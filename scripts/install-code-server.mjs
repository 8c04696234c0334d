import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { findProgram, run } from './project.mjs';

const CONDA_FOLDER = 'share/code-server';
const NPM_FOLDER = 'lib/node_modules/code-server';
/** Written last, so an install that was interrupted lacks it. */
const LAST_PART = 'lib/vscode/extensions/node_modules';

/** The command line that starts the code-server in `prefix`, if there is one. */
export function findCodeServer(prefix) {
  const folder = [CONDA_FOLDER, NPM_FOLDER]
    .map((each) => path.join(prefix, each))
    .find((each) => existsSync(path.join(each, LAST_PART)));
  return folder && [path.join(prefix, 'bin', 'node'), path.join(folder, 'out', 'node', 'entry.js')];
}

/** conda-forge's build is ready to run, but lags behind npm's. Tells whether either was installed. */
export function installCodeServer(conda, version, prefix) {
  const discard = () => rmSync(prefix, { recursive: true, force: true });
  const create = (wanted) => {
    discard();
    const source = ['--override-channels', '-c', 'conda-forge', wanted];
    return run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...source]);
  };
  if (create(`code-server=${version}`)) return true;
  console.log(`Trying npm for code-server ${version}…`);
  const node = nodeVersionFor(version);
  if (node && create(`nodejs=${node}`) && installFromNpm(version, prefix)) return true;
  discard();
  return false;
}

/** Each release runs on one major version of Node. */
function nodeVersionFor(version) {
  const args = ['view', `code-server@${version}`, 'engines.node'];
  const { stdout } = spawnSync(findProgram('npm') ?? 'npm', args, { encoding: 'utf8' });
  return /\d+/.exec(stdout ?? '')?.[0];
}

/**
 * The package's install script needs a compiler and system headers, for native modules that the
 * editor runs without. So only the script's installs are done here.
 */
function installFromNpm(version, prefix) {
  const bin = path.join(prefix, 'bin');
  const PATH = [bin, process.env.PATH].join(path.delimiter);
  const env = { ...process.env, PATH };
  const npm = (cwd, ...args) => run(path.join(bin, 'npm'), args, { cwd, env });
  const install = ['install', '--ignore-scripts', '--omit=dev', '--no-audit', '--no-fund'];
  const editor = path.join(prefix, NPM_FOLDER, 'lib', 'vscode');
  return (
    npm(prefix, ...install, '--global', `--prefix=${prefix}`, `code-server@${version}`) &&
    npm(editor, ...install) &&
    npm(path.join(editor, 'extensions'), ...install)
  );
}
