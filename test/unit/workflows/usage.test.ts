import { expect, test } from 'vitest';
import { fault } from '../../support/endpoint';
import { modelInterview } from '../../support/model-interview';
import { deferred, quiet } from '../../support/project';

const savedUsage = async ({ project, conductor }) =>
  (await project.store.load(conductor.id)).interview.usage;

test('failed calls are shown and saved with their failure', async () => {
  const started = await modelInterview({ opening: fault.status(500) });
  const { screen, usage } = await quiet(started.conductor);
  expect(screen.at).toBe('failure');
  expect(usage).toEqual({ calls: 3, inputTokens: 0, outputTokens: 0 });
  expect(await savedUsage(started)).toEqual(usage);
});

test('a cancelled call is shown at once with its prompt, and saved on closing', async () => {
  const arrived = deferred();
  const started = await modelInterview({
    opening() {
      arrived.resolve();
      return fault.stall();
    },
  });
  await arrived.promise;
  started.conductor.cancel();
  const { usage } = started.conductor.view();
  expect(usage.calls).toBe(1);
  expect(usage.inputTokens).toBeGreaterThan(0);
  await started.conductor.close();
  expect(await savedUsage(started)).toEqual(usage);
  expect(started.conductor.view().usage).toEqual(usage);
});
