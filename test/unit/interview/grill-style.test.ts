import { describe, expect, test } from 'vitest';
import { formatColleagueMessage } from '../../../src/interview/ledger/colleague-message';
import { normaliseSketch } from '../../../src/interview/option-sketch';
import { NO_HAND_EDITS } from '../../../src/interview/review/apply-hand-edits';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { answer, apply, CONFIRM, drive, settle } from '../../support/drive';
import {
  assess,
  drafted,
  item,
  items,
  line,
  onScreen,
  opened,
  pick,
  play,
  scores,
  statuses,
  written,
} from '../../support/ledger';

const asked = (interview) => interview.stage.asked.map(({ itemId }) => itemId);
const reply = (itemId, more) => ({ itemId, action: 'answer', options: [], text: '', ...more });
const change = (interview, itemId, more) =>
  apply(interview, { type: 'change', answer: reply(itemId, more) });

function acceptAll(interview) {
  const answers = asked(interview).map((itemId) => reply(itemId, { options: ['A'] }));
  return apply(interview, { type: 'answer', round: interview.rounds.length + 1, answers });
}

const CHAIN = [
  item('a'),
  item('b', { dependsOn: ['a'] }),
  item('c', { dependsOn: ['b'] }),
  item('d', { impact: 'low' }),
];

describe('the grill style', () => {
  const grill = (ledger) => opened({ items: ledger }, { style: 'grill' });

  test('shows the whole frontier, and waits for its assessment before the next', () => {
    expect(asked(grill(CHAIN))).toEqual(['D1', 'D4']);
    const answered = acceptAll(grill(CHAIN));
    expect(answered.stage.at).toBe('working');
    expect(asked(assess(answered))).toEqual(['D2']);
  });

  test('acts on a round only when it is complete, and keeps the half that was typed', () => {
    const half = [reply('D1', { options: ['B'] })];
    expect(() => apply(grill(CHAIN), { type: 'answer', round: 1, answers: half })).toThrow(
      /no answer/,
    );
    expect(apply(grill(CHAIN), { type: 'typing', answers: half }).unsent).toEqual(half);
  });

  test('passes when nothing is unsettled, whatever the scores, and not before', () => {
    const review = drafted(assess(acceptAll(grill(items(2))), { scores: scores(0.1) }), {
      criteria: [line('A.', 'D1')],
    });
    expect(getSpecStatus(review)).toBe('PASSED');
    expect(getSpecStatus({ ...review, items: [...review.items, grill(CHAIN).items[3]] })).not.toBe(
      'PASSED',
    );
  });

  test('asking one at a time keeps what was typed for the other questions', () => {
    const half = [reply('D1', { text: 'per key' }), reply('D4', { text: 'later on' })];
    const typed = apply(grill(CHAIN), { type: 'typing', answers: half });
    const single = apply(typed, { type: 'set-style', style: 'deep' });
    const retyped = apply(single, { type: 'typing', answers: [half[0]] });
    expect(apply(retyped, { type: 'answer', round: 1, answers: [half[0]] }).unsent).toEqual([
      half[1],
    ]);
  });

  test('"stop" in one box keeps the answers in the others', () => {
    const answers = [reply('D1', { text: 'per key' }), reply('D4', { text: 'stop' })];
    expect(apply(grill(CHAIN), { type: 'answer', round: 1, answers })).toMatchObject({
      stopped: true,
      unsent: [answers[0]],
    });
  });

  test('has no cap, and takes a ledger of 500 in one round', () => {
    expect(asked(grill(items(500)))).toHaveLength(500);
    const long = opened({ items: CHAIN }, { style: 'grill', rules: { maxRounds: 1 } });
    expect(assess(acceptAll(long)).stage.at).toBe('round');
  });

  test('can be switched to and from in the middle', () => {
    const whole = apply(play(opened({ items: items(4) }), 1), {
      type: 'set-style',
      style: 'grill',
    });
    expect(asked(whole)).toEqual(['D2', 'D3', 'D4']);
    expect(asked(apply(whole, { type: 'set-style', style: 'deep' }))).toEqual(['D2']);
  });
});

