import { expect, test } from 'vitest';
import { builtinInterviewer } from '../../../src/interviewers/builtin/interviewer';
import { GREENFIELD, settle, start } from '../../support/drive';

test.each([
  ['add rate limiting to the API', false],
  ['add discount codes to orders', true],
])('"%s" asks what a cancellation undoes: %s', async (idea, isAsked) => {
  const begun = start(idea, { interviewer: builtinInterviewer.tag });
  const { items } = await settle(begun, builtinInterviewer, { ...GREENFIELD, type: 'brownfield' });
  expect(items.some(({ concern }) => concern === 'rules.reversal')).toBe(isAsked);
});
