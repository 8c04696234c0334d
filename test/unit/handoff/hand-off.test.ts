import { expect, test, vi } from 'vitest';
import { handOff } from '../../../src/workflows/handoffs/hand-off';
import { scratchProject } from '../../support/project';

async function tryHandOff({ confirms = true, isManual = false, ...request }) {
  const { project } = await scratchProject();
  const send = vi.fn(async () => {});
  let warnings;
  const whole = {
    subject: { task: 'make it better' },
    target: 'clipboard',
    mode: 'autopilot',
    ...request,
  };
  await handOff(project, whole, async (prepared) => {
    warnings = prepared.warnings.map(({ kind }) => kind);
    return { isManual, send, confirm: async () => confirms };
  });
  const records = await project.files.list('.omc/state/handoffs');
  return { warnings, sent: send.mock.calls.length, recorded: records.length };
}

test('a confirmed hand-off is sent and recorded', async () => {
  expect(await tryHandOff({})).toEqual({ warnings: ['vague-task'], sent: 1, recorded: 1 });
});

test('a declined one is neither', async () => {
  expect(await tryHandOff({ confirms: false })).toMatchObject({ sent: 0, recorded: 0 });
});

test('a prompt that the user takes along is not recorded', async () => {
  expect(await tryHandOff({ isManual: true })).toMatchObject({ sent: 1, recorded: 0 });
});

test('a warning that was accepted is not raised again', async () => {
  expect(await tryHandOff({ accepted: ['vague-task'] })).toMatchObject({ warnings: [] });
});
