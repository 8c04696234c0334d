import { chmodSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { exploreWorkspace } from '../../../src/workspace/explore-workspace';
import { countTerms } from '../../../src/workspace/search/count-terms';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { listWorkspaceFiles } from '../../../src/workspace/list-files';
import { scratch } from '../storage/scratch';
import { git, repository } from './repository';

afterEach(() => vi.unstubAllEnvs());

const trusted = (root: string) => new Workspace(root, { mayRunProcesses: true });
const filesOf = async (workspace: Workspace) => (await listWorkspaceFiles(workspace)).files.sort();
const MANY = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`lib/f${n}.js`, 'other']));

/** A program that leaves a mark beside itself when it runs. */
function plant(file: string) {
  writeFileSync(file, `#!/bin/sh\n: > "${file}.ran"\nexit 3\n`);
  chmodSync(file, 0o755);
  return () => existsSync(`${file}.ran`);
}

test('git and the walk list the same files, odd names included', async () => {
  const kept = ['-x.js', '.gitignore', 'a b/"q".js', 'new\nline.js', 'tab\t.js', '한글.js'];
  const left = ['a.log', '.env', 'node_modules/a.js', '.omc/state/a.json'];
  const files = Object.fromEntries([...kept, ...left].map((name) => [name, '']));
  const root = repository({ ...files, '.gitignore': '*.log' });
  writeFileSync(path.join(root, 'untracked\t.js'), '');
  const expected = [...kept, 'untracked\t.js'].sort();
  expect(await filesOf(trusted(root))).toEqual(expected);
  expect(await filesOf(new Workspace(root))).toEqual(expected);
});

test('with git, rules from above count and a tracked file is never ignored', async () => {
  const root = repository({ '.gitignore': '*.tmp', 'app/a.tmp': '', 'app/b.tmp': '' });
  git(root, 'add', '--force', 'app/b.tmp');
  const workspace = trusted(path.join(root, 'app'));
  expect(await filesOf(workspace)).toEqual(['b.tmp']);
  expect(await workspace.read('a.tmp')).toEqual({ skipped: 'ignored' });
  expect(await workspace.read('b.tmp')).toHaveProperty('lines');
});

test('a folder that the repository above ignores whole is explored all the same', async () => {
  const root = repository({ '.gitignore': 'lib/\n*.js', ...MANY, 'lib/f7.js': 'invoice' });
  const { context } = await exploreWorkspace(trusted(path.join(root, 'lib')), 'invoices');
  expect(context.files).toEqual(['f7.js']);
});

test('a repository inside the workspace is entered', async () => {
  const root = scratch({
    'a.js': '',
    'inner/b.js': '',
    'inner/c.js': '',
    'inner/.gitignore': 'c.js',
  });
  git(root, 'init');
  git(path.join(root, 'inner'), 'init');
  expect(await filesOf(trusted(root))).toEqual(['a.js', 'inner/.gitignore', 'inner/b.js']);
  expect(await trusted(root).read('inner/b.js')).toHaveProperty('lines');
});

test("a repository's config runs no command", async () => {
  const root = repository({ 'a.js': 'invoice', '.gitattributes': '* diff=x filter=x' });
  git(root, 'commit', '--allow-empty', '-m', 'More');
  const command = path.join(scratch(), 'command');
  const hasRun = plant(command);
  const keys = [
    'core.fsmonitor',
    'core.pager',
    'diff.external',
    'diff.x.textconv',
    'filter.x.clean',
  ];
  for (const key of keys) git(root, 'config', key, command);
  expect((await exploreWorkspace(trusted(root), 'invoices')).context.files).toEqual(['a.js']);
  expect(hasRun()).toBe(false);
});

test('a program inside the workspace is never run', async () => {
  const root = scratch({ ...MANY, 'bin/a.js': 'invoice' });
  const marks = ['git', 'rg'].map((name) => plant(path.join(root, 'bin', name)));
  const link = path.join(scratch(), 'link');
  symlinkSync(path.join(root, 'bin'), link);
  vi.stubEnv('PATH', ['bin', '', path.join(root, 'bin'), link].join(path.delimiter));
  const options = { mayRunProcesses: true, ripgrep: path.join(root, 'bin/rg') };
  const { context } = await exploreWorkspace(new Workspace(root, options), 'invoices');
  expect(context.files).toEqual(['bin/a.js']);
  expect(marks.map((hasRun) => hasRun())).toEqual([false, false]);
});

test.each([true, false])('broken programs; may run: %s', async (mayRunProcesses) => {
  const bin = scratch();
  const marks = ['git', 'rg'].map((name) => plant(path.join(bin, name)));
  vi.stubEnv('PATH', bin);
  const root = scratch({ ...MANY, 'a.js': 'invoice' });
  const { context } = await exploreWorkspace(new Workspace(root, { mayRunProcesses }), 'invoices');
  expect(context.files).toEqual(['a.js']);
  expect(marks.map((hasRun) => hasRun())).toEqual([mayRunProcesses, mayRunProcesses]);
  expect(context.notes).toEqual(mayRunProcesses ? [] : [expect.stringContaining('Restricted')]);
});

test('ripgrep and Node count alike', async () => {
  const root = scratch({
    ...MANY,
    '-a b.js': 'rateLimit(RATE)\r\nlimit',
    'new\nline.js': 'limit',
    'wide.cs': Buffer.from('\uFEFFRate', 'utf16le'),
    '.env': 'rate',
  });
  const files = await filesOf(new Workspace(root));
  const expected = new Map([
    ['-a b.js', [2, 2]],
    ['new\nline.js', [0, 1]],
    ['wide.cs', [1, 0]],
  ]);
  expect(await countTerms(trusted(root), files, ['rate', 'limit'])).toEqual(expected);
  expect(await countTerms(new Workspace(root), files, ['rate', 'limit'])).toEqual(expected);
});

test('a large workspace that is searched without ripgrep gives a notice, and no note', async () => {
  vi.stubEnv('PATH', scratch({}));
  const root = scratch({});
  for (let n = 0; n < 5000; n++) writeFileSync(path.join(root, `f${n}.js`), '');
  const onNotice = vi.fn();
  const { context } = await exploreWorkspace(trusted(root), 'invoices', { onNotice });
  expect(onNotice).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('Ripgrep'));
  expect(context.notes).toEqual([]);
});
