import { expect, test, vi } from 'vitest';
import { opened } from './transcript';

const loaded = vi.hoisted(() => vi.fn());

vi.mock('../../../src/interviewers/builtin/catalogue/catalogue-schema', (original) => {
  loaded();
  return original();
});

test('the data files are checked when an interview opens, and not on import', async () => {
  expect(loaded).not.toHaveBeenCalled();
  await opened('a recipe app');
  expect(loaded).toHaveBeenCalled();
});
