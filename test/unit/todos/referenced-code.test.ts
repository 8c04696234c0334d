import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { readReferencedCode } from '../../../src/workspace/referenced-code';

function workspaceOf(files) {
  const root = mkdtempSync(path.join(tmpdir(), 'pointed-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  return new Workspace(root);
}

const range = ({ path, firstLine, lines }) =>
  `${path}:${firstLine}-${firstLine + lines.length - 1}`;
const filler = (count) => '  x++;\n'.repeat(count);

/** The TODO is in the first file. */
const CASES: [string, Record<string, string>, string[]][] = [
  [
    'the function, then what the statement calls',
    {
      'a.ts':
        "import { load as get } from './lib/b.js';\nfunction f(\n  a,\n): void {\n  if (a) {\n    // TODO\n    save(get(a));\n  }\n  other();\n}\nconst save = (a) => {\n};\nfunction other() {}",
      'lib/b.ts': '\nexport async function load() {\n  return 1;\n}\n',
    },
    ['a.ts:2-10', 'a.ts:11-12', 'lib/b.ts:2-4'],
  ],
  [
    'the method under a comment',
    {
      'A.java':
        'class A {\n  // TODO\n  @Override\n  public int f(int a)\n  {\n    return 1;\n  }\n}',
    },
    ['A.java:2-7'],
  ],
  [
    'a function by indentation',
    {
      'p/a.py':
        'from .b import g\ndef f():\n    x = g()  # TODO\n\n    return x\n\ndef h():\n    pass',
      'p/b.py': 'def g():\n    pass\n',
    },
    ['p/a.py:2-5', 'p/b.py:1-2'],
  ],
  [
    'a Go method',
    { 'a.go': 'func (s *S) f() {\n\t// TODO\n\ts.g()\n}\nfunc (s *S) g() {\n}' },
    ['a.go:1-4', 'a.go:5-6'],
  ],
  [
    'a route handler',
    { 'a.js': "a();\napp.get('/', async (req) => {\n  // TODO\n});\nb();" },
    ['a.js:2-4'],
  ],
  [
    '120 lines of a long function',
    { 'a.c': `int f() {\n${filler(200)}  // TODO\n${filler(200)}}` },
    ['a.c:143-262'],
  ],
  [
    'nearby lines outside a function',
    { 'a.js': `${filler(50)}// TODO\n${filler(50)}` },
    ['a.js:36-66'],
  ],
  [
    'no import that the gate refuses',
    {
      'a.js': "import { g } from './b';\n// TODO\ng();",
      'b.js': 'function g() {}',
      '.gitignore': 'b.js',
    },
    ['a.js:1-3'],
  ],
  ['nothing of a secret file', { '.env': '# TODO\nA=1' }, []],
];

test.each(CASES)('a TODO points at %s', async (_, files, expected) => {
  const [path, text] = Object.entries(files)[0];
  const line = text.split('\n').findIndex((each) => each.includes('TODO')) + 1;
  const excerpts = await readReferencedCode(workspaceOf(files), '', { path, line, endLine: line });
  expect(excerpts.map(range)).toEqual(expected);
});

test('with no origin, only the files that the idea names are read', async () => {
  const workspace = workspaceOf({
    'src/a.js': 'a();\nfunction f() {\n  b();\n}',
    'b.md': 'b',
    'c.md': 'c',
    '.env': 'A=1',
  });
  const excerpts = await readReferencedCode(
    workspace,
    'Fix `src/a.js:3`, e.g. as .env and gone.js do. See b.md.',
    null,
  );
  expect(excerpts.map(range)).toEqual(['src/a.js:2-4', 'b.md:1-1']);
});

test('a line past the end of the file gives its last lines', async () => {
  const excerpts = await readReferencedCode(workspaceOf({ 'a.js': 'a;\nb;' }), '', {
    path: 'a.js',
    line: 90,
    endLine: 91,
  });
  expect(excerpts.map(range)).toEqual(['a.js:1-2']);
});
