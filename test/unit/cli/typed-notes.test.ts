import { expect, test } from 'vitest';
import { parseTypedAnswer, validateTypedAnswer } from '../../../src/cli/typed-answers';

test.each([
  ['/later', 'defer', ''],
  ['/later ask Priya', 'defer', 'ask Priya'],
  ['/Later: ask Priya', 'defer', 'ask Priya'],
  [' /decide: keep it cheap ', 'delegate', 'keep it cheap'],
  ['/later/reports is the path', 'answer', '/later/reports is the path'],
])('%j is read as %s, with its words', (line, action, text) => {
  expect(parseTypedAnswer({ id: 'D1', options: [] }, line)).toMatchObject({ action, text });
});

const offering = (labels) => ({
  id: 'D1',
  options: labels.map((label) => ({ label })),
  multiple: true,
  noneOption: null,
});

test.each([
  [['Red', 'Blue'], '7', 7],
  [['Red', 'Blue'], '0', 0],
  [['Red', 'Blue'], '1 3 + darker', 3],
  [['3 retries', '5 retries'], '1 7', 7],
])('among %j, %j is asked again', (labels, line, missed) => {
  expect(validateTypedAnswer(offering(labels), line)).toContain(`no option ${missed}.`);
});

test.each([
  [[], '7'],
  [['3 retries', '5 retries'], '7'],
  [['Red', 'Blue'], '7 colours'],
  [['Red', 'Blue'], '429'],
])('among %j, %j is the answer', (labels, line) => {
  expect(validateTypedAnswer(offering(labels), line)).toBeUndefined();
  expect(parseTypedAnswer(offering(labels), line)).toMatchObject({ options: [], text: line });
});
