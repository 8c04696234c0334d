import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews';
import { quiet, scratchProject, withModel } from '../../support/project';

const FOLDER = 'test/recordings/interviews';

function actionOf(screen, { action, answers = [] }) {
  const given = answers.map(({ id, options = [], text = '', delegate, defer }) => {
    const kind = delegate ? 'delegate' : defer ? 'defer' : 'answer';
    return { itemId: id, action: kind, options, text };
  });
  if (screen.at === 'round') return { type: 'answer', round: screen.number, answers: given };
  if (screen.at === 'prompt') return { type: 'choose', action };
  return { type: 'confirm', answers: given, goal: null, criteria: null };
}

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))(
  'the model-written interview %s gives its spec',
  async (name) => {
    const { idea, style, sample, user, model } = JSON.parse(
      readFileSync(`${FOLDER}/${name}`, 'utf8'),
    );
    const { project, read } = await scratchProject({ sample });
    const { front } = await withModel((schema) => {
      const next = model.findIndex(({ call }) => call === schema);
      return model.splice(next, 1)[0].reply;
    });
    const conductor = await startInterview(project, front, { idea, style });
    for (const line of user) await conductor.act(actionOf((await quiet(conductor)).screen, line));
    const { screen } = await quiet(conductor);
    await conductor.close();

    expect(screen).toMatchObject({ at: 'done', status: 'PASSED' });
    expect(model).toEqual([]);
    const spec = (await read(screen.spec)).replace(/^- (Interview ID|Generated): .*\n/gm, '');
    await expect(spec).toMatchFileSnapshot(`../../../${FOLDER}/${name.replace('.json', '.md')}`);
  },
);
