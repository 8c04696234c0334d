import { expect, test } from 'vitest';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { GREENFIELD, settle, start } from '../../support/drive';

test.each([
  ['add rate limiting to the API', 'feature.rule', false],
  ['add discount codes to orders', 'feature.rule', true],
  ['fix the timer: a 25 minute session takes 40', 'fault.session', false],
  ['fix the parser, which drops the last token', 'fault.session', false],
  ['fix the bug where sessions randomly expire', 'fault.session', true],
  ["une appli web pour mes ruches, j'ai quarante colonies", 'ai.basis', false],
  ['add an AI assistant to the editor', 'ai.basis', true],
  ['I download CSVs from two banks. Write a script that adds them up', 'network.calls', false],
  ['write a script that downloads my bank statements', 'network.calls', true],
])('"%s" is asked about %s: %s', async (idea, about, isAsked) => {
  const begun = start(idea, { interviewer: builtinInterviewer.tag });
  const { items } = await settle(begun, builtinInterviewer, { ...GREENFIELD, type: 'brownfield' });
  expect(items.some(({ concern }) => concern === about)).toBe(isAsked);
});
