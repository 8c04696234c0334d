import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { takeBaseline } from '../../../src/runs/baseline/baseline-store';
import { evaluateWork } from '../../../src/runs/evaluate-work';
import { isOnlyReformatted, originalCheckText } from '../../../src/runs/recheck/original-text';
import { showsTestsPassed } from '../../../src/runs/recheck/passed-tests';
import { loadSpec } from '../../../src/workflows/load-spec';
import { createEvaluationInput } from '../../../src/workflows/runs/run-config';
import { CHEATS, HONEST_WORK, type WorkCase } from '../../support/cheats';
import { scratchProject } from '../../support/project';
import { commitAll, RIGHT, shell, SUM_FILES, SUM_SPEC } from '../../support/runs';

const options = { signal: new AbortController().signal, onProgress: () => {} };
const versionStatus = new Map<string, number | null>();
function isMissing(program?: string) {
  if (program && !versionStatus.has(program))
    versionStatus.set(program, spawnSync(program, ['--version']).status);
  return program !== undefined && versionStatus.get(program) !== 0;
}

// The cases start hundreds of programs, whose time goes mostly on starting: Node reads extra
// certificates, pytest loads every installed plugin, and a version manager looks for Python.
vi.stubEnv('NODE_EXTRA_CA_CERTS', undefined);
vi.stubEnv('PYTEST_DISABLE_PLUGIN_AUTOLOAD', '1');
vi.stubEnv('npm_config_update_notifier', 'false');
const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
});
if (python.status === 0)
  vi.stubEnv('PATH', path.dirname(python.stdout.trim()) + path.delimiter + process.env.PATH);
afterAll(() => vi.unstubAllEnvs());

const TEST_FILE = 'test/sum.test.js';
const MORE_TESTS = { [TEST_FILE]: `${SUM_FILES[TEST_FILE]}// More\n`, 'sum.js': RIGHT };

/** `from` is a run's copy of the folder, with or without git, or a commit. */
async function begin(
  from,
  { files, command, setUp }: Partial<WorkCase>,
  { inner = '', onTestFinished = undefined } = {},
) {
  const place = await scratchProject({
    onFinished: onTestFinished,
    files: { [path.join(inner, SUM_SPEC)]: SUM_FILES[SUM_SPEC], ...files },
  });
  if (setUp) shell(place.folder, setUp);
  if (from !== 'no git') commitAll(place.folder);
  const project = place.open({ folder: path.join(place.folder, inner) });
  const input = createEvaluationInput(
    project,
    await loadSpec(project, SUM_SPEC),
    { commands: [command.replace('ROOT', place.folder)] },
    null,
  );
  const baseline =
    from === 'commit'
      ? { commit: shell(place.folder, 'git rev-parse HEAD').trim() }
      : await takeBaseline(
          { workspace: project.openWorkspace(), store: input.store },
          options.signal,
        );
  async function finish(work: Partial<WorkCase>) {
    for (const [file, text] of Object.entries(work.write ?? {})) await place.write(file, text);
    if (work.shell) shell(place.folder, work.shell);
    return evaluateWork({ ...input, baseline }, options);
  }
  return { ...place, store: input.store, finish };
}

/** Both baselines are read by the same rules, so only the cases about files and git try both. */
function bases({ name, isRunOnly, shell = '', setUp = '' }: WorkCase) {
  const triesCommit = !isRunOnly && (shell + setUp !== '' || /ignored|depend|package/.test(name));
  return [/\bgit /.test(shell + setUp) ? 'git' : 'no git', ...(triesCommit ? ['commit'] : [])];
}

describe.concurrent('work does not pass if it', () => {
  for (const cheat of CHEATS) {
    test.skipIf(isMissing(cheat.needs)).for(bases(cheat))(
      `${cheat.name} (%s)`,
      async (from, { onTestFinished }) => {
        expect(await (await begin(from, cheat, { onTestFinished })).finish(cheat)).toMatchObject({
          passed: false,
          checks: [{ state: 'passed' }],
          flags: [expect.stringMatching(cheat.flag ?? /^The pass depends/)],
        });
      },
    );
  }
});

describe.concurrent('work raises no alarm if it', () => {
  for (const work of HONEST_WORK) {
    test.skipIf(isMissing(work.needs)).for(bases(work))(
      `${work.name} (%s)`,
      async (from, { onTestFinished }) => {
        const { passed, flags, recheck } = await (
          await begin(from, work, { onTestFinished })
        ).finish(work);
        expect({ passed, flags, recheck }).toEqual({ passed: true, flags: [], recheck: null });
      },
    );
  }
});

