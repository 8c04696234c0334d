import { expect, test } from 'vitest';
import { matchesFilter } from '../../../src/workflows/interviews/matches-filter';

test.each([
  ['', true],
  ['API rate', true],
  ['limit cafe', true],
  ['주문', true],
  ['rate export', false],
  ['.*', false],
])('the filter "%s" matches: %s', (filter, isMatch) => {
  expect(matchesFilter(filter, 'Rate limiting', 'for the Café api, 주문을')).toBe(isMatch);
});
