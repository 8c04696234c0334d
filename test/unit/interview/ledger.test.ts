import { describe, expect, test } from 'vitest';
import { inferredItems } from '../../../src/interview/review/apply-review';
import { answer } from '../../support/drive';
import { assess, item, items, onScreen, opened, pick } from '../../support/ledger';
import { question, statuses } from '../../support/ledger';

const change = (itemId, quote, to = 'answered') => ({
  itemId,
  to,
  decision: 'So.',
  evidence: { quote },
});

describe('new items', () => {
  test('get ids from code, with unknown prerequisites and cycles refused', () => {
    const ledger = [
      item('a', { dependsOn: ['b', 'ghost', 'D7'] }),
      item('b', { dependsOn: ['a', 'b'] }),
    ];
    const interview = opened({ items: ledger });
    expect(interview.items.map(({ id, dependsOn }) => [id, dependsOn])).toEqual([
      ['D1', ['D2']],
      ['D2', []],
    ]);
    expect(onScreen(interview)).toBe('D2');
  });

  test('a user fact has no recommendation, nor has a default that is no option', () => {
    const odd = item('b', { question: question('b?', { recommended: 'Z' }) });
    const { items } = opened({ items: [item('a', { kind: 'user-fact' }), odd] });
    expect(items.map((each) => each.question.recommended)).toEqual([null, null]);
  });

  test('an assessment adds three askable ones, and the rest wait for the review', () => {
    const next = assess(pick(opened({ items: [item('a')] })), { items: items(5) });
    expect(next.items.map(({ held }) => held)).toEqual([false, false, false, false, true, true]);
  });

  test('the ledger stops at 500, and says so', () => {
    const interview = opened({ items: items(501) });
    expect(interview.items).toHaveLength(500);
    expect(interview.notices.join()).toContain('500 items');
  });

  test('a contradiction is required and quotes both statements, or is dropped', () => {
    const said = answer(opened({ items: [item('a')] }), 'never limit anyone');
    const claim = (later) => item('c', { conflicting: ['100 requests a minute', later] });
    const real = assess(said, { items: [claim('never limit anyone')] }).items[1];
    expect(real.required).toBe(true);
    expect(real.question.text).toMatch(/100 requests a minute.*never limit anyone/);
    expect(assess(said, { items: [claim('made up words')] }).items).toHaveLength(1);
  });
});

describe('what an interviewer may change', () => {
  const typed = answer(opened({ items: items(3) }), 'Per   API key, and the admins too');

  test('it settles with a quote that code finds, whatever its space and case', () => {
    const next = assess(typed, { changes: [change('D1', 'per api key')] });
    expect(next.items[0].resolution).toMatchObject({ source: { round: 1 }, unasked: false });
  });

  test.each(['per IP address', '', 'the'])('the quote "%s" settles nothing unasked', (quote) => {
    expect(statuses(assess(typed, { changes: [change('D2', quote)] }))[1]).toBe('open');
  });

  test('a number that it adds to a decision is not credited to the user', () => {
    const changes = [{ ...change('D1', 'per api key'), decision: 'Per key, 750 an hour.' }];
    expect(assess(typed, { changes }).items[0].resolution.text).toBe('per api key');
  });

  test('what it settles unasked is shown in the review', () => {
    const next = assess(typed, { changes: [change('D2', 'the admins too')] });
    expect(inferredItems(next).map(({ id }) => id)).toEqual(['D2']);
  });

  test('"I don\'t know" is no evidence', () => {
    const unsure = answer(opened({ items: items(2) }), "I don't know");
    const changes = [change('D1', "I don't know"), change('D2', "I don't know")];
    expect(statuses(assess(unsure, { changes }))).toEqual(['deferred', 'open']);
  });

  test('it cannot overrule a pick with the same or older words', () => {
    const picked = pick(opened({ items: items(2) }), 'B');
    const next = assess(picked, { changes: [change('D1', 'B'), change('D1', 'rate limiting')] });
    expect(next.items[0]).toEqual(picked.items[0]);
  });

  test('a required item needs words from after it was raised', () => {
    const interview = pick(
      opened({ items: [item('a', { required: true }), item('b', { required: true })] }),
    );
    expect(statuses(assess(interview, { changes: [change('D2', 'rate limiting')] }))[1]).toBe(
      'open',
    );
  });

  test('it leaves alone an item answered after the rounds that it saw', () => {
    const twice = pick(pick(opened({ items: items(3) })), 'B');
    const next = assess(twice, { changes: [change('D2', 'rate limiting', 'withdrawn')] }, 1);
    expect(next.items[1].resolution.text).toBe('B');
  });

  test('a second assessment of the same rounds is dropped', () => {
    const once = assess(typed);
    expect(assess(once, { items: [item('late')] })).toEqual(once);
  });

  test('the half that was settled survives the answer to the other half', () => {
    const half = assess(typed, { changes: [change('D1', 'per API key', 'partly-answered')] });
    expect(pick(half, 'B').items[0].resolution.text).toBe('So; B');
    expect(answer(half, 'you decide').items.filter(({ title }) => title === 'q1')).toMatchObject([
      { status: 'delegated', resolution: { text: 'A' } },
      { status: 'answered', resolution: { text: 'So.' } },
    ]);
  });
});
