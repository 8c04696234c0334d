import { expect, test } from 'vitest';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { runLookUp } from '../../../src/workspace/run-look-up';
import { scratch } from '../storage/scratch';

const SECRET = `sk-${'a1B2'.repeat(9)}`;
const callers = Array.from({ length: 20 }, (_, n) => [
  `a${n}.js`,
  'verifyToken(a.*); verifyToken(b);',
]);
const look = (lookup: Parameters<typeof runLookUp>[1]) => {
  const root = scratch({
    ...Object.fromEntries(callers),
    'z.js': 'function verifyToken(token) {}',
    'key.js': `use("${SECRET}")`,
    'long.txt': Array.from({ length: 500 }, (_, n) => n + 1).join('\n'),
    '.env': 'HIDDEN=1',
    '.omc/state/a.json': 'hidden',
  });
  return runLookUp(new Workspace(root), lookup);
};

test.each(['verifyToken', 'where tokens are verified'])(
  '%s: the definition first',
  async (search) => {
    const excerpts = await look({ search });
    expect(excerpts[0]?.path).toBe('z.js');
    expect(excerpts).toHaveLength(12);
  },
);

test('a search is no pattern', async () => {
  expect(await look({ search: '(a.*)' })).toHaveLength(12);
  expect(await look({ search: '.+' })).toEqual([]);
});

test.each(['', ' \0', 'absent', 'hidden', SECRET])('search %# finds nothing', async (search) => {
  expect(await look({ search })).toEqual([]);
});

test.each([
  [3, 5, ['3', '5']],
  [5, 3, ['3', '5']],
  [-4, 2, ['1', '2']],
  [1, 1e9, ['1', '120']],
  [499, 600, ['499', '500']],
  [600, 700, undefined],
])('lines %i to %i', async (from, to, ends) => {
  const [excerpt] = await look({ path: 'long.txt', from, to });
  expect(excerpt && [excerpt.lines[0], excerpt.lines.at(-1)]).toEqual(ends);
});

test.each([
  ['.env', 'may hold secrets'],
  ['../a', 'is outside the workspace'],
  ['.omc/state/a.json', 'is ignored'],
  ['gone.js', 'does not exist'],
])('%s is refused because it %s', async (path, reason) => {
  await expect(look({ path, from: 1, to: 2 })).rejects.toMatchObject({
    problem: { cause: `The file ${path} ${reason}.` },
  });
});