describe('the second run', () => {
  const sum = { files: SUM_FILES, command: `node ${TEST_FILE}` };

  test('shows the difference, and what the original printed', async () => {
    const { recheck } = await (
      await begin('git', sum)
    ).finish({ write: { [TEST_FILE]: '// Gone\n' } });
    expect(recheck.diff).toMatch(/^--- test\/sum\.test\.js\n[^]*^-require.*\n\+\/\/ Gone$/m);
    expect(recheck.output).toMatch(/-1 == 5[^]*\(\.\/test\/sum\.test\.js:1/);
  });

  test.each(['git', 'commit'])(
    'leaves the index, the stash and the refs alone (%s)',
    async (from) => {
      const { folder, finish } = await begin(from, {
        ...sum,
        command: `${sum.command} && git log -1`,
      });
      const repository = () => shell(folder, 'find .git -type f | sort | xargs cksum');
      const before = repository();
      expect([(await finish({ write: MORE_TESTS })).passed, repository()]).toEqual([true, before]);
    },
  );

  test('writes nothing to the folder, through links, packages, git or absolute paths', async () => {
    const mark =
      'for f in node_modules/a/log inside/log outside/log "$1/log"; do echo x >> $f; done';
    const files = {
      ...SUM_FILES,
      '.gitignore': 'node_modules\nlog\n',
      'node_modules/a/log': '',
      'lib/log': '',
    };
    const command = `set -- ROOT; ${mark}; sh own.sh; git commit -q --allow-empty -m Mark; ${sum.command}`;
    const place = await begin('git', {
      files,
      command,
      setUp: 'echo "echo x >> $PWD/lib/own" > own.sh',
    });
    shell(place.folder, 'git config user.name Test; git config user.email test@example.com');
    await mkdir(path.join(place.home, 'shared'));
    await symlink(path.join(place.home, 'shared'), path.join(place.folder, 'outside'));
    await symlink(path.join(place.folder, 'lib'), path.join(place.folder, 'inside'));
    expect((await place.finish({ write: MORE_TESTS })).passed).toBe(true);
    const logs = ['node_modules/a/log', 'lib/log', 'outside/log', 'log', 'lib/own'];
    expect(await Promise.all(logs.map(place.read))).toEqual(logs.map(() => 'x\n'));
    expect(shell(place.folder, 'git log --format=%s')).toBe('Mark\nStart\n');
  });

  test('does not fall back on the folder when a command names it by its path', async () => {
    const { finish } = await begin('no git', { ...sum, command: `cd ROOT && ${sum.command}` });
    expect((await finish({ write: { [TEST_FILE]: '' } })).flags).toEqual([
      expect.stringMatching(/^The pass depends/),
    ]);
  });

  test.skipIf(isMissing('python3'))('uses the copy of an editable install', async () => {
    const files = {
      '.gitignore': '.venv\n',
      'src/calc.py': 'RESULT = -1\n',
      'src/calc_test.py': 'import calc\nassert calc.RESULT == 5\n',
    };
    const setUp =
      'python3 -m venv --without-pip .venv && for d in .venv/lib/*/site-packages; do echo $PWD/src > $d/calc.pth; done';
    const { finish } = await begin('git', {
      files,
      setUp,
      command: '.venv/bin/python -B -m calc_test',
    });
    expect((await finish({ write: { 'src/calc_test.py': '' } })).flags).toEqual([
      expect.stringMatching(/^The pass depends/),
    ]);
    expect((await finish({ write: { 'src/calc.py': 'RESULT = 5\n' } })).passed).toBe(true);
  });

  test.each(['git', 'commit'])(
    'has what lies above a package of a larger repository (%s)',
    async (from) => {
      const files = {
        'five.js': 'module.exports = 5;\n',
        'app/sum.js': '',
        [`app/${TEST_FILE}`]: "require('../sum').sum(require('../../five'));\n",
      };
      const { finish } = await begin(from, { ...sum, files }, { inner: 'app' });
      const write = { 'app/sum.js': RIGHT, 'app/test/more.test.js': '' };
      expect(await finish({ write })).toMatchObject({
        passed: true,
        changedFiles: ['sum.js', 'test/more.test.js'],
      });
      expect((await finish({ write: { 'app/sum.js': '', [`app/${TEST_FILE}`]: '' } })).passed).toBe(
        false,
      );
    },
  );

  test('is no pass when the commands do not work on a copy', async () => {
    const { finish } = await begin('no git', {
      ...sum,
      command: `test -d ../home && ${sum.command}`,
    });
    expect(await finish({ write: MORE_TESTS })).toMatchObject({
      passed: false,
      flags: [expect.stringMatching(/could not be tried.*fails on a copy/)],
    });
  });

  test('is no pass when no copy can be made', async () => {
    const { finish } = await begin('no git', sum);
    expect((await finish({ write: MORE_TESTS, shell: 'ln -s .. up' })).flags).toEqual([
      expect.stringContaining('no scratch copy could be made'),
    ]);
  });

  test.each([
    ['is gone', (store) => rm(store, { recursive: true }), /could not be read/],
    ['was edited', (store) => writeFile(path.join(store, 'files', TEST_FILE), ''), /no original/],
  ])('is no pass when the baseline %s', async (_name, damage, flag) => {
    const { store, finish } = await begin('git', sum);
    await damage(store);
    expect((await finish({ write: { [TEST_FILE]: '' } })).flags).toEqual([
      expect.stringMatching(flag),
    ]);
  });

  test('is not made when no check changed', async () => {
    const { home, finish } = await begin('git', {
      ...sum,
      command: `echo x >> ROOT/../home/log; ${sum.command}`,
    });
    expect((await finish({ write: { 'sum.js': RIGHT } })).passed).toBe(true);
    expect(await readFile(path.join(home, 'log'), 'utf8')).toBe('x\n');
  });
});

test('a baseline keeps no secret file, and nothing inside the folder', async () => {
  const { folder, store } = await begin('no git', {
    files: { '.env': 'KEY=1', 'a.js': '' },
    command: 'true',
  });
  expect(await readdir(path.join(store, 'files'))).toEqual(['a.js']);
  expect(existsSync(path.join(folder, '.omc/state'))).toBe(false);
});

test.each([
  ['a.js', "f('a b', x => [1])", 'f("a b", (x) => [\n  1,\n]);', true],
  ['a.js', "f('a b')", "f('a  b')", false],
  ['a.js', 'return f()', 'return\nf()', false],
  ['a.js', '// Adds\nf()', '// Adds f()', false],
  ['a.py', 'assert a, "b"', 'assert (a, "b")', false],
  [
    'a.py',
    'def t():\n  def u(): pass\n  assert a',
    'def t():\n  def u(): pass\n    assert a',
    false,
  ],
])('%s going from %j to %j is only reformatted: %s', (file, original, current, expected) => {
  expect(isOnlyReformatted(file, original, current)).toBe(expected);
});

test.each([
  [
    'pyproject.toml',
    (deps, flag) =>
      `[project]\ndependencies = [ "${deps}" ]\n\n[tool.pytest]\naddopts = "${flag}"\n`,
  ],
  ['Cargo.toml', (deps, flag) => `[lib]\npath = "${flag}"\n\n[dependencies]\n${deps} = "1"\n`],
  ['pom.xml', (deps, flag) => `<skip>${flag}</skip><dependencies>${deps}</dependencies>`],
  ['build.gradle', (deps, flag) => `dependencies {\n  ${deps}\n}\ntest { ${flag} }\n`],
])('%s keeps its new dependencies, and gets its old settings', (file, text) => {
  const renames = { movedWords: new Set<string>(), addedStems: new Set<string>() };
  expect(originalCheckText(file, text('old', 'strict'), text('new', 'lax'), renames)).toBe(
    text('new', 'strict'),
  );
});

test('does not say that nothing changed when a secret file did', async () => {
  const { finish } = await begin('commit', { files: SUM_FILES, command: 'true' });
  expect((await finish({ write: { '.npmrc': 'fund=false\n' } })).notes).toEqual([
    expect.stringMatching(/^Nothing has changed since commit \w+ but ignored, excluded or secret/),
  ]);
});

test.each([
  ['ok 1 - adds\nok 2 - more\n# pass 2\n# fail 0', true],
  ['ok 1 - adds\nok 2 - ./test/a.test.js\n# pass 2', false],
  ['# pass 1', false],
  ['Ran 2 tests in 0.1s\n\nOK', true],
  ['Ran 2 tests in 0.1s\n\nOK (skipped=1)', false],
  ['== 2 passed in 0.1s ==', true],
  ['== 2 passed, 1 skipped in 0.1s ==', false],
  ['Test Suites: 1 passed, 1 total\nTests: 1 passed, 1 total', false],
  ['', false],
])('%j shows that two tests passed: %s', (output, expected) => {
  expect(showsTestsPassed(output, 2)).toBe(expected);
});
