import { expect, test } from 'vitest';
import { validateTypedAnswer } from '../../../src/cli/typed-answers';
import { pairAnswers, toAskedQuestion } from '../../../src/interview/ledger/apply-answers';
import { findNoneOption } from '../../../src/interview/ledger/none-option';
import { questionView } from '../../../src/workflows/view/item-views';
import { blankAnswer, togglePick } from '../../../webview/question/answer-helpers';
import { answer } from '../../support/drive';
import { item, opened, question } from '../../support/ledger';

const NONE = 'None of these';
const several = (...labels) =>
  question('Which?', {
    options: labels.map((label) => ({ label, consequence: '' })),
    multiple: true,
    recommended: labels.at(-1),
  });
const asking = () => opened({ items: [item('a', { question: several('Logs', 'Mail', NONE) })] });
const shown = () => questionView(asking().items[0], asking().stage.asked[0]);

test.each([
  ['None', true],
  ['Nothing else', true],
  ['None of the above', true],
  ['Nothing is lost', false],
  ['No dependencies', false],
])('"%s" rules out the other options: %s', (label, isNone) => {
  expect(findNoneOption(several('Logs', label))).toBe(isNone ? label : null);
});

test('in the panel, the later tick clears the one that it contradicts', () => {
  const tick = (...labels) =>
    labels.reduce((given, label) => togglePick(shown(), given, label), blankAnswer('D1')).options;
  expect(tick('Logs', 'Mail')).toEqual(['Logs', 'Mail']);
  expect(tick('Logs', 'Mail', NONE)).toEqual([NONE]);
  expect(tick(NONE, 'Mail')).toEqual(['Mail']);
  expect(tick(NONE, NONE)).toEqual([]);
});

test('at the keyboard, both together are asked again', () => {
  expect(validateTypedAnswer(shown(), '1 3')).toContain(NONE);
  for (const line of ['1 2', '3', '3 3'])
    expect(validateTypedAnswer(shown(), line)).toBeUndefined();
});

test('from a program, both together are taken as the wish', () => {
  const { items, rounds } = answer(asking(), { options: [NONE, 'Mail'] });
  expect(items[0].resolution.text).toBe('Mail');
  expect(rounds[0].exchanges[0].answer.options).toEqual(['Mail']);
});

test("a checklist's default stands alone in any language", () => {
  const [first] = asking().items;
  const checklist = { ...first, role: 'closing-checklist', question: several('Logs', 'Keine') };
  const given = { ...blankAnswer('D1'), options: ['Logs', 'Keine'] };
  const [exchange] = pairAnswers([toAskedQuestion(checklist)], [given], [checklist]);
  expect(exchange.answer.options).toEqual(['Logs']);
});
