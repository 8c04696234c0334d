import { expect, test } from 'vitest';
import { itemRoleSchema } from '../../../src/interview/ledger/item-roles';
import { itemSchema } from '../../../src/interview/ledger/ledger-items';
import { item, opened } from '../../support/ledger';

const PROPOSABLE = ['ordinary', 'already-exists', 'out-of-scope', 'closing-checklist'];
const reserved = itemRoleSchema.options.filter((role) => !PROPOSABLE.includes(role));

test.each([...reserved, 'fact:success'])('no interviewer can claim the role %s', (concern) => {
  const finding = {
    title: 'Limit',
    component: '',
    concern,
    dimension: 'goal',
    decision: '100 a minute',
    evidence: { quote: '100 requests a minute' },
  };
  const { items } = opened({ items: [item('a', { concern, role: concern })], findings: [finding] });
  expect(items.map(({ role }) => role)).toEqual(['ordinary', 'ordinary']);
});

test('an interviewer can mark an item as out of scope', () => {
  const { items } = opened({ items: [item('a', { concern: 'out-of-scope' })] });
  expect(items[0].role).toBe('out-of-scope');
});

test.each([
  ['written-goal', 'written-goal'],
  ['fact:success', 'quick-fact'],
  ['layout', 'ordinary'],
])('an item saved with the concern %s and no role opens as %s', (concern, role) => {
  const [saved] = opened({ items: [item('a')] }).items;
  expect(itemSchema.parse({ ...saved, concern, role: undefined }).role).toBe(role);
});
