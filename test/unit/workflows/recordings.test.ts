import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { quiet, ready, scratchProject, withModel } from '../../support/project';
import { recordedAction } from '../../support/recorded-action';

const namesIn = (folder) =>
  readdirSync(`test/recordings/${folder}`)
    .filter((name) => name.endsWith('.json'))
    .map((name) => `${folder}/${name.replace('.json', '')}`);

/** Plays the user's recorded lines against the model's recorded replies, and uses up both. */
async function replay(name, begin, settled) {
  const recording = JSON.parse(readFileSync(`test/recordings/${name}.json`, 'utf8'));
  const { user, model } = recording;
  const { project, read } = await scratchProject(recording);
  const { front } = await withModel(
    (schema) =>
      model.splice(
        model.findIndex(({ call }) => call === schema),
        1,
      )[0].reply,
  );
  const work = await begin(project, front, recording);
  const asked = [];
  for (const line of user) {
    const { screen } = await settled(work);
    asked.push(...(screen.questions ?? []).map(({ text }) => text));
    await work.act(recordedAction(screen, line));
  }
  const view = await settled(work);
  await work.close();
  expect(model).toEqual([]);
  return { view, asked, read };
}

const replayPlan = (name) =>
  replay(name, (project, front, { spec }) => startPlan(project, front, spec), ready);

async function expectRecorded(name, text) {
  const timeless = text
    .replace(/^- (Interview ID|Generated): .*\n/gm, '')
    .replace(/\d{4}-\d\d-\d\d/g, 'DATE');
  await expect(timeless).toMatchFileSnapshot(`../../recordings/${name}.md`);
}

test.each(namesIn('interviews'))('the model-written %s gives its spec', async (name) => {
  const begin = (project, front, { idea, style }) =>
    startInterview(project, front, { idea, style });
  const { view, read } = await replay(name, begin, quiet);
  expect(view.screen).toMatchObject({ at: 'done', status: 'PASSED' });
  await expectRecorded(name, await read(view.screen.spec));
});

test('the model-written plan is revised, agreed and approved', async () => {
  const { view, read } = await replayPlan('plans/rate-limits');
  expect(view.detail.standing).toBe('consensus');
  await expectRecorded('plans/rate-limits', await read(view.detail.outcome.plan));
});

test('"add a share icon to the header" asks where, and with place, label and action asks nothing', async () => {
  expect((await replayPlan('plans/share-vague')).asked).toContainEqual(
    expect.stringMatching(/^Where in the header/),
  );
  expect((await replayPlan('plans/share-exact')).asked).toEqual([]);
});
