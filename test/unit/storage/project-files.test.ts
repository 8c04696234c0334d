import { readdirSync, symlinkSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { ProjectFiles } from '../../../src/storage/project-files';
import { scratch } from './scratch';

vi.mock('node:fs/promises', { spy: true });

const fault = (code: string) => Object.assign(new Error(code), { code });

test('writes, lists, reads and removes, in storage of our own that does not exist yet', async () => {
  const files = new ProjectFiles(path.join(scratch(), 'new'), { createsRoot: true });
  expect(await files.list('.omc/specs')).toEqual([]);
  await files.write('.omc/specs/a.md', '한글');
  expect(await files.list('.omc/specs')).toEqual(['a.md']);
  expect(await files.read('.omc/specs/a.md', 6)).toBe('한글');
  await expect(files.read('.omc/specs/a.md', 5)).rejects.toThrow('the limit is');
  await files.remove('.omc/specs/a.md');
  await files.remove('.omc/specs/a.md');
  expect(await files.read('.omc/specs/a.md', 6)).toBeUndefined();
});

test('of many creators, one wins', async () => {
  const files = new ProjectFiles(scratch());
  const won = await Promise.all([...'01234567'].map((text) => files.create('.omc/a', text)));
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await files.read('.omc/a', 9)).toBe(String(won.indexOf(true)));
});

test('creates on a disk that has no hard links', async () => {
  const files = new ProjectFiles(scratch());
  vi.mocked(fs.link).mockRejectedValueOnce(fault('EPERM'));
  expect(await files.create('.omc/a', 'text')).toBe(true);
  expect(await files.read('.omc/a', 9)).toBe('text');
});

test.each(['a.md', '.omc', '.omc/../a.md', '../a.md', '.omcx/a.md', '.omc/a\0'])(
  'refuses to change %j',
  async (name) => {
    const root = scratch();
    const files = new ProjectFiles(path.join(root, 'project'));
    await expect(files.write(name, '')).rejects.toThrow('outside');
    await expect(files.create(name, '')).rejects.toThrow('outside');
    await expect(files.remove(name)).rejects.toThrow('outside');
    expect(readdirSync(root)).toEqual([]);
  },
);

test.each([
  ['.omc', 'other'],
  ['.omc', 'other/missing'],
  ['.omc', 'project/src'],
  ['.omc/a.md', 'other/missing'],
])('does not write through a link from %s to %s', async (link, target) => {
  const base = scratch({ 'other/kept': '', 'project/src/kept': '' });
  await fs.mkdir(path.dirname(path.join(base, 'project', link)), { recursive: true });
  symlinkSync(path.join(base, target), path.join(base, 'project', link));
  const files = new ProjectFiles(path.join(base, 'project'));
  await expect(files.write('.omc/a.md', '')).rejects.toThrow('through a link');
  expect(readdirSync(path.join(base, 'other'))).toEqual(['kept']);
});

test('works in a root that is a link, but reads through no link out of it', async () => {
  const base = scratch({ 'real/in': 'in', out: 'out' });
  symlinkSync(path.join(base, 'real'), path.join(base, 'root'));
  symlinkSync(path.join(base, 'out'), path.join(base, 'real/link'));
  const files = new ProjectFiles(path.join(base, 'root'));
  expect(await files.read('in', 9)).toBe('in');
  expect(await files.create('.omc/a', '')).toBe(true);
  await expect(files.read('link', 9)).rejects.toThrow('through a link');
});

test.each([
  ['ENOSPC', 'Free some space'],
  ['EROFS', 'read-only'],
  ['EACCES', 'permission'],
])('%s is explained, and leaves the old text', async (code, words) => {
  const files = new ProjectFiles(scratch({ '.omc/a': 'old' }));
  vi.mocked(fs.writeFile).mockRejectedValueOnce(fault(code));
  await expect(files.write('.omc/a', 'new')).rejects.toThrow(words);
  expect(await files.read('.omc/a', 9)).toBe('old');
});

test('explains a file or folder in the way, and leaves no temporary file', async () => {
  const files = new ProjectFiles(scratch({ '.omc/file': '', '.omc/folder/a': '' }));
  await expect(files.create('.omc/file/a', '')).rejects.toThrow('a file stands where');
  await expect(files.write('.omc/folder', '')).rejects.toThrow('a folder has that name');
  expect(await files.list('.omc')).toEqual(['file', 'folder']);
});