describe('changing an answer', () => {
  const settled = play(opened({ items: CHAIN }), 4);

  test('reopens its dependents, asks them afresh, and keeps the old answer in the transcript', () => {
    const next = assess(change(settled, 'D1', { options: ['B'] }));
    expect(statuses(next).slice(0, 4)).toEqual(['answered', 'open', 'open', 'accepted']);
    expect(next.rounds.slice(0, 4)).toEqual(settled.rounds);
    expect(next.stage.asked[0].question.text).toBe('b?');
  });

  test('reopens what was raised or settled by it, and withdraws what it stated', () => {
    const quote = 'per key, never admins';
    const evidence = { quote };
    const first = assess(answer(opened({ items: items(2) }), quote), {
      changes: ['D1', 'D2'].map((itemId) => ({
        itemId,
        to: 'answered',
        decision: itemId,
        evidence,
      })),
      items: [item('follow-up')],
      findings: [
        {
          title: 'Admins',
          component: '',
          concern: '',
          dimension: 'goal',
          decision: 'No admins.',
          evidence,
        },
      ],
    });
    const next = change(assess(pick(first)), 'D1', { options: ['B'] });
    expect(statuses(next).slice(0, 4)).toEqual(['answered', 'open', 'open', 'withdrawn']);
    const again = assess(next, {
      changes: [{ itemId: 'D2', to: 'answered', decision: 'x', evidence }],
    });
    expect(statuses(again)[1]).toBe('open');
  });

  test('while a call runs, its reply does not undo the change', () => {
    const running = answer(opened({ items: items(3) }), 'per key');
    const changes = [
      { itemId: 'D1', to: 'answered', decision: 'Per key.', evidence: { quote: 'per key' } },
    ];
    const next = assess(change(running, 'D1', { options: ['B'] }), { changes }, 1);
    expect([next.items[0].resolution.text, onScreen(next)]).toEqual(['B', 'D2']);
  });

  test('after the spec is written, a deferred item can still be answered', () => {
    const deferred = assess(answer(opened({ items: [item('a')] }), 'later'), {
      scores: scores(0.9),
    });
    const done = written(apply(drafted(deferred), CONFIRM));
    expect(formatColleagueMessage(done)).toMatch(/1\. a\?\n +Options: A \/ B/);
    const reopened = {
      type: 'reopened',
      edits: NO_HAND_EDITS,
      change: reply('D1', { options: ['B'] }),
    };
    const next = drafted(assess(apply(done, reopened), { scores: scores(0.9) }), {
      criteria: [line('B.', 'D1')],
    });
    expect([next.stage.at, getSpecStatus(next), formatColleagueMessage(next)]).toEqual([
      'review',
      'PASSED',
      '',
    ]);
  });

  test("the built-in interviewer's spec has the new answer and not the old", async () => {
    const user = ({ question }) =>
      question.options[0] ? { options: [question.options[0].label] } : 'GET /a 61 times gives 429';
    const done = await drive('add rate limiting to the API', builtinInterviewer, user);
    const reopened = {
      type: 'reopened',
      edits: NO_HAND_EDITS,
      change: reply('D1', { text: '7 requests a second' }),
    };
    const spec = JSON.stringify(traceSpec(await settle(apply(done, reopened), builtinInterviewer)));
    expect(spec).toContain('7 requests a second');
    expect(spec).not.toContain('60 requests');
  });
});

test('a sketch keeps only real options, with every shape on the grid', () => {
  const shape = {
    kind: 'area',
    label: '<b>x</b>',
    x: 40,
    y: -3,
    width: 99,
    height: 0.2,
    isFocus: true,
  };
  const sketch = [
    { option: 'b', shapes: [shape] },
    { option: 'Z', shapes: [shape] },
  ];
  expect(normaliseSketch(sketch, opened({ items: items(1) }).items[0])).toEqual([
    { option: 'B', shapes: [{ ...shape, x: 11, y: 0, width: 1, height: 1 }] },
  ]);
});

test.each([
  ['A', 'accepted'],
  ['B', 'open'],
])('changing the pick A to %s leaves what rested on it %s', (label, status) => {
  const answered = acceptAll(
    assess(acceptAll(opened({ items: CHAIN }, { style: 'grill' })), { scores: scores(0.5) }),
  );
  const changed = change(answered, 'D1', { options: [label] });
  expect(changed.items[1].status).toBe(status);
});
