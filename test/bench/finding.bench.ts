import { execFileSync } from 'node:child_process';
import { lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { exploreWorkspace } from '../../src/workspace/explore-workspace';
import { Workspace } from '../../src/workspace/workspace-reader';
import { bm25 } from './bm25';
import { report } from './figure';

const COMMITS_BACK = 200;
const MAX_IDEAS = 60;
const MAX_CHANGED = 10;
const TOP = 10;

// Kept apart from the explorer's own notion of source, which is under test.
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|cc|cpp|h|swift|exs?|dart|scala)$/;
const NOT_SOURCE =
  /(?:^|[/._-])(?:tests?|specs?|docs?|examples?|bench\w*|vendor|fixtures?)[/._-]|Tests?\.\w+$/;
const isSource = (file: string) => CODE.test(file) && !NOT_SOURCE.test(file);

const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim();

/** Checks out an older tree, and gives the commits after it that changed its source files. */
function prepare(repo: string, tree: string) {
  git(tree, 'clone', '--quiet', '--shared', '--no-checkout', repo, '.');
  const head = git(tree, 'rev-parse', 'HEAD');
  git(tree, 'checkout', '--quiet', '--detach', `${head}~${COMMITS_BACK}`);
  const files = git(tree, 'ls-files', '-z').split('\0').filter(Boolean);
  const sources = new Set(files.filter(isSource));
  const format = ['--no-merges', '--no-renames', '--reverse', '--name-only', '--format=%x00%s'];
  const commits = git(tree, 'log', ...format, `HEAD..${head}`).split('\0');
  const cases = commits
    .map((commit) => commit.split('\n'))
    .map(([idea = '', ...all]) => ({ idea, changed: all.filter((file) => sources.has(file)) }))
    .filter(({ changed }) => changed.length > 0 && changed.length <= MAX_CHANGED);
  return {
    files,
    cases: cases.slice(0, MAX_IDEAS),
    base: git(tree, 'rev-parse', '--short', 'HEAD'),
  };
}

function findersFor(tree: string, files: string[]) {
  const texts = files
    .filter((file) => lstatSync(path.join(tree, file), { throwIfNoEntry: false })?.isFile())
    .map((file) => ({ path: file, text: readFileSync(path.join(tree, file), 'utf8') }))
    .filter(({ text }) => !text.includes('\0'));
  const explorer = (mayRunProcesses: boolean) => async (idea: string) =>
    (await exploreWorkspace(new Workspace(tree, { mayRunProcesses }), idea)).context.files;
  return {
    explorer: explorer(true),
    'explorer without git or ripgrep': explorer(false),
    'BM25, source files': bm25(texts.filter((file) => isSource(file.path))),
    'BM25, all files': bm25(texts),
  };
}

async function measure(repo: string, tree: string, totals: Map<string, boolean[]>) {
  const { files, cases, base } = prepare(repo, tree);
  const label = `${path.basename(repo)} at ${base}, ${files.length} files, ${cases.length} ideas`;
  for (const [name, find] of Object.entries(findersFor(tree, files))) {
    const found = [];
    for (const { idea, changed } of cases) {
      found.push((await find(idea)).slice(0, TOP).some((file) => changed.includes(file)));
    }
    report(`finding: % in the top ${TOP}, ${name} (${label})`, percentOf(found));
    totals.set(name, [...(totals.get(name) ?? []), ...found]);
  }
}

const percentOf = (found: boolean[]) => (100 * found.filter(Boolean).length) / found.length;

async function main(repos: string[]) {
  if (repos.length === 0) console.error('finding: skipped. Give --repo DIR for each repository.');
  const totals = new Map<string, boolean[]>();
  for (const repo of repos) {
    const tree = mkdtempSync(path.join(tmpdir(), 'deep-interview-finding-'));
    try {
      await measure(repo, tree, totals);
    } catch (error) {
      console.error(`finding: ${repo} must be a git repository over ${COMMITS_BACK} commits deep.`);
      console.error(String(error));
      process.exitCode = 1;
    } finally {
      rmSync(tree, { recursive: true, force: true });
    }
  }
  for (const [name, found] of totals) {
    const goal = name === 'explorer' ? { atLeast: 85 } : undefined;
    report(`finding: % in the top ${TOP}, ${name}`, percentOf(found), goal);
  }
}

void main(process.argv.slice(2));
