import { describe, expect, test } from 'vitest';
import { isGateOpen } from '../../../src/interview/clarity/clarity-gate';
import { dueEffects } from '../../../src/interview/due-effects';
import { openQuestionItems, unsettledItems } from '../../../src/interview/review/unsettled-items';
import { itemsToReview } from '../../../src/interview/review/apply-review';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { isChecklistDue } from '../../../src/interview/styles/closing-checklist';
import { draftSpec } from '../../../src/interviewers/builtin/draft-spec';
import { decisionList } from '../../../src/specs/renderer/ledger-sections';
import { answer, apply, CONFIRM } from '../../support/drive';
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
  question,
  scores,
} from '../../support/ledger';

const NONE = 'None of these';
const CLEAR = { scores: scores(0.9) };
const checklist = item('more', {
  concern: 'closing-checklist',
  question: question('Which of these too?', {
    options: ['Printing', 'Reminders', NONE].map((label) => ({ label, consequence: '' })),
    recommended: NONE,
  }),
});
const offer = (interview, marks = CLEAR) => assess(interview, { items: [checklist], ...marks });
const atChecklist = () => offer(pick(opened({ items: items(1) })));
const isDrafting = (interview) => dueEffects(interview)[0]?.type === 'draft';
const CRITERIA = { criteria: [line('It does A.', 'D1')] };

test('one is due with the answer to the last weighty question, picked or typed', () => {
  const first = opened({ items: [...items(2), item('small', { impact: 'low' })] });
  expect(isChecklistDue(pick(first))).toBe(false);
  const last = play(first, 1);
  expect(isChecklistDue(pick(last))).toBe(true);
  expect(isChecklistDue(answer(last, 'per key'))).toBe(true);
});

test('a question that waits on one put off does not keep it back', () => {
  const interview = opened({ items: [item('a'), item('b', { dependsOn: ['a'] })] });
  const deferred = answer(interview, { action: 'defer' });
  expect(isChecklistDue(deferred)).toBe(true);
  expect(onScreen(offer(deferred))).toBe('D3');
});

test('it is asked though the gate is open, and before the small questions while it is shut', () => {
  expect([isGateOpen(atChecklist()), onScreen(atChecklist())]).toEqual([true, 'D2']);
  const first = opened({ items: [item('a'), item('small', { impact: 'low' })] });
  const shut = offer(answer(first, { options: ['A'], text: 'per key' }), { scores: scores(0.5) });
  expect([isGateOpen(shut), onScreen(shut)]).toEqual([false, 'D3']);
});

test('it takes several picks, and cannot be made required or weighty', () => {
  const answered = pick(opened({ items: items(1) }));
  const offered = assess(answered, { items: [{ ...checklist, required: true }], ...CLEAR });
  const raised = assess(answer(offered, 'hmm'), { raise: ['D2'], ...CLEAR });
  expect(raised.items[1]).toMatchObject({
    impact: 'low',
    required: false,
    question: { multiple: true },
  });
});

test('a second follows one that drew a wish, in the same words too, and a third never', () => {
  const ticked = pick(atChecklist(), 'Printing');
  expect(isChecklistDue(ticked)).toBe(true);
  const second = offer(ticked);
  expect(onScreen(second)).toBe('D3');
  const again = pick(second, 'Reminders');
  expect(isChecklistDue(again)).toBe(false);
  const ended = offer(again);
  expect([ended.items.length, isDrafting(ended)]).toEqual([3, true]);
  const texts = traceSpec(drafted(ended)).constraints.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['more: Printing', 'more: Reminders']));
});

test.each([
  { options: [NONE] },
  { text: 'No, thanks.' },
  { text: 'none' },
  { action: 'delegate' },
  { action: 'defer' },
])(
  'after %j the questions end, the spec passes, and it leaves no line and nothing to review',
  (reply) => {
    const passed = answer(atChecklist(), reply);
    expect(isChecklistDue(passed)).toBe(false);
    const review = drafted(offer(passed), CRITERIA);
    expect([review.stage.at, itemsToReview(review)]).toEqual(['review', []]);
    expect(traceSpec(review).constraints).toEqual([]);
    expect(decisionList(review) + JSON.stringify(draftSpec(review))).not.toContain('D2');
    expect(getSpecStatus(apply(review, CONFIRM))).toBe('PASSED');
  },
);

