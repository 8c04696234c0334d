import { describe, expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { answer, apply, start } from '../../support/drive';
import { item, items, onScreen, opened, pick, question, statuses } from '../../support/ledger';

const asking = opened({ items: items(3) });

describe('an answer', () => {
  test.each([
    [{ options: ['A'] }, 'accepted'],
    [{ options: ['B'] }, 'answered'],
    [{ options: ['A'], text: 'but not on Sundays' }, 'answered'],
    ['b', 'answered'],
    [{ action: 'delegate' }, 'delegated'],
    ['You decide!', 'delegated'],
    ['idk', 'deferred'],
    ['cancel an order', 'open'],
    ['enough for 100 users', 'open'],
  ])('%j leaves its item %s', (reply, status) => {
    const next = answer(asking, reply);
    expect(statuses(next)[0]).toBe(status);
    expect(next.rounds).toHaveLength(1);
  });

  test('is kept verbatim', () => {
    const text = '  a | "b"\r\n<i>c</i> 🙂 한국어 ';
    expect(answer(asking, text).rounds[0].exchanges[0].answer.text).toBe(text);
  });

  test.each([{ kind: 'user-fact' }, { required: true }])('cannot delegate %j', (more) => {
    const next = answer(opened({ items: [item('a', more)] }), { action: 'delegate' });
    expect(statuses(next)).toEqual(['deferred']);
  });

  test.each([
    ['  ', /empty/],
    [{ options: ['Z'] }, /not an option/],
    [{ options: ['A', 'B'] }, /takes one option/],
    [{ itemId: 'D2', text: 'x' }, /not being asked/],
    ['x'.repeat(50 * 1024 + 1), /limit is 50 KB/],
  ])('is refused when it does not fit (%#)', (reply, message) => {
    expect(() => answer(asking, reply)).toThrow(message);
  });

  test('of exactly 50 KB is taken', () => {
    expect(answer(asking, 'x'.repeat(50 * 1024)).rounds).toHaveLength(1);
  });

  test('sent twice counts once, and another for the same round is refused', () => {
    const once = pick(asking);
    const send = (label) => ({
      type: 'answer',
      round: 1,
      answers: [{ itemId: 'D1', action: 'answer', options: [label], text: '' }],
    });
    expect(apply(once, send('A'))).toEqual(once);
    expect(() => apply(once, send('B'))).toThrow(/moved on/);
  });
});

describe('stopping', () => {
  test.each(['stop', 'Cancel.', 'ABORT'])(
    '"%s" stops, and resuming shows the same question',
    (word) => {
      const stopped = answer(asking, word);
      expect(stopped).toMatchObject({ stopped: true, rounds: [] });
      expect(dueEffects(stopped)).toEqual([]);
      expect(onScreen(apply(stopped, { type: 'resume' }))).toBe('D1');
    },
  );

  test('"cancel" is a pick where that is an option', () => {
    const options = ['Cancel', 'Keep'].map((label) => ({ label, consequence: '' }));
    const next = answer(
      opened({ items: [item('a', { question: question('Which?', { options }) })] }),
      'cancel',
    );
    expect([next.stopped, statuses(next)]).toEqual([false, ['answered']]);
  });
});

describe('an idea', () => {
  test.each(['', ' \n', '???'])('%j is refused', (idea) => {
    expect(() => start(idea)).toThrow(/no idea/);
  });

  test('may be 200 KB, and no more', () => {
    expect(start('x'.repeat(200 * 1024)).idea).toHaveLength(200 * 1024);
    expect(() => start('한'.repeat(70_000))).toThrow(/limit is 200 KB/);
  });
});
