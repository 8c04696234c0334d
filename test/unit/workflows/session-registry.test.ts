import { expect, test, vi } from 'vitest';
import { openInterview, startInterview } from '../../../src/workflows/interviews/open-interview';
import { nextChange } from '../../../src/workflows/session';
import { SessionRegistry } from '../../../src/workflows/session-registry';
import { frontEnd, scratchProject } from '../../support/project';

const stub = (id) => ({ id, close: vi.fn(async () => {}) });

test('opening or releasing one session leaves the others open', async () => {
  const registry = new SessionRegistry();
  const [first, second] = [stub('a'), stub('b')];
  registry.add(first);
  await registry.add(second).release();
  expect(second.close).toHaveBeenCalledOnce();
  expect(first.close).not.toHaveBeenCalled();
  await registry.closeAll();
  expect(first.close).toHaveBeenCalledOnce();
});

test('two who open an id at once share one session, until the last releases it', async () => {
  const registry = new SessionRegistry();
  const load = vi.fn(async () => stub('a'));
  const [one, other] = await Promise.all([registry.open('a', load), registry.open('a', load)]);
  expect(load).toHaveBeenCalledOnce();
  await one.release();
  await one.release();
  expect(other.session.close).not.toHaveBeenCalled();
  await other.release();
  expect(other.session.close).toHaveBeenCalledOnce();
  expect((await registry.open('a', load)).session).not.toBe(other.session);
});

test('a session that failed to load is loaded again', async () => {
  const registry = new SessionRegistry();
  await expect(registry.open('a', () => Promise.reject(new Error('damaged')))).rejects.toThrow(
    'damaged',
  );
  expect((await registry.open('a', async () => stub('a'))).session.id).toBe('a');
});

test('an interview goes on for its holder after the panel has left it', async () => {
  const { project } = await scratchProject();
  const registry = new SessionRegistry();
  const request = { idea: 'a tool that renames photos', style: 'deep' };
  const held = registry.add(await startInterview(project, frontEnd(), request));
  const { id } = held.session;
  await (await registry.open(id, () => openInterview(project, frontEnd(), id))).release();
  while (held.session.view().screen.at === 'waiting') await nextChange(held.session);
  expect(held.session.view().screen.at).toBe('round');
  await held.release();
});