test.each([
  [['Printing', 'Reminders', NONE], 'Printing', ['Printing', 'Reminders', NONE]],
  [['Printing', 'Reminders'], null, ['Printing', 'Reminders', NONE]],
  [[...'abcdef', NONE], NONE, [...'abcde', NONE]],
  [[...'abcde', 'Nichts davon'], 'Nichts davon', [...'abcde', 'Nichts davon']],
])('offered as %j with the default %s, its default is no wish', (labels, recommended, shown) => {
  const options = labels.map((label) => ({ label, consequence: '' }));
  const written = { ...checklist, question: question('Which too?', { options, recommended }) };
  const offered = assess(pick(opened({ items: items(1) })), { items: [written], ...CLEAR });
  const asked = offered.items[1].question;
  expect([asked.options.map(({ label }) => label), asked.recommended]).toEqual([
    shown,
    shown.at(-1),
  ]);
  expect(pick(offered, shown[0]).items[1].status).toBe('answered');
});

test('reworded before it is asked, it is still a checklist', () => {
  const waiting = offer(answer(opened({ items: items(2) }), { options: ['A'], text: 'per key' }));
  const rewordings = [{ itemId: 'D3', question: question('And these?') }];
  expect(assess(pick(waiting), { rewordings, ...CLEAR }).items[2].question).toMatchObject({
    text: 'And these?',
    multiple: true,
    recommended: NONE,
  });
});

describe('a typed wish', () => {
  const typed = () => answer(atChecklist(), 'printing, in some format');
  const said = { decision: 'Printing is wanted.', evidence: { quote: 'printing' } };
  const finding = { ...said, title: 'Print', dimension: 'goal', component: '', concern: 'stated' };

  test.each([
    { changes: [{ ...said, itemId: 'D2', to: 'partly-answered' }] },
    { findings: [finding] },
  ])('read as %j leaves nothing open, and its follow-up is asked', (reading) => {
    expect(unsettledItems(assess(typed(), { ...reading, ...CLEAR }))).toEqual([]);
    const followUp = item('format', { required: true, dependsOn: ['D2'] });
    const asking = assess(typed(), { ...reading, items: [followUp], ...CLEAR });
    expect(asking.items.find(({ id }) => id === onScreen(asking)).title).toBe('format');
  });

  test('that nobody made sense of stays an open question', () => {
    expect(openQuestionItems(assess(typed(), CLEAR)).map(({ id }) => id)).toEqual(['D2']);
  });
});

test('after three delegations the review is offered before it', () => {
  const delegate = (interview) => answer(interview, { action: 'delegate' });
  const third = delegate(assess(delegate(assess(delegate(opened({ items: items(3) }))))));
  const offered = offer(third);
  expect(offered.stage).toMatchObject({ at: 'prompt', kind: 'delegation-streak' });
  expect(onScreen(apply(offered, { type: 'choose', action: 'continue' }))).toBe('D4');
});

test('finishing in place of answering it costs the spec nothing', () => {
  const asking = offer(pick(play(opened({ items: items(3) }), 2)));
  const review = drafted(apply(asking, { type: 'finish' }), CRITERIA);
  expect(getSpecStatus(apply(review, CONFIRM))).toBe('PASSED');
});

test('changing the answer before it leaves its own answer standing', () => {
  const ticked = assess(pick(atChecklist(), 'Printing'), CLEAR);
  const change = { itemId: 'D1', action: 'answer', options: ['B'], text: '' };
  expect(apply(ticked, { type: 'change', answer: change }).items[1].status).toBe('answered');
});

test('there is none at the last round, or in the grill style', () => {
  const capped = opened({ items: items(1) }, { rules: { maxRounds: 1 } });
  expect(isDrafting(offer(pick(capped)))).toBe(true);
  const grilled = pick(opened({ items: items(1) }, { style: 'grill' }));
  expect([isChecklistDue(grilled), offer(grilled).items.length]).toEqual([false, 1]);
});
