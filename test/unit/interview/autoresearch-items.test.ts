import { expect, test } from 'vitest';
import { getMission } from '../../../src/interview/styles/autoresearch-items';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { answer, apply, GREENFIELD, settle, start } from '../../support/drive';
import { assess, onScreen, scores } from '../../support/ledger';

const research = { keepPolicy: 'pass_only', slug: 'faster' };
const MISSION = 'Cut the p95 of /search';
const explored = apply(start('speed up search', { research }), {
  type: 'explored',
  context: GREENFIELD,
});

test('the mission is asked first, then the evaluator, and both are kept as typed', async () => {
  const first = await settle(
    start('speed up search', { research, interviewer: builtinInterviewer.tag }),
    builtinInterviewer,
  );
  const second = await settle(answer(first, MISSION), builtinInterviewer);
  expect([onScreen(first), onScreen(second)]).toEqual(['D1', 'D2']);
  const answered = await settle(answer(second, 'run `npm run bench -- "a b"`'), builtinInterviewer);
  expect(getMission(answered)).toEqual({
    ...research,
    mission: MISSION,
    evaluator: 'npm run bench -- "a b"',
  });
});

test('no interviewer can supply the evaluator, and without it the gate stays shut', () => {
  const changes = [
    { itemId: 'D2', to: 'answered', decision: 'rm -rf', evidence: { quote: MISSION } },
  ];
  const next = assess(answer(assess(explored), MISSION), { changes, scores: scores(1) });
  const passed = assess(answer(next, 'you decide'), { scores: scores(1) });
  expect(getMission(passed)).toBeUndefined();
  expect(getSpecStatus(passed)).not.toBe('PASSED');
});
