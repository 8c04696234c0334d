import { expect, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { refineRequest } from '../../../src/workflows/interviews/refine-spec';
import { SECRET_NOTICE } from '../../../src/workflows/mask-user-text';
import { goThrough, quiet, reply, scratchProject, withModel } from '../../support/project';
import { REPLIES } from '../../support/replies';

const KEY = `ghp_${'a1B2'.repeat(9)}`;

test('a secret in an idea or an answer reaches no request, spec or state file, and the user is told', async () => {
  const { project, read } = await scratchProject({ sample: true });
  const { front, endpoint } = await withModel((name) => REPLIES[name]);
  const idea = `Add rate limiting to the API. Call it with ${KEY}`;
  const conductor = await startInterview(project, front, { idea, style: 'deep' });
  expect(conductor.view().notices).toEqual([SECRET_NOTICE]);
  await conductor.act({ type: 'dismiss-notices' });
  const [option] = (await quiet(conductor)).screen.questions[0].options;
  await reply(conductor, {
    options: [option.label],
    text: `Count in postgres://app:tangerine-Walrus@db/app`,
  });
  expect(conductor.view().notices).toContain(SECRET_NOTICE);
  const { spec } = await goThrough(conductor);
  const everything = JSON.stringify([endpoint.requests, await read(spec), conductor.interview]);
  expect(everything).toContain('postgres://app:');
  expect(everything).not.toMatch(new RegExp(`${KEY}|tangerine`));
});

test('a secret written into a spec by hand stays there, and reaches no request', async () => {
  const text = `# Sync\n\n## Goal\n\nSync orders.\n\n## Acceptance Criteria\n\n- It signs in with ${KEY}, and is fast\n`;
  const { project } = await scratchProject({ files: { 'spec.md': text } });
  const { front, endpoint } = await withModel((name) => REPLIES[name]);
  await quiet(await startInterview(project, front, await refineRequest(project, front, 'spec.md')));
  expect(JSON.stringify(endpoint.requests)).toContain('It signs in with');
  expect(JSON.stringify(endpoint.requests)).not.toContain(KEY);
});

test.each([
  'If you use --cert-password today, it may come from the shell history.',
  'Shell completion: --cert-key-pass offered in fish',
])('%j only names a flag, and stays as it is', async (text) => {
  expect((await (await scratchProject()).project.secretMasker())(text)).toBe(text);
});
