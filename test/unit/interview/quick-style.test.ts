import { describe, expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { getEndReason } from '../../../src/interview/review/unsettled-items';
import { quickModesSchema } from '../../../src/interview/styles/quick/quick-modes';
import { createQuickState } from '../../../src/interview/styles/quick/quick-state';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { toQuickResult } from '../../../src/vscode/quick-result';
import { answer, apply, GREENFIELD, settle, start } from '../../support/drive';

const BUG = 'fix the totals on refunds';
const SYMPTOM = 'Refunding order 7 shows a total of -0.01';
const SUCCESS = 'Refunding order 7 gives a total of 0.00';

const begun = (idea, more = {}) =>
  start(idea, { style: 'quick', interviewer: builtinInterviewer.tag, ...more });
const asking = (interview) =>
  interview.items.find(({ id }) => id === interview.stage.asked[0].itemId).concern;

async function talk(idea, replies, more = {}) {
  let interview = await settle(begun(idea, more), builtinInterviewer);
  for (const reply of replies)
    interview = await settle(answer(interview, reply), builtinInterviewer);
  return interview;
}

describe('the quick style', () => {
  test('asks for symptom, scope and success, and writes a short spec', async () => {
    const done = await talk(BUG, [SYMPTOM, { options: ['Fix this case only'] }, SUCCESS]);
    expect(toQuickResult(done)).toMatchObject({ mode: 'bug', unmet: [], ending: 'converged' });
    const spec = renderSpec(done, '2026-01-02T03:04:05.000Z');
    expect(spec).toContain('Status: PASSED');
    expect(spec).toContain(`AC1 ${SUCCESS}`);
    expect(spec).not.toMatch(/Ambiguity|Ontology|Clarity|Non-Goals/);
    expect(spec.split('\n').length).toBeLessThanOrEqual(60);
  });

  test('filing the rough draft keeps the answer that is typed and not sent', async () => {
    const asked = await talk(BUG, [SYMPTOM, { options: ['Fix this case only'] }]);
    const { itemId } = asked.stage.asked[0];
    const answers = [{ itemId, action: 'answer', options: [], text: SUCCESS }];
    const filed = apply(asked, { type: 'typing', answers }, { type: 'finish' });
    expect(renderSpec(await settle(filed, builtinInterviewer), '')).toContain(`AC1 ${SUCCESS}`);
  });

  test('a complete intent asks nothing', async () => {
    const done = await talk(
      `Symptom: ${SYMPTOM}\nScope: the rounding only\nSuccess: ${SUCCESS}`,
      [],
    );
    expect([done.stage.at, done.rounds, done.quick.mode]).toEqual(['done', [], 'bug']);
  });

  test('identifiers keep their case, and the goal holds what was clarified', async () => {
    const done = await talk('addHook is wrong here', [
      'addHook throws when given null',
      'you decide',
      'error.code is FST_1 for null',
    ]);
    expect(renderSpec(done, '')).toMatch(
      /## Goal\n\naddHook is wrong here\. Symptom: addHook throws[^]*AC1 error\.code/,
    );
  });

  test('a refactor passes on what must keep working', async () => {
    const done = await talk('rename `calc` to `totalOf`', [{ action: 'delegate' }]);
    expect([getSpecStatus(done), toQuickResult(done).delegated]).toEqual(['PASSED', ['boundary']]);
  });

  test('a first principle is asked exactly once, and may be declined', async () => {
    expect(asking(await talk('build a new audit trail', []))).toBe('fact:first-principle');
    const declined = await talk('build a new audit trail', ['idk']);
    expect(asking(declined)).toBe('fact:outcome');
    expect(toQuickResult(declined).firstPrincipleAsked).toBe(true);
  });

  test('a guessed fix is framed first', async () => {
    expect(asking(await talk('add a cache here', []))).toBe('fact:frame');
  });

  test.each([
    [['use Math.round on the total'], /is a fix/],
    [['I think it is the float maths'], /guess/],
    [[SYMPTOM, 'rewrite the whole billing module'], /smallest/],
    [[SYMPTOM, 'you decide', 'it works well'], /wish/],
  ])('%j gets a note before the next question', async (replies, note) => {
    expect((await talk(BUG, replies)).quick.note).toMatch(note);
  });

  test('"just file it" with several facts missing lists them as open questions', async () => {
    const done = await talk(BUG, ['just file it']);
    expect(toQuickResult(done)).toMatchObject({
      unmet: ['symptom', 'scope', 'success'],
      ending: 'unresolved',
    });
    expect(renderSpec(done, '')).toMatch(/BELOW_THRESHOLD[^]*## Open Questions\n\n- \*\*D1/);
  });

  test('"just file it" with one missing asks for it once', async () => {
    const replies = [SYMPTOM, 'you decide', 'skip the questions'];
    expect(asking(await talk(BUG, replies))).toBe('fact:success');
    expect((await talk(BUG, [...replies, 'just file it'])).stage.at).toBe('done');
  });

  test('junk never passes', async () => {
    const done = await talk(BUG, Array(6).fill('asdf'));
    expect([done.stage.at, getSpecStatus(done)]).toEqual(['done', 'BELOW_THRESHOLD_EARLY_EXIT']);
  });

  test.each([
    ['confirmed', [SYMPTOM, 'you decide', SUCCESS]],
    ['user-closed', ['just file it']],
    ['user-closed', [SYMPTOM, 'you decide', 'just file it', { action: 'defer' }]],
    ['user-closed', Array(6).fill('asdf')],
    ['user-closed', [SYMPTOM, 'you decide', { action: 'defer' }]],
  ])('ends as %s after %j', async (ending, replies) => {
    expect(getEndReason(await talk(BUG, replies))).toBe(ending);
  });

  test('the mode can be changed, and the style, with nothing lost', async () => {
    const interview = await talk(BUG, [SYMPTOM]);
    expect(asking(apply(interview, { type: 'set-mode', mode: 'refactor' }))).toBe('fact:change');
    const deep = apply(interview, { type: 'set-style', style: 'deep' });
    expect(dueEffects(deep)).toEqual([{ type: 'explore' }]);
    expect((await settle(deep, builtinInterviewer)).items[0].resolution.text).toBe(SYMPTOM);
  });

  test("a caller's own modes come back as data, with no spec", async () => {
    const modes = quickModesSchema.parse([
      { id: 'incident', facts: [{ id: 'impact', description: 'Who was hit' }] },
    ]);
    const done = await talk('the API was down', ['All 40 tenants in Frankfurt'], {
      quick: createQuickState(modes, false),
    });
    expect(done.spec).toBeNull();
    expect(toQuickResult(done).facts).toEqual({ impact: 'All 40 tenants in Frankfurt' });
  });

  test('a fact whose quote is not found is not taken', () => {
    const facts = ['symptom', 'scope', 'success'].map((id) => ({
      id,
      to: 'answered',
      value: 'V',
      quote: 'made up',
    }));
    const assessment = {
      title: '',
      goal: '',
      mode: 'bug',
      facts,
      next: null,
      note: '',
      seen: [],
      needsSurvey: false,
    };
    const interview = apply(
      begun(BUG),
      { type: 'explored', context: GREENFIELD },
      { type: 'quick-assessed', assessment, through: 0 },
    );
    expect(toQuickResult(interview).unmet).toHaveLength(3);
  });
});
