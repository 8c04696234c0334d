import { expect, test } from 'vitest';
import { buildScreen } from '../../../src/workflows/view/build-screen';
import { apply } from '../../support/drive';
import { assess, choose, drafted, items, opened, play, statuses } from '../../support/ledger';

const reply = (itemId, more) => ({ itemId, action: 'answer', options: [], text: '', ...more });
const grill = () => opened({ items: items(4) }, { style: 'grill' });
const finishWith = (interview, answers) =>
  apply(interview, { type: 'typing', answers }, { type: 'finish' });
const screenOf = (interview) => buildScreen(interview, { is: 'idle' });

const HALF = [
  reply('D1', { options: ['B'] }),
  reply('D2', { text: 'Per API key' }),
  reply('D3', { action: 'defer', text: 'Ask Priya' }),
];

test('Finish in a grill names no threshold, and lists only what has no answer', () => {
  const screen = screenOf(finishWith(grill(), HALF));
  expect(JSON.stringify(screen)).not.toMatch(/threshold/i);
  expect(screen.text).toContain('3 answers');
  expect(screen.points).toEqual([expect.stringMatching(/^Not settled: (?!.*q[12]).*q3.*q4/)]);
});

test('finishing sends the answers that were not sent, and the review follows', () => {
  const finished = choose(finishWith(grill(), HALF), 'finish');
  expect(finished.rounds[0].exchanges.map(({ answer }) => answer)).toEqual(HALF);
  expect(statuses(finished)).toEqual(['answered', 'open', 'deferred', 'open']);
  expect(finished.unsent).toEqual([]);
  expect(drafted(assess(finished)).stage.at).toBe('review');
});

test('Cancel goes back to the round as it was left', () => {
  const back = choose(finishWith(grill(), HALF), 'cancel');
  expect(back).toMatchObject({ rounds: [], unsent: HALF, stage: { asked: { length: 4 } } });
});

test('a question to the interviewer, or a pick that does not fit, stays a draft', () => {
  const drafts = [
    reply('D1', { text: 'What would you recommend?' }),
    reply('D2', { options: ['Z'], text: 'Per API key' }),
  ];
  const finished = choose(finishWith(grill(), drafts), 'finish');
  expect(finished).toMatchObject({ rounds: [], unsent: drafts });
});

test('the deep style names its threshold, and keeps a pick too', () => {
  const asking = finishWith(play(opened({ items: items(5) }), 2), [
    reply('D3', { options: ['B'] }),
  ]);
  expect(screenOf(asking).text).toContain('threshold of 20%');
  expect(choose(asking, 'finish').items[2].resolution.text).toBe('B');
});
