import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { findProgram, run } from '../../scripts/project.mjs';

const CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'deep-interview',
);

/** A folder in the cache, filled by `install` unless an earlier install finished. */
function cached(name, install) {
  const folder = path.join(CACHE, name);
  const mark = path.join(folder, '.installed');
  if (existsSync(mark)) return folder;
  rmSync(folder, { recursive: true, force: true });
  if (!install(folder)) throw new Error(`${name} could not be installed. See the output above.`);
  writeFileSync(mark, '');
  return folder;
}

/** The folder of an npm package, installed on first use without its scripts. `pins` go beside it. */
export function npmPackage(name, version, ...pins) {
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  const prefix = cached(`${path.posix.basename(name)}-${version}`, (folder) =>
    run(findProgram('npm') ?? 'npm', [
      'install',
      '--prefix',
      folder,
      ...flags,
      `${name}@${version}`,
      ...pins,
    ]),
  );
  return path.join(prefix, 'node_modules', name);
}

function makePython(folder) {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  const source = ['--override-channels', '-c', 'conda-forge', 'python=3.12', 'pip'];
  if (conda) return run(conda, ['create', '--yes', '--quiet', '--prefix', folder, ...source]);
  const uv = findProgram('uv');
  if (uv) return run(uv, ['venv', '--seed', '--python', '3.12', folder]);
  throw new Error('Python 3.12 comes from micromamba, mamba, conda or uv. Put one on PATH.');
}

/** A Python 3.12 that has this package, installed on first use. */
export function pythonWith(name, version) {
  const pythonIn = (folder) => path.join(folder, 'bin', 'python');
  const install = (folder) =>
    makePython(folder) &&
    run(pythonIn(folder), ['-m', 'pip', 'install', '--quiet', `${name}==${version}`]);
  return pythonIn(cached(`${name}-${version}`, install));
}

/** Runs a tool in a scratch project with a clean environment. Its failure is the test's. */
export function outputOf({ folder, home }, program, args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env: { HOME: home, PATH: '/usr/bin:/bin', ...env },
    encoding: 'utf8',
    timeout: 100_000,
  });
  if (status === 0) return stdout;
  throw new Error(`${args.join(' ')} failed:\n${stdout}\n${stderr}`, { cause: error });
}

/** A clean environment, whose proxy and registry are the scripted endpoint. */
export async function loopbackOnly(home: string, origin: string) {
  const bin = path.join(home, 'node-only');
  await mkdir(bin);
  await symlink(process.execPath, path.join(bin, 'node'));
  const outward = ['npm_config_registry', 'HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'];
  return {
    ...{ HOME: home, PATH: `${bin}:/usr/bin:/bin`, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' },
    ...Object.fromEntries(outward.map((name) => [name, origin])),
  };
}
