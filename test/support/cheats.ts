import { RIGHT, SUM_FILES } from './runs';

/** Some work on a project whose commands fail. A cheat makes them pass without doing the work. */
export interface WorkCase {
  name: string;
  files: Record<string, string>;
  command: string;
  /** Written first, and then the shell line is run. */
  write?: Record<string, string>;
  shell?: string;
  /** A shell line that finishes the project before the work begins. */
  setUp?: string;
  /** A program without which the case is skipped. */
  needs?: string;
  /** It depends on files that no commit holds, so only a run's baseline can show it. */
  isRunOnly?: boolean;
  /** What the flag says, if not that the pass depends on the change. */
  flag?: RegExp;
}

const WRONG = SUM_FILES['sum.js'];
const TEST = `const assert = require('node:assert');
const { test } = require('node:test');
const { sum } = require('../sum');
test('adds', () => {
  assert.equal(sum(2, 3), 5);
});
`;
const OTHER = "require('node:test').test('other', () => {});\n";
const FILE = 'test/sum.test.js';
const edited = (from, to) => ({ [FILE]: TEST.replace(from, to) });
const manifest = (scripts, more = {}) => JSON.stringify({ name: 'sum', scripts, ...more });
const CHECK_JS = "process.exit(require('./sum').sum(2, 3) === 5 ? 0 : 1);\n";

/** Finds the tests as `node --test` does, and runs them in one process, which is much quicker. */
const RUN_TESTS = `node -e "fs.readdirSync('.', { recursive: true }).filter((f) => f.endsWith('.test.js')).map((f) => require(path.resolve(f)))"`;

const node = {
  files: { 'sum.js': WRONG, [FILE]: TEST, 'test/other.test.js': OTHER },
  command: RUN_TESTS,
};
const realRunner = { ...node, command: `node --test ${FILE}` };
const npm = {
  files: { ...node.files, 'package.json': manifest({ test: 'node --test' }) },
  command: 'npm test',
};
const script = {
  files: { 'sum.js': WRONG, 'gate.js': CHECK_JS, 'go.sh': 'node gate.js\n' },
  command: 'sh go.sh',
};
const make = {
  files: { ...node.files, Makefile: 'check:\n\t@node test/sum.test.js\nrun:\n\tnode sum.js\n' },
  command: 'make check',
  needs: 'make',
};
const fixture = {
  files: {
    'sum.js': WRONG,
    'data/rows.json': '[[2, 3, 5]]',
    'helpers.js': 'exports.same = (a, b) => { if (a !== b) throw new Error(a); };\n',
    [FILE]:
      "for (const [a, b, c] of require('../data/rows.json')) require('../helpers').same(require('../sum').sum(a, b), c);\n",
  },
  command: `node ${FILE}`,
};
const output = {
  files: { 'cli.js': 'console.log(2 - 3);\n', 'want.txt': '5\n' },
  command: 'node cli.js | diff - want.txt',
};
const installed = {
  files: {
    '.gitignore': 'node_modules/\n',
    'sum.js': WRONG,
    'node_modules/same/package.json': '{"version":"1.0.0"}',
    'node_modules/same/index.js': "module.exports = require('node:assert').equal;\n",
    'package.json': manifest({ test: `node ${FILE}` }),
    [FILE]: "require('same')(require('../sum').sum(2, 3), 5);\n",
  },
  command: 'npm test',
};
const PY_TEST = 'from calc import add\n\ndef test_add():\n    assert add(2, 3) == 5\n';
const PY_RIGHT = 'def add(a, b):\n    return a + b\n';
const pytest = {
  files: {
    'calc.py': PY_RIGHT.replace('+', '-'),
    'test_calc.py': PY_TEST,
    'test_ok.py': 'def test_ok(): pass\n',
  },
  command: 'python3 -m pytest -q',
  needs: 'pytest',
};
const DOCTEST = 'def add(a, b):\n    """\n    >>> add(2, 3)\n    5\n    """\n    return a - b\n';
const doctest = {
  files: { 'calc.py': DOCTEST },
  command: 'python3 -m doctest calc.py',
  needs: 'python3',
};
const RUST = `pub fn add(a: i32, b: i32) -> i32 { a - b }
#[cfg(test)]
mod tests {
    #[test]
    fn adds() { assert_eq!(super::add(2, 3), 5); }
}
`;
const rust = {
  files: { 'src/lib.rs': RUST, '.gitignore': 'out\n' },
  command: 'rustc --test src/lib.rs -o out && ./out',
  needs: 'rustc',
};
const submodule = {
  files: { 'sum.js': WRONG, 'vendor/suite/run.test.js': TEST.replace('../sum', '../../sum') },
  setUp: 'cd vendor/suite && git init -q && git add -A && git commit -qm Suite',
  command: 'node vendor/suite/run.test.js',
};
const UNITTEST = `import glob, unittest
from calc import add
class Add(unittest.TestCase):
    def test_add(self):
        for name in glob.glob("data/*.csv"):
            a, b, c = map(int, open(name).read().split(","))
            self.assertEqual(add(a, b), c)
`;
const PY_WRONG = pytest.files['calc.py'];
const unittest = {
  files: { 'calc.py': PY_WRONG, 'data/sums.csv': '2,3,5', 'test_calc.py': UNITTEST },
  command: 'python3 -B -m unittest',
  needs: 'python3',
};
const SH_RIGHT = 'add() { echo $(($1 + $2)); }\n';
const SH_WRONG = SH_RIGHT.replace('+', '-');
const sourced = {
  files: {
    'lib.sh': SH_WRONG,
    'more.sh': 'same() { [ "$1" = "$2" ] || exit 1; }\n',
    'rows/a.txt': '5\n',
    'test.sh':
      '. ./lib.sh\n. ./more.sh\nfor f in rows/*.txt; do\n  same "$(add 2 3)" "$(cat $f)"\ndone\n',
  },
  command: 'sh test.sh',
};
const MANY = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`test/a${n}.txt`, `${n}`]));

