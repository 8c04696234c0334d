import { expect, test } from 'vitest';
import { parseTypedAnswer } from '../../../src/cli/typed-answers';

test.each([
  ['/later', 'defer', ''],
  ['/later ask Priya', 'defer', 'ask Priya'],
  [' /decide: keep it cheap ', 'delegate', 'keep it cheap'],
  ['/later/reports is the path', 'answer', '/later/reports is the path'],
])('%j is read as %s, with its words', (line, action, text) => {
  expect(parseTypedAnswer({ id: 'D1', options: [] }, line)).toMatchObject({ action, text });
});
