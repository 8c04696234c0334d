import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/interview/interview-settings';
import { loadSettings } from '../../../src/storage/load-settings';
import { scratch } from './scratch';

const CLAUDE = '.claude/settings.json';
const GEMINI = '.gemini/antigravity/settings.json';
const section = (deepInterview: object) => JSON.stringify({ omc: { deepInterview } });
const load = (workspace = {}, user = {}, explicit = {}) =>
  loadSettings({ root: scratch(workspace), home: scratch(user), explicit });

test('gives the defaults with no folder and no file', async () => {
  const loaded = await loadSettings({ root: null, home: scratch(), explicit: {} });
  expect(loaded).toEqual({ settings: DEFAULT_SETTINGS, notices: [] });
});

test('each key comes from the strongest place that sets it', async () => {
  const { settings } = await load(
    {
      [CLAUDE]: section({ maxRounds: 2, softWarningRounds: 2 }),
      [GEMINI]: section({ softWarningRounds: 3, ambiguityThreshold: 0.3 }),
    },
    { [CLAUDE]: section({ ambiguityThreshold: 0.4, scoringModel: 'opus' }) },
    { maxRounds: 1, scoringModel: undefined },
  );
  expect(settings).toMatchObject({ maxRounds: 1, softWarningRounds: 2, scoringModel: 'opus' });
  expect(settings).toMatchObject({ ambiguityThreshold: 0.3, thresholdSource: GEMINI });
});

test.each([
  '\uFEFF{ // note\n "omc.deepInterview.ambiguityThreshold": "7%", }',
  '{ "omc.deepInterview": { "ambiguityThreshold": "0.07" } }',
  Buffer.from('\uFEFF{ "omc": { "deepInterview.ambiguityThreshold": 0.07 } }', 'utf16le'),
])('reads form %#', async (text) => {
  const loaded = await load({ [CLAUDE]: text });
  expect(loaded).toMatchObject({ settings: { ambiguityThreshold: 0.07 }, notices: [] });
});

test.each([20, -1, '', '%', 'low', null, true, [0.1]])('names and skips %j', async (bad) => {
  const { settings, notices } = await load(
    { [CLAUDE]: section({ ambiguityThreshold: bad }) },
    { [CLAUDE]: section({ ambiguityThreshold: 0.1 }) },
  );
  expect(settings).toMatchObject({ ambiguityThreshold: 0.1, thresholdSource: `~/${CLAUDE}` });
  expect(notices).toEqual([expect.stringContaining(`ambiguityThreshold in ${CLAUDE}`)]);
});

test('names the line of a syntax error', async () => {
  const { notices } = await load({ [CLAUDE]: '{\n"omc.deepInterview.maxRounds": oops }' });
  expect(notices).toEqual([expect.stringContaining('line 2')]);
});

test('only the user turns on autoExecuteOnComplete', async () => {
  const files = { [CLAUDE]: section({ autoExecuteOnComplete: true }) };
  const fromWorkspace = await load(files);
  expect(fromWorkspace.settings.autoExecuteOnComplete).toBe(false);
  expect(fromWorkspace.notices).toHaveLength(1);
  expect((await load({}, files)).settings.autoExecuteOnComplete).toBe(true);
});
