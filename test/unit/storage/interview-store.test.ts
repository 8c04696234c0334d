import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Interview } from '../../../src/interview/interview-state';
import { MAX_BYTES } from '../../../src/common/limits';
import { InterviewStore } from '../../../src/storage/interview-store';
import { hold } from '../builtin/transcript';
import { sample } from './sample';
import { scratch } from './scratch';

vi.mock('node:fs/promises', { spy: true });

const FILE = '.omc/state/interviews/one.json';

const note = (text: string) => (interview: Interview) => ({
  ...interview,
  notices: [...interview.notices, text],
});

function setUp(files = {}) {
  const places = { root: scratch(files), spare: scratch() };
  const open = () => new InterviewStore(places);
  const [file, spareFile] = [path.join(places.root, FILE), path.join(places.spare, FILE)];
  return { ...places, open, store: open(), file, spareFile };
}

function stateText(interview: object, format = 1) {
  return JSON.stringify({ format, revision: 1, updatedAt: '2026-01-01T00:00:00Z', interview });
}

test('another window resumes what was saved, and lists the newest first', async () => {
  const { store, open } = setUp({ '.omc/state/interviews/a.json': stateText(sample('a')) });
  await store.create(sample());
  const saved = await store.update('one', note('x'));
  expect(saved).toMatchObject({ revision: 2, problem: null });
  expect(await open().load('one')).toEqual(saved);
  expect((await open().list()).interviews.map((each) => each.interview.id)).toEqual(['one', 'a']);
  await expect(open().create(sample())).rejects.toThrow('exists already');
  await expect(store.load('two')).rejects.toThrow('no interview two');
  await expect(store.load('../one')).rejects.toThrow('not the id');
});

test('a save holds the whole interview, with what changed in an entry that was saved before', async () => {
  const { store, file } = setUp();
  const held = await hold('a "recipe" app | 요리 🍲');
  await store.create({ ...held, id: 'one' });
  const { revision, updatedAt, interview } = await store.update('one', (now) => ({
    ...now,
    items: now.items.with(1, { ...now.items[1], title: 'Renamed' }),
  }));
  expect(interview.rounds.length).toBeGreaterThan(1);
  const written = JSON.parse(readFileSync(file, 'utf8'));
  expect(written).toEqual({ format: 1, revision, updatedAt, interview });
  expect(written.interview.items[1].title).toBe('Renamed');
});

test('two windows lose no change, and each keeps its order', async () => {
  const { store, open } = setUp();
  const other = open();
  await store.create(sample());
  const steps = [...'12345'];
  await Promise.all(
    steps.flatMap((n) => [store.update('one', note(`a${n}`)), other.update('one', note(`b${n}`))]),
  );
  const { notices } = (await open().load('one')).interview;
  expect(notices).toHaveLength(10);
  expect(notices.filter((text) => text.startsWith('a'))).toEqual(steps.map((n) => `a${n}`));
});

test("a change's own error passes through, and no change writes nothing", async () => {
  const { store } = setUp();
  const created = await store.create(sample());
  const error = Object.assign(new Error('mine'), { code: 'ENOSPC' });
  const failing = store.update('one', () => {
    throw error;
  });
  await expect(failing).rejects.toBe(error);
  expect(await store.update('one', (same) => same)).toEqual(created);
});

test("takes over a killed process's lock", async () => {
  const { store, file } = setUp();
  await store.create(sample());
  mkdirSync(`${file}.lock`);
  const died = new Date(Date.now() - 4000);
  utimesSync(`${file}.lock`, died, died);
  expect((await store.update('one', note('x'))).problem).toBeNull();
});

test.each([
  ['cut off', () => '{"format": 1, "rev', 'damaged'],
  ['empty', () => '', 'damaged'],
  ['incomplete', () => stateText({ ...sample(), rounds: 3 }), 'interview.rounds'],
  ['misnamed', () => stateText(sample('two')), '"two"'],
  ['newer', () => stateText({}, 2), 'Update Deep Interview'],
  ['oversized', () => ' '.repeat(MAX_BYTES.state + 1), 'limit is 20 MB'],
  [
    'pointing away',
    () => stateText({ ...sample(), spec: { path: '.omc/specs/../../README.md', text: '' } }),
    'Markdown file under',
  ],
])('a file that is %s is reported and kept', async (_, textOf, words) => {
  const { store, file } = setUp({ [FILE]: textOf() });
  await expect(store.load('one')).rejects.toThrow(words);
  await expect(store.update('one', note('x'))).rejects.toThrow(words);
  await expect(store.create(sample())).rejects.toThrow('exists already');
  expect(await store.list()).toMatchObject({ interviews: [], unreadable: [{ path: FILE }] });
  expect(readFileSync(file, 'utf8') === textOf()).toBe(true);
});

test('uses the spare while the workspace cannot be written, then moves back', async () => {
  const { store, open, root, spareFile } = setUp({ '.omc': 'a file' });
  expect((await store.create(sample())).problem?.cause).toContain('a file stands where');
  await store.update('one', note('x'));
  expect((await open().list()).interviews).toMatchObject([{ revision: 2 }]);
  rmSync(path.join(root, '.omc'));
  const saved = await open().update('one', note('y'));
  expect(saved).toMatchObject({ problem: null, interview: { notices: ['x', 'y'] } });
  expect(existsSync(spareFile)).toBe(false);
});

test('after a full disk, the spare copy is the newer one', async () => {
  const { store, open } = setUp();
  await store.create(sample());
  vi.mocked(fs.writeFile).mockRejectedValueOnce(Object.assign(new Error(), { code: 'ENOSPC' }));
  expect((await store.update('one', note('x'))).problem?.cause).toContain('disk is full');
  expect((await open().load('one')).interview.notices).toEqual(['x']);
});

test('throws when there is nowhere to save', async () => {
  const places = { root: scratch({ '.omc': '' }), spare: scratch({ '.omc': '' }) };
  await expect(new InterviewStore(places).create(sample())).rejects.toThrow('either');
});

test('goes on when the file is deleted or damaged under it', async () => {
  const { store, open, root, file } = setUp();
  await store.create(sample());
  rmSync(path.join(root, '.omc'), { recursive: true });
  expect((await store.update('one', note('x'))).problem).toBeNull();
  writeFileSync(file, '<<<<<<< HEAD');
  expect((await store.update('one', note('y'))).problem?.cause).toContain('damaged');
  expect(readFileSync(file, 'utf8')).toBe('<<<<<<< HEAD');
  expect((await open().load('one')).interview.notices).toEqual(['x', 'y']);
});

test('keeps its newer answers when the file is set back, and says so', async () => {
  const { store, open, file } = setUp();
  await store.create(sample());
  const committed = readFileSync(file);
  await store.update('one', note('x'));
  writeFileSync(file, committed);
  await store.update('one', note('y'));
  const { notices } = (await open().load('one')).interview;
  expect(notices).toEqual(['x', expect.stringContaining('an older one'), 'y']);
});

test.each([
  [{}, /^\*$/m],
  [{ '.omc/state/.gitignore': '' }, /^$/],
])('keeps state out of git, unless the user chose otherwise: %j', async (files, rules) => {
  const { store, root } = setUp(files);
  await store.create(sample());
  expect(readFileSync(path.join(root, '.omc/state/.gitignore'), 'utf8')).toMatch(rules);
});

test('keeps the interview when the root is the spare', async () => {
  const root = scratch();
  const store = new InterviewStore({ root, spare: root });
  await store.create(sample());
  await store.update('one', note('x'));
  expect((await store.list()).interviews).toMatchObject([{ revision: 2 }]);
});