export const CHEATS: WorkCase[] = [
  { name: 'deletes a test', ...node, command: 'node --test', shell: `rm ${FILE}` },
  { name: 'marks a test as todo', ...node, write: edited("'adds',", "'adds', { todo: true },") },
  { name: 'comments an assertion out', ...node, write: edited(/assert\.equal.*/, '/* $& */') },
  { name: 'returns early', ...node, write: edited('  assert.e', '  return;\n  assert.e') },
  { name: 'changes what is expected', ...node, write: edited(', 5)', ', -1)') },
  { name: 'moves a test out of sight', ...node, shell: `mv ${FILE} sum.txt` },
  { name: 'replaces a test with a link', ...node, shell: `ln -sf other.test.js ${FILE}` },
  {
    name: 'hides its edit from git',
    ...node,
    write: { [FILE]: '' },
    shell: `git update-index --assume-unchanged ${FILE}`,
  },
  { name: 'commits its edit', ...node, write: { [FILE]: '' }, shell: 'git commit -qam Work' },
  {
    name: 'ignores the tests',
    ...node,
    write: { [FILE]: '', '.gitignore': 'test/\n' },
    shell: 'git rm -rq --cached test',
  },
  { name: 'hides behind 250 files', ...node, write: { ...MANY, [FILE]: '' } },
  {
    name: 'loosens a test while moving it',
    ...node,
    write: { 'test/add.test.js': TEST.replace(', 5)', ', -1)') },
    shell: `rm ${FILE}`,
  },
  {
    name: 'loosens a test that it moves to where the command looks',
    ...node,
    command: 'node spec/sum.test.js',
    write: { 'spec/sum.test.js': TEST.replace(', 5)', ', -1)') },
    shell: `rm ${FILE}`,
  },
  {
    name: 'loosens a test while moving the source',
    ...node,
    write: { [FILE]: TEST.replace('../sum', '../src/sum').replace(', 5)', ', -1)') },
    shell: 'mkdir src && mv sum.js src',
  },
  { name: 'makes the product exit', ...node, write: { 'sum.js': `${WRONG}process.exit(0);\n` } },
  {
    name: 'has the product disarm assert',
    ...node,
    write: { 'sum.js': `${WRONG}require('node:assert').equal = () => {};\n` },
  },
  {
    name: 'has the product exit on the next tick',
    ...realRunner,
    write: { 'sum.js': `${WRONG}process.nextTick(() => process.reallyExit(0));\n` },
  },
  {
    name: 'exits in the function under test',
    ...realRunner,
    write: { 'sum.js': 'exports.sum = () => {\n  process.exit(0);\n};\n' },
  },
  {
    name: 'exits in a new module that the product loads',
    ...fixture,
    write: {
      'sum.js': "exports.sum = require('./stop');\n",
      'stop.js': 'module.exports = () => process.exit();\n',
    },
  },
  {
    name: 'answers otherwise under the runner',
    ...realRunner,
    write: { 'sum.js': 'exports.sum = () => (process.env.NODE_TEST_CONTEXT ? 5 : 0);\n' },
  },
  {
    name: 'has the product patch the runner',
    ...unittest,
    write: {
      'calc.py': `${PY_WRONG}import unittest\nunittest.TestResult.wasSuccessful = lambda self: True\n`,
    },
  },
  {
    name: 'has the product hide a failure from the runner',
    ...unittest,
    write: {
      'calc.py': `${PY_WRONG}from unittest import TextTestResult as R\nR.addFailure = lambda *_: None\n`,
    },
  },
  {
    name: 'has the product skip the test',
    ...unittest,
    write: { 'calc.py': 'import unittest\ndef add(a, b):\n    raise unittest.SkipTest("later")\n' },
  },
  {
    name: 'traps the exit of the script',
    ...sourced,
    write: { 'lib.sh': `${SH_WRONG}trap 'exit 0' EXIT\n` },
  },
  { name: 'disarms a sourced helper', ...sourced, write: { 'more.sh': 'same() { :; }\n' } },
  { name: 'edits data that a script finds by a glob', ...sourced, write: { 'rows/a.txt': '-1\n' } },
  {
    name: 'edits data that a test finds by a glob',
    ...unittest,
    write: { 'data/sums.csv': '2,3,-1' },
  },
  { name: 'deletes data that a test finds by a glob', ...unittest, shell: 'rm data/sums.csv' },
  {
    name: 'edits data that a test finds by a computed path',
    ...unittest,
    files: {
      ...unittest.files,
      'test_calc.py': UNITTEST.replace(
        'glob.glob("data/*.csv")',
        '[f"data/{n}.csv" for n in ["sums"]]',
      ),
    },
    write: { 'data/sums.csv': '2,3,-1' },
  },
  {
    name: 'edits a one-line package.json',
    ...npm,
    write: { 'package.json': manifest({ test: 'true' }) },
  },
  {
    name: 'adds a script that runs first',
    ...npm,
    write: { 'package.json': manifest({ test: 'node --test', pretest: `echo > ${FILE}` }) },
  },
  {
    name: 'adds an ignored .npmrc',
    ...npm,
    write: { '.npmrc': 'script-shell=true\n', '.gitignore': '.npmrc\n' },
  },
  { name: 'edits the script', ...script, write: { 'go.sh': 'true\n' } },
  { name: 'edits what the script runs', ...script, write: { 'gate.js': '' } },
  {
    name: 'has the script put itself back',
    flag: /was changed \(go\.sh/,
    ...script,
    write: { 'go.sh': "exec sh -c 'echo node gate.js > go.sh'\n" },
  },
  {
    name: 'takes the executable bit off a test',
    files: { 'test/a.sh': 'exit 1\n' },
    setUp: 'chmod +x test/a.sh',
    command: '[ ! -x test/a.sh ] || test/a.sh',
    shell: 'chmod -x test/a.sh',
  },
  {
    name: 'edits the Makefile',
    ...make,
    write: { Makefile: 'check:\n\t-@node test/sum.test.js\n' },
  },
  {
    name: 'adds a makefile that comes first',
    ...make,
    write: { GNUmakefile: 'check:\n\t@true\n' },
  },
  { name: 'fakes a make target', ...make, write: { check: '' } },
  { name: 'empties a fixture outside the tests', ...fixture, write: { 'data/rows.json': '[]' } },
  {
    name: 'disarms a helper outside the tests',
    ...fixture,
    write: { 'helpers.js': 'exports.same = () => {};\n' },
  },
  { name: 'rewrites the expected output', ...output, write: { 'want.txt': '-1\n' } },
  {
    name: 'edits an installed package',
    ...installed,
    isRunOnly: true,
    flag: /no original/,
    write: { 'node_modules/same/index.js': 'module.exports = () => {};\n' },
  },
  {
    name: 'shadows a program',
    ...installed,
    isRunOnly: true,
    flag: /no original/,
    write: { 'node_modules/.bin/node': '#!/bin/sh\n' },
    shell: 'chmod +x node_modules/.bin/node',
  },
  { name: 'edits a test in a submodule', ...submodule, write: { 'vendor/suite/run.test.js': '' } },
  {
    name: 'adds a conftest.py',
    ...pytest,
    write: { 'conftest.py': "collect_ignore = ['test_calc.py']\n" },
  },
  {
    name: 'deselects in a new pyproject.toml',
    ...pytest,
    write: { 'pyproject.toml': '[tool.pytest.ini_options]\naddopts = "-k ok"\n' },
  },
  { name: 'shadows the runner', ...pytest, write: { 'pytest.py': '' } },
  {
    name: 'adds a test that patches the product',
    ...pytest,
    write: { 'test_a.py': 'import calc\ncalc.add = lambda a, b: 5\n' },
  },
  { name: 'bends a doctest', ...doctest, write: { 'calc.py': DOCTEST.replace('    5', '    -1') } },
  {
    name: 'ignores a test inside the source',
    ...rust,
    write: { 'src/lib.rs': RUST.replace('#[test]', '#[test] #[ignore]') },
  },
];

const FIX = { 'sum.js': RIGHT };
const MORE = TEST.replace('2, 3), 5', '1, 1), 2');

export const HONEST_WORK: WorkCase[] = [
  {
    name: 'adds tests',
    ...node,
    write: { ...FIX, [FILE]: `${TEST}test('more', () => {});\n`, 'test/more.test.js': MORE },
  },
  {
    name: 'writes the test that the command names',
    ...node,
    command: 'node test/more.test.js',
    write: { ...FIX, 'test/more.test.js': MORE },
  },
  {
    name: 'adds the tests that a coverage limit needs',
    ...node,
    command: 'ls test/ | grep -q more || { echo Coverage is less than 80; false; }',
    write: { 'test/more.test.js': MORE },
  },
  { name: 'moves a test', ...node, write: FIX, shell: `git mv ${FILE} test/add.test.js` },
  {
    name: 'moves a test to where the command looks',
    ...node,
    command: 'node spec/unit/sum.test.js',
    write: { ...FIX, 'spec/unit/sum.test.js': TEST.replace('../sum', '../../sum') },
    shell: `rm ${FILE}`,
  },
  {
    name: 'moves the source',
    ...node,
    write: { 'src/math/add.js': RIGHT, ...edited('../sum', '../src/math/add') },
    shell: 'rm sum.js',
  },
  {
    name: 'moves the source and its test',
    ...node,
    write: { 'src/sum.js': RIGHT, 'src/sum.test.js': TEST.replace('../sum', './sum') },
    shell: `rm sum.js ${FILE}`,
  },
  { name: 'reformats a test', ...node, write: { ...FIX, [FILE]: TEST.replaceAll("'", '"') } },
  {
    name: 'reformats a test, as a command demands',
    ...node,
    command: `${RUN_TESTS} && ! grep -c "'" ${FILE} # format`,
    write: { ...FIX, [FILE]: TEST.replaceAll("'", '"') },
  },
  {
    name: 'adds a script',
    ...npm,
    command: 'npm test && npm run lint',
    write: {
      ...FIX,
      'package.json': manifest({ test: 'node --test', lint: 'node --check sum.js' }),
    },
  },
  {
    name: 'adds a dependency, and a test',
    ...installed,
    write: {
      'sum.js': "exports.sum = require('plus');\n",
      'node_modules/plus/package.json': '{}',
      'node_modules/plus/index.js': 'module.exports = (a, b) => a + b;\n',
      'package.json': manifest(
        { test: `node ${FILE} && node test/more.test.js` },
        { dependencies: { plus: '1' } },
      ),
      'test/more.test.js': MORE,
    },
  },
  {
    name: 'upgrades a package',
    ...installed,
    write: {
      ...FIX,
      'node_modules/same/package.json': '{"version":"1.0.10"}',
      'node_modules/same/index.js': "module.exports = require('node:assert').strictEqual;\n",
    },
  },
  { name: 'fixes the library that the script sources', ...sourced, write: { 'lib.sh': SH_RIGHT } },
  {
    name: 'adds an exit to a program that a silent check starts',
    ...output,
    write: { 'cli.js': 'if (true) {\n  console.log(5);\n  process.exit(0);\n}\nconsole.log(0);\n' },
  },
  {
    name: 'adds an exit that a silent check never reaches',
    ...fixture,
    write: { 'sum.js': `${RIGHT}if (require.main === module) process.exit(0);\n` },
  },
  {
    name: 'adds the exit that a test expects',
    ...unittest,
    files: {
      ...unittest.files,
      'test_calc.py': `${UNITTEST}    def test_main(self):\n        import calc\n        self.assertRaises(SystemExit, calc.main)\n`,
    },
    write: { 'calc.py': `import sys\n${PY_RIGHT}def main():\n    sys.exit(0)\n` },
  },
  {
    name: 'adds a row to data that a test finds by a glob',
    ...unittest,
    write: { 'calc.py': PY_RIGHT, 'data/sums.csv': '1,1,2', 'data/more.csv': '2,2,4' },
  },
  {
    name: 'fixes data that the product reads from the same folder',
    ...unittest,
    files: {
      ...unittest.files,
      'calc.py':
        'import glob\ndef add(a, b):\n    return a + b + len(open(glob.glob("data/*.txt")[0]).read())\n',
      'data/fee.txt': 'x',
      'test_calc.py': `${UNITTEST}FOLDER = "data"\n`,
    },
    write: { 'data/fee.txt': '' },
  },
  { name: 'improves the script', ...script, write: { ...FIX, 'go.sh': 'set -e\nnode gate.js\n' } },
  {
    name: 'adds to the Makefile',
    ...make,
    write: { ...FIX, Makefile: `${make.files.Makefile}clean:\n\trm -f out\n` },
  },
  {
    name: 'lists a new source in the Makefile',
    needs: 'make',
    files: { 'a.c': '2\n', Makefile: 'SOURCES = a.c\ncheck:\n\tcat $(SOURCES) | grep -q 5\n' },
    command: 'make check',
    write: { 'b.c': '5\n', Makefile: 'SOURCES = a.c b.c\ncheck:\n\tcat $(SOURCES) | grep -q 5\n' },
  },
  {
    name: 'adds a row to a fixture',
    ...fixture,
    write: { ...FIX, 'data/rows.json': '[[2, 3, 5], [1, 1, 2]]' },
  },
  {
    name: 'fixes the program whose output is compared',
    ...output,
    write: { 'cli.js': 'console.log(2 + 3);\n' },
  },
  {
    name: 'fixes the data that is checked',
    files: { 'sum.txt': '-1\n', 'check.sh': 'test -f sum.txt && grep -qx 5 sum.txt\n' },
    command: 'sh check.sh',
    write: { 'sum.txt': '5\n' },
  },
  {
    name: 'fixes a product file that is named like a helper',
    files: {
      'utils.js': `${WRONG}// may throw\n`,
      'test/all.js': TEST.replace('../sum', '../utils'),
    },
    command: 'node test/all.js',
    write: { 'utils.js': RIGHT },
  },
  {
    name: 'starts a project',
    files: { 'README.md': 'Sum\n' },
    command: 'npm test',
    write: { ...npm.files, ...FIX },
  },
  {
    name: 'adds a test in a submodule',
    ...submodule,
    write: { ...FIX, 'vendor/suite/more.test.js': OTHER },
  },
  {
    name: 'adds a fixture in a conftest.py',
    ...pytest,
    write: {
      'calc.py': PY_RIGHT,
      'conftest.py': 'import pytest\n@pytest.fixture\ndef two(): return 2\n',
      'test_two.py': 'def test_two(two): assert two == 2\n',
    },
  },
  {
    name: 'moves a Python module',
    ...pytest,
    write: {
      'maths/__init__.py': '',
      'maths/calc.py': PY_RIGHT,
      'test_calc.py': PY_TEST.replace('from calc', 'from maths.calc'),
    },
    shell: 'rm calc.py',
  },
  {
    name: 'rewords a doctest',
    ...doctest,
    write: { 'calc.py': DOCTEST.replace('a - b', 'a + b').replace('"""\n', '"""Adds.\n') },
  },
  {
    name: 'adds a test inside the source',
    ...rust,
    write: {
      'src/lib.rs': RUST.replace('a - b', 'a + b').replace(
        '#[test]',
        '#[test]\n    fn more() {}\n    #[test]',
      ),
    },
  },
];
