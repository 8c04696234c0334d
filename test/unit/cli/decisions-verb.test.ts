import { expect, test } from 'vitest';
import { DECIDED_SPECS, RETRIES } from '../../support/decided-specs';
import { scratchProject } from '../../support/project';
import { run, runJson } from '../../support/terminal';

test('decisions prints the matches under their spec', async () => {
  const place = await scratchProject({ files: DECIDED_SPECS });
  expect(await run(place, ['decisions', 'overrides'])).toMatchObject({
    code: 0,
    lines: ['Retries (2026-03-02)', RETRIES, '  Non-goal: A per-request override (D4, line 28)'],
  });
  expect((await run(place, ['decisions', 'dark', 'mode'])).out).toBe(
    'No decision matches “dark mode”.',
  );
});

test('with --json it prints a line each, and warns apart from them', async () => {
  const files = { ...DECIDED_SPECS, '.omc/specs/merge.md': '<<<<<<< ours\n' };
  const { messages, err, code } = await runJson(await scratchProject({ files }), ['decisions']);
  expect(messages).toHaveLength(12);
  expect(messages).toContainEqual(
    expect.objectContaining({ spec: RETRIES, id: 'D4', text: 'Non-goal: A per-request override' }),
  );
  expect(messages).toContainEqual(expect.objectContaining({ id: null, text: 'It works offline.' }));
  expect(err).toContain('.omc/specs/merge.md has a merge conflict at line 1.');
  expect(code).toBe(0);
});

test('a project without specs is no failure', async () => {
  const place = await scratchProject();
  expect(await runJson(place, ['decisions'])).toMatchObject({ code: 0, messages: [] });
  expect((await run(place, ['decisions'])).out).toBe('No spec in .omc/specs holds a decision.');
});
