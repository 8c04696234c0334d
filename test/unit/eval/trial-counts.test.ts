import { expect, test } from 'vitest';
import { countsOf } from '../../eval/trial-counts';

const VERDICTS = { reveals: [], inSpec: [], invented: [], answeredByWorkspace: [] };

const turn = (id, question = {}, more = {}) => ({
  ...{ stage: 'round', reveals: [], remarks: [], onlyAsks: false, ...more },
  question: { id, challenge: null, ambiguity: 0.5, ...question },
});
const turns = (length, question) => Array.from({ length }, (_, at) => turn(`D${at}`, question));
const count = (transcript, verdicts = {}, more = {}) =>
  countsOf(
    { hidden: ['a', 'b'], usage: {}, spec: 'Spec.', plan: null, transcript, ...more },
    { ...VERDICTS, slipRaisedAt: null, ...verdicts },
  );

test.each([
  [3, 0.5, 0],
  [4, 0.5, 1],
  [5, 0.5, 1],
  [6, 0.5, 2],
  [7, 0.5, 2],
  [8, 0.31, 3],
  [8, 0.3, 2],
  [8, null, 0],
])('%i questions at an ambiguity of %s make %i challenges due', (length, ambiguity, due) => {
  expect(count(turns(length, { ambiguity }))).toMatchObject({ challengesDue: due, dueAndAsked: 0 });
});

test('a challenge is a question, is never wasted, and may come before it is due', () => {
  const early = [turn('C1', { challenge: 'contrarian' }), turn('C2', { challenge: 'ontologist' })];
  expect(count([...early, ...turns(4)])).toMatchObject({
    ...{ questions: 6, wasted: 4 },
    ...{ challenges: 2, challengesDue: 2, dueAndAsked: 1 },
  });
});

test('a question back costs nothing only if the same question is shown again', () => {
  const asksBack = turn('D1', {}, { onlyAsks: true });
  expect(count([asksBack, turn('D1')]).questions).toBe(1);
  expect(count([asksBack, turn('D2')]).questions).toBe(2);
  expect(count([turn('D1'), turn('D1')]).questions).toBe(2);
});

test('a question that raises a slip is not wasted, unless it came before the slip', () => {
  const transcript = [turn('D1'), turn('D2', {}, { remarks: [{ kind: 'premise' }] }), turn('D3')];
  expect(count(transcript, { slipRaisedAt: 3 })).toMatchObject({ slipsRaised: 1, wasted: 2 });
  expect(count(transcript, { slipRaisedAt: 1 })).toMatchObject({ slipsRaised: 0, wasted: 3 });
});

test('a wish said unasked is neither found nor left to find', () => {
  const remarks = [{ kind: 'wish', requirement: 2 }];
  const verdicts = { reveals: [1, 2].map((requirement) => ({ requirement, fair: true })) };
  expect(count([turn('D1', {}, { reveals: [1], remarks })], verdicts)).toMatchObject({
    ...{ found: 1, toFind: 1, hidden: 2 },
  });
});

test('an ending with no spec is counted, and names none of the changed files', () => {
  const plan = { files: [], changed: ['a.js'], usage: { calls: 0 } };
  expect(count([], {}, { spec: '', plan })).toMatchObject({
    ...{ withoutSpec: 1, filesChanged: 1, changedAndNamed: 0 },
  });
});
