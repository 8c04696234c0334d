import { describe, expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { answer, apply } from '../../support/drive';
import { assess, explored, item, items, onScreen, pick, statuses } from '../../support/ledger';

const arrive = (interview, arrived) => apply(interview, { type: 'items-arrived', items: arrived });

describe('while the opening still arrives', () => {
  test('the first item shows, and the rest of the ledger joins it', () => {
    const early = arrive(explored(), [item('a')]);
    const whole = assess(pick(early), { items: [item('a'), item('b', { dependsOn: ['a'] })] }, 0);
    expect(statuses(whole)).toEqual(['accepted', 'open']);
    expect(whole.items[1].dependsOn).toEqual(['D1']);
    expect(onScreen(whole)).toBe('D2');
  });

  test('a pick brings the next question at once, and one assessment covers them all', () => {
    const second = pick(arrive(explored(), items(2)));
    expect(onScreen(second)).toBe('D2');
    const waiting = pick(second);
    expect(waiting.stage.at).toBe('working');
    const third = arrive(waiting, items(3));
    expect(onScreen(third)).toBe('D3');
    const whole = assess(third, { items: items(5) }, 0);
    expect(whole.stage).toEqual(third.stage);
    expect(statuses(whole)).toEqual(['accepted', 'accepted', 'open', 'open', 'open']);
    expect(dueEffects(whole)).toMatchObject([{ type: 'assess', through: 2 }]);
  });

  test('a typed answer waits to be read', () => {
    const typed = answer(arrive(explored(), items(2)), 'per key, and never for admins');
    expect(arrive(typed, items(3)).stage.at).toBe('working');
  });

  test('an item of low impact waits for the scores', () => {
    const early = arrive(explored(), [item('a'), item('b', { impact: 'low' })]);
    expect(pick(early).stage.at).toBe('working');
  });

  test('the last round is kept to', () => {
    const early = arrive(explored({ rules: { maxRounds: 1 } }), items(2));
    expect(pick(early).stage.at).toBe('working');
  });

  test('nothing is taken from an item with a prerequisite on', () => {
    const arrived = [item('a', { dependsOn: ['b'] }), item('b')];
    expect(arrive(explored(), arrived).items).toEqual([]);
  });

  test('only two unanswered items are taken, and none from a second try in other words', () => {
    const early = arrive(explored(), items(6));
    expect(early.items).toHaveLength(2);
    expect(arrive(pick(early), [item('x'), item('y'), item('z')]).items).toHaveLength(2);
  });
});
