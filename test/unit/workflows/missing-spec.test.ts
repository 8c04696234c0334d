import { rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { specDigest } from '../../../src/specs/spec-digest';
import { findTodoInterview } from '../../../src/workflows/interviews/find-todo-interview';
import { listInterviews, startInterview } from '../../../src/workflows/interviews/open-interview';
import { refineRequest } from '../../../src/workflows/interviews/refine-spec';
import { loadSpec } from '../../../src/workflows/load-spec';
import { SPEC } from '../../support/plans';
import { frontEnd, goThrough, quiet, reply, scratchProject } from '../../support/project';
import { run, runJson } from '../../support/terminal';

const REQUEST = { idea: 'add rate limiting to the API', style: 'deep' };

async function begin({ project }, request = REQUEST) {
  const conductor = await startInterview(project, frontEnd(), request);
  onTestFinished(() => conductor.close());
  return conductor;
}

async function withDeletedSpec() {
  const place = await scratchProject({ sample: true });
  const conductor = await begin(place);
  const { spec } = await goThrough(conductor);
  const digest = specDigest((await loadSpec(place.project, spec)).spec);
  await rm(path.join(place.folder, spec));
  return { ...place, conductor, spec, digest };
}

test('a deleted spec shows as missing, and is written again with the same requirements', async () => {
  const { project, conductor, spec, digest } = await withDeletedSpec();
  const [listed] = (await listInterviews(project)).interviews;
  expect(listed).toMatchObject({ detail: 'Spec missing', isSpecMissing: true, isReady: false });
  await conductor.checkSpec();
  expect(conductor.view().isSpecMissing).toBe(true);
  await conductor.writeSpecAgain();
  expect(conductor.view()).toMatchObject({ isSpecMissing: false, screen: { at: 'done', spec } });
  expect(specDigest((await loadSpec(project, spec)).spec)).toBe(digest);
  await expect(conductor.writeSpecAgain()).rejects.toMatchObject({ code: 'not-available' });
});

test.each([
  ['written again', (conductor) => conductor.writeSpecAgain()],
  ['reopened', (conductor) => conductor.reopen()],
])('a spec that has taken the name is left alone when the interview is %s', async (_, goOn) => {
  const place = await withDeletedSpec();
  const { conductor, spec, read } = place;
  expect((await goThrough(await begin(place))).spec).toBe(spec);
  const other = await read(spec);
  await conductor.checkSpec();
  expect(conductor.view().isSpecMissing).toBe(true);
  await goOn(conductor);
  expect((await goThrough(conductor)).spec).toBe(spec.replace('.md', '-2.md'));
  expect(await read(spec)).toBe(other);
});

test('a refined spec is written again in its own place', async () => {
  const file = 'docs/share.md';
  const place = await scratchProject({ files: { [file]: SPEC } });
  const request = await refineRequest(place.project, frontEnd(), file);
  const conductor = await begin(place, request);
  const confirm = { type: 'confirm', answers: [], goal: null, criteria: null };
  for (
    let { screen } = await quiet(conductor);
    screen.at !== 'done';
    { screen } = await quiet(conductor)
  ) {
    if (screen.at === 'round') await reply(conductor, { action: 'defer' });
    else if (screen.at === 'review') await conductor.act(confirm);
    else await conductor.act({ type: 'choose', action: screen.actions[0].id });
  }
  await rm(path.join(place.folder, 'docs'), { recursive: true });
  await conductor.writeSpecAgain();
  expect(await place.read(file)).toContain('AC2 Clicking it shares the page.');
});

test('the terminal says that the spec is missing, and writes it again', async () => {
  const place = await withDeletedSpec();
  const { conductor, spec, read } = place;
  const { id } = conductor;
  const remedy = `deep-interview resume ${id} --write-again`;
  expect((await run(place, ['list'])).out).toMatch(new RegExp(`Spec missing\\n.*${remedy}`));
  expect((await runJson(place, ['list'])).messages).toMatchObject([
    { id, state: 'finished', spec, specMissing: true },
  ]);
  expect((await run(place, ['resume', id])).out).toMatch(new RegExp(`is missing.\\n.*${remedy}`));
  expect((await runJson(place, ['resume', id])).messages).toMatchObject([{ specMissing: true }]);
  expect((await run(place, ['resume', id, '--write-again'])).out).toContain(`The spec is ${spec}`);
  expect(await read(spec)).toContain('## Goal');
});

test('a TODO finds its finished interview, unless the user starts anew', async () => {
  const place = await scratchProject({ sample: true });
  const origin = { kind: 'todo', path: 'src/routes/orders.js', line: 7, text: 'paginate this' };
  const request = { idea: origin.text, style: 'quick', origin };
  const find = (more, line = 7) =>
    findTodoInterview(place.project, { ...origin, line }, { isUnique: true, ...more });
  const first = await begin(place, request);
  const { spec } = await goThrough(first);
  expect(await find({}, 9)).toBe(first.id);
  expect(await find({ isUnique: false }, 9)).toBeUndefined();
  expect(await find({ exceptSpec: spec })).toBeUndefined();
  const second = await begin(place, request);
  expect(await find()).toBe(second.id);
});
