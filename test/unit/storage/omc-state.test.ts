import { expect, test } from 'vitest';
import { ProjectFiles } from '../../../src/storage/project-files';
import { parseOmcRounds } from '../../../src/storage/omc-rounds';
import { findOmcInterviews, writeOmcMirror, removeOmcMirror } from '../../../src/storage/omc-state';
import { sample } from './sample';
import { scratch } from './scratch';

const MIRROR = '.omc/state/deep-interview-state.json';
const read = (files: ProjectFiles) => files.read(MIRROR, 100_000);

test('our copy follows the active interview, and only that one removes it', async () => {
  const files = new ProjectFiles(scratch());
  await writeOmcMirror(files, sample('one'));
  await writeOmcMirror(files, sample('two'));
  await removeOmcMirror(files, 'one');
  expect(JSON.parse((await read(files)) ?? '')).toMatchObject({
    active: true,
    interview_id: 'two',
  });
  expect(await findOmcInterviews(files)).toEqual([]);
  await removeOmcMirror(files, 'two');
  expect(await read(files)).toBeUndefined();
});

test.each(['{"interview_id":"one"}', '{ cut', ''])('leaves %j alone', async (text) => {
  const files = new ProjectFiles(scratch({ [MIRROR]: text }));
  await writeOmcMirror(files, sample());
  await removeOmcMirror(files, 'one');
  expect(await read(files)).toBe(text);
});

test('a copy that was carried on elsewhere is foreign', async () => {
  const files = new ProjectFiles(scratch());
  await writeOmcMirror(files, sample());
  const rounds = [{ question: 'Who?', answer: 'Me' }];
  await files.write(
    MIRROR,
    ((await read(files)) ?? '').replace('"rounds": []', `"rounds": ${JSON.stringify(rounds)}`),
  );
  await writeOmcMirror(files, sample());
  expect(await findOmcInterviews(files)).toMatchObject([{ id: 'one', rounds }]);
});

test('finds flat and nested files, and passes over broken ones', async () => {
  const inSession = (id: string) => `.omc/state/sessions/${id}/deep-interview-state.json`;
  const root = scratch({
    [MIRROR]: '{"interview_id":"a-1","initial_idea":"A","type":"Brownfield","threshold":"10%"}',
    [inSession('b')]: '{"state":{"interview_id":"../b","initial_idea":"B","threshold":7}}',
    [inSession('c')]: '[',
  });
  const [flat, nested, ...rest] = await findOmcInterviews(new ProjectFiles(root));
  expect(flat).toMatchObject({ id: 'a-1', idea: 'A', type: 'brownfield', threshold: 0.1 });
  expect(nested).toMatchObject({ path: inSession('b'), idea: 'B', threshold: undefined });
  expect(nested?.id).toMatch(/^omc-\w+$/);
  expect(rest).toEqual([]);
});

test.each([
  [[{ round: 1, question: 'Who?', answer: 'Me' }, null, 3, {}]],
  [[{ q: { text: 'Who?' }, user_response: { selected: ['Me'] } }]],
  [{ 1: { questions: [{ question: 'Who?', answer: 'Me' }] } }],
  [[{ questions: ['Who?'], answers: ['Me'] }]],
  [[['Who?', 'Me']]],
  [['Q: Who? → A: Me']],
])('reads the rounds %j', (rounds) => {
  expect(parseOmcRounds(rounds)).toEqual([{ question: 'Who?', answer: 'Me' }]);
});
