import { expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { withImportedComponents } from '../../../src/interview/ledger/import-rounds';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import { openQuestionLines } from '../../../src/specs/renderer/ledger-sections';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { parseOmcComponents } from '../../../src/storage/omc-components';
import { answer, apply, CONFIRM } from '../../support/drive';
import { assess, drafted, item, items, line, opened, scores } from '../../support/ledger';

const CLEAR = { scores: scores(0.9) };
const texts = (lines) => lines.map(({ text }) => text);

test('an answer in the review is worded again, its overtaken default leaves, and the rest stays', () => {
  const low = { impact: 'low' };
  const asked = opened(
    { items: [item('limit'), item('updates', low), item('digest', low)] },
    { interviewer: { kind: 'builtin', name: 'test' } },
  );
  const criteria = [
    line('It allows A.', 'D1'),
    line('No updates.', 'D2'),
    line('A weekly digest.', 'D3'),
  ];
  const review = drafted(assess(answer(asked, { options: ['A'] }), CLEAR), { criteria });
  const said = 'I want to receive each trade at once, honestly';
  const confirmed = apply(review, {
    ...CONFIRM,
    answers: [{ itemId: 'D2', action: 'answer', options: [], text: said }],
  });
  const evidence = { quote: 'receive each trade at once' };
  const changes = [
    { itemId: 'D2', to: 'answered', decision: 'Each trade is sent at once.', evidence },
    { itemId: 'D3', to: 'withdrawn', decision: 'No digest is needed.', evidence },
  ];
  const assessed = assess(confirmed, { ...CLEAR, changes });
  expect(dueEffects(assessed)).toMatchObject([{ type: 'draft' }]);
  const worded = drafted(assessed, {
    criteria: [line('A is allowed.', 'D1'), line('A trade is sent at once.', 'D2')],
  });
  expect(dueEffects(worded)).toEqual([{ type: 'write-spec' }]);
  expect(traceSpec(worded)).toMatchObject({ constraints: [] });
  expect(texts(traceSpec(worded).criteria)).toEqual(['It allows A.', 'A trade is sent at once.']);
});

test('a review with no answer takes no further call for wording', () => {
  const review = drafted(assess(answer(opened({ items: [item('a')] }), { options: ['A'] }), CLEAR));
  const confirmed = assess(apply(review, { ...CONFIRM, goal: 'Mine.' }), CLEAR);
  expect(dueEffects(confirmed)).toEqual([{ type: 'write-spec' }]);
});

test('a decision keeps the pick and drops the aside, which stays in the transcript', () => {
  const answered = answer(opened({ items: [item('a')] }), {
    options: ['A'],
    text: 'sorry, long day, but only on weekdays',
  });
  const changes = [
    {
      itemId: 'D1',
      to: 'answered',
      decision: 'Only on weekdays.',
      evidence: { quote: 'only on weekdays' },
    },
  ];
  const interview = drafted(assess(answered, { ...CLEAR, changes }), {
    criteria: [line('A on weekdays.', 'D1')],
  });
  const [body, transcript] = renderSpec(interview, '').split('## Interview Transcript');
  expect(body).toMatch(/\*\*D1\*\* a: A .*Only on weekdays\./);
  expect(body).not.toContain('long day');
  expect(transcript).toContain('sorry, long day');
});

test('the problem is the user’s own words or nothing, and links are references', () => {
  const idea = 'limit requests because scrapers slow the shop, see https://example.com/incident.';
  const clear = assess(answer(opened({ items: [item('a')] }, { idea }), { options: ['A'] }), CLEAR);
  const spec = (problem) => renderSpec(drafted(clear, { problem }), '');
  expect(spec('scrapers slow the shop')).toContain(
    '## Problem\n\nscrapers slow the shop\n\n## References\n\n- <https://example.com/incident> (not opened)',
  );
  expect(spec('revenue is falling')).not.toContain('## Problem');
});

test('a note given with Decide later goes with its open question', () => {
  const deferred = assess(
    answer(opened({ items: [item('a')] }), { action: 'defer', text: 'ask legal first' }),
    CLEAR,
  );
  expect(openQuestionLines(deferred)).toEqual([
    expect.stringContaining('Their note: “ask legal first”'),
  ]);
});

test('components from oh-my-claudecode are in scope, or deferred with their reason', () => {
  const components = parseOmcComponents({
    components: [
      { id: 'w', name: 'Waiting list', status: 'active' },
      { id: 'k', name: 'Kiosk', status: 'deferred' },
    ],
    deferrals: [{ component_id: 'k', reason: 'No hardware' }],
  });
  const spec = traceSpec(withImportedComponents(opened({}), components));
  expect([texts(spec.constraints), texts(spec.nonGoals)]).toEqual([
    ['In scope: Waiting list'],
    ['Deferred: Kiosk (No hardware)'],
  ]);
});

test('a wish that was taken back does not return with the answer that first held it', () => {
  const settle = (itemId, decision, quote) => ({
    itemId,
    to: 'answered',
    decision,
    evidence: { quote },
  });
  const first = answer(opened({ items: items(3) }), 'Set it per user. Sizes are 30, 50 or 100.');
  const read = assess(first, {
    changes: [
      settle('D1', 'It is per user.', 'per user'),
      settle('D2', 'Sizes are 30, 50 or 100.', 'Sizes are 30, 50 or 100.'),
    ],
  });
  const revised = assess(answer(read, 'On second thoughts, any size from 10 up'), {
    changes: [settle('D2', 'Any size from 10 up.', 'any size from 10 up')],
  });
  const spec = JSON.stringify(traceSpec(revised));
  expect(spec).toContain('Set it per user.');
  expect(spec).not.toContain('50');
});
