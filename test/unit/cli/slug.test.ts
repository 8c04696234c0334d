import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { scratchProject } from '../../support/project';
import { launch, runJson, talk, willing } from '../../support/terminal';

const IDEA = 'add rate limiting to the API';
const TAKEN = '.omc/specs/deep-interview-limits.md';

test.each(['deep', 'grill', 'quick'])('--slug names the spec of a %s interview', async (style) => {
  const place = await scratchProject({ sample: true });
  const args = ['start', IDEA, '--style', style, '--slug', 'Partner Limits'];
  const { interview } = (await runJson(place, args)).messages[0];
  const messages = await talk(launch(place, ['resume', interview, '--json']), willing);
  expect(messages.at(-1).spec).toBe('.omc/specs/deep-interview-partner-limits.md');
});

test('--slug never replaces another spec', async () => {
  const place = await scratchProject({ sample: true, files: { [TAKEN]: 'Mine' } });
  const { messages } = await runJson(place, ['start', IDEA, '--no-questions', '--slug', 'limits']);
  expect(messages.at(-1).spec).toBe('.omc/specs/deep-interview-limits-2.md');
  expect(await place.read(TAKEN)).toBe('Mine');
});

test.each(['../limits', '?!', ''])(
  '--slug "%s" is refused before anything is asked',
  async (slug) => {
    const place = await scratchProject();
    const { messages, code } = await runJson(place, ['start', IDEA, '--slug', slug]);
    expect(messages).toEqual([
      { type: 'error', message: expect.stringContaining('cannot name a spec') },
    ]);
    expect(code).toBe(1);
    expect(await readdir(place.folder)).toEqual([]);
  },
);
