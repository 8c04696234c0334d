import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { missionFiles, buildMissionLaunch } from '../../../src/handoff/research-mission';
import { scratchProject } from '../../support/project';

const MISSION = {
  mission: 'Parse faster',
  evaluator: 'true',
  keepPolicy: 'pass_only',
  slug: 'fast',
};
const SETTING = { target: 'claude-omc', root: "/a b's", maxRuntime: '2h' };

test.each([
  ['echo "all good"; echo noise >&2', { pass: true }],
  ['echo failed; exit 3', { pass: false }],
  ['no-such-program', { pass: false }],
  [`printf 'timing\\r\\n-1.5e2\\r\\n\\n'`, { pass: true, score: -150 }],
  ['echo 7; exit 1', { pass: false, score: 7 }],
  ['echo 12 tests', { pass: true }],
  [`echo log; echo '{"pass":false,"score":0,"more":1}'`, { pass: false, score: 0 }],
  [`printf '{\\n"pass": true, "score": "high"\\n}'`, { pass: true }],
  [`"${process.execPath}" -e 'console.log("x".repeat(3e6) + "\\n4")'`, { pass: true, score: 4 }],
])('the evaluator keeps its contract for: %s', async (evaluator, verdict) => {
  const { folder, home } = await scratchProject({
    files: missionFiles({ ...MISSION, evaluator }, 's.md'),
  });
  const output = execFileSync(process.execPath, ['.omc/autoresearch/fast/evaluate.mjs'], {
    cwd: folder,
    env: { HOME: home, PATH: home },
    stdio: 'pipe',
  });
  expect(String(output)).toBe(`${JSON.stringify(verdict)}\n`);
});

test.each(['4.13.0', '5.5.1', 'unknown', undefined])('version %s gets the skill', (version) => {
  expect(buildMissionLaunch(MISSION, { ...SETTING, omc: version && { version } })).toMatchObject({
    command: 'claude',
    args: ['/oh-my-claudecode:autoresearch --mission-dir .omc/autoresearch/fast --max-runtime 2h'],
  });
});

test.each(['4.12.1', '4.9.3'])('version %s gets the command, with no quote to strip', (version) => {
  const { command, args, outcome } = buildMissionLaunch(MISSION, { ...SETTING, omc: { version } });
  expect([command, ...args.slice(0, 2)]).toEqual(['omc', 'autoresearch', '--mission']);
  expect(args.slice(3)).toEqual([
    ...['--eval', `node '/a b'\\''s/.omc/autoresearch/fast'/evaluate.mjs`],
    ...['--keep-policy', 'pass_only', '--slug', 'fast'],
  ]);
  expect(outcome).toContain('omc-autoresearch-fast');
});

test('a slug or a time limit that does not fit is refused', () => {
  expect(() => missionFiles({ ...MISSION, slug: '../x' }, 's.md')).toThrow('cannot name');
  expect(() => buildMissionLaunch(MISSION, { ...SETTING, maxRuntime: 'soon' })).toThrow(
    'time limit',
  );
});
