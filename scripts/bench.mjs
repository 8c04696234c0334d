import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';

/** Each is test/bench/NAME.bench.ts, a program that prints its figures with `report`. */
const BENCHMARKS = {
  finding: 'whether exploring finds the files that real commits changed; give --repo DIR for each',
  exploring: 'the time and memory that exploring takes on 50,000 generated files',
  lenses: 'the time to find the TODOs in a file of 10,000 lines',
  lint: 'how the time to lint a spec grows with its size',
  agents: 'the time that an answer takes to reach a waiting agent; build first',
  waiting: 'the wait after a pick, behind an endpoint with a set delay',
  tokens: 'the tokens and calls of the recorded interviews',
  rounds: 'our own work in round 20, and twenty rounds in a small context',
  activation: 'the size of the package, and the code and time that activation takes',
};

const root = fileURLToPath(new URL('..', import.meta.url));

/** The project's .mjs files find the root from their own path, so they are loaded where they lie. */
const scriptsInPlace = {
  name: 'scripts-in-place',
  setup(build) {
    build.onResolve({ filter: /\.mjs$/ }, ({ kind, resolveDir, path: file }) =>
      kind === 'dynamic-import'
        ? { path: pathToFileURL(path.join(resolveDir, file)).href, external: true }
        : undefined,
    );
  },
};

function refuse(message) {
  const names = Object.entries(BENCHMARKS).map(([name, about]) => `  ${name}: ${about}`);
  const usage = 'Usage: npm run bench -- [NAME...] [--json] [--repo DIR]...';
  console.error([message, usage, ...names].join('\n'));
  process.exit(2);
}

function readArguments() {
  const options = { json: { type: 'boolean' }, repo: { type: 'string', multiple: true } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
    if (unknown) refuse(`There is no benchmark named ${unknown}.`);
    const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
    const from = process.env.INIT_CWD ?? '.';
    const repos = (values.repo ?? []).map((repo) => path.resolve(from, repo));
    return { names, json: values.json, repos };
  } catch (error) {
    refuse(error.message);
  }
}

/** A process for each, so that one's memory and warm code do not count for the next. */
async function figuresOf(name, folder, repos) {
  const outfile = path.join(folder, `${name}.cjs`);
  await esbuild.build({
    entryPoints: [path.join(root, 'test', 'bench', `${name}.bench.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    plugins: [scriptsInPlace],
  });
  const { status, stdout } = spawnSync(process.execPath, [outfile, ...repos], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) process.exitCode = 1;
  // The packager prints its own progress there too.
  return stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
}

function inWords({ name, value, target, ok }) {
  const verdict = target === null ? '' : `  (target ${target}: ${ok ? 'met' : 'MISSED'})`;
  return `${String(value).padStart(8)}  ${name}${verdict}`;
}

const { names, json, repos } = readArguments();
const folder = mkdtempSync(path.join(tmpdir(), 'deep-interview-bench-'));
try {
  for (const name of names) {
    for (const figure of await figuresOf(name, folder, repos)) {
      console.log(json ? JSON.stringify(figure) : inWords(figure));
      if (!figure.ok) process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
