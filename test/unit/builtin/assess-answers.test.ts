import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { freeTextQuestion } from '../../../src/interview/question-schema';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { rateAnswer } from '../../../src/interviewers/builtin/answer-quality';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { apply, drive, settle, start } from '../../support/drive';
import { cooperative, hold, itemOf, linesOf, questionsOf } from './transcript';

const IDEA = 'add rate limiting to the API';
const question = freeTextQuestion('What should happen when the limit is reached?', '');

describe('a typed answer', () => {
  it.each([
    'asdfghjkl',
    'sdkjfh skdjfh',
    'qwerty',
    '???',
    '...',
    'ok',
    'yes',
    'blah blah',
    'aaaa',
    'ㅁㄴㅇㄹ',
    'lorem ipsum',
    question.text,
  ])('%j is junk', (text) => {
    expect(rateAnswer(text, question)).toBe('junk');
  });

  it.each(['fast', 'the usual', 'make it good', 'it should just work', '적당히'])(
    '%j is vague',
    (text) => {
      expect(rateAnswer(text, question)).toBe('vague');
    },
  );

  it.each([
    '429',
    'CSV',
    'HTTPS',
    'SQLite',
    'C#',
    'R',
    '1000',
    'under 200 ms',
    '분당 100회',
    '返回错误',
    'Fehlermeldung anzeigen',
    'отклонить',
  ])('%j counts', (text) => {
    expect(rateAnswer(text, question)).toBe('real');
  });

  it.each([
    'what does the code do now?',
    'what does the code do now',
    '¿qué hace ahora?',
    '今はどうなっていますか？',
    'Why not 60? It is less.',
  ])('%j is a question', (text) => {
    expect(rateAnswer(text, question)).toBe('question');
  });

  it.each([
    'Show "Are you sure?"',
    '60 a minute. Is that enough?',
    'What the user typed is kept',
    'GET /orders?page=2 is refused',
  ])('%j is no question', (text) => {
    expect(rateAnswer(text, question)).toBe('real');
  });
});

describe('assessing', () => {
  it('asks for the specific after a vague answer', async () => {
    const interview = await hold(IDEA, { 'rate.limit': ['a lot', '500 an hour'] });
    expect(questionsOf(interview).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^“a lot”.*rough number/),
    );
    expect(linesOf(interview, 'criteria')).toContainEqual(
      expect.stringMatching(/^How many .*\? → 500 an hour$/),
    );
  });

  it.each([
    [['Refuse it'], /^The limiter cannot count.*\? → log the address$/],
    [[], /^The limiter cannot count.*\? → log the address$/],
  ])('labels the words typed beside the picks %j in a grill round', async (options, line) => {
    const begun = start(IDEA, { interviewer: builtinInterviewer.tag, style: 'grill' });
    const opened = await settle(begun, builtinInterviewer);
    const answers = opened.stage.asked.map(({ itemId }) =>
      itemId === itemOf(opened, 'awkward-input').id
        ? { itemId, action: 'answer', options, text: 'log the address' }
        : { itemId, action: 'delegate', options: [], text: '' },
    );
    const answered = apply(opened, { type: 'answer', round: 1, answers });
    const interview = await settle(answered, builtinInterviewer);
    expect(linesOf(interview, 'criteria')).toContainEqual(expect.stringMatching(line));
  });

  it('raises a capability that an answer names, but not one that it rules out', async () => {
    const interview = await hold('a recipe app', {
      'ui.actions': 'Upload photos, but no comments',
    });
    expect(itemOf(interview, 'upload.types').status).toBe('accepted');
    expect(itemOf(interview, 'comments.shape')).toBeUndefined();
  });

  it('takes what can wait out of the criteria', async () => {
    const interview = await hold('a wine app, just for me', {
      'ui.actions': { options: ['Browse and open', 'Add and edit', 'Share'] },
      'challenge.simplifier': { options: ['Share'] },
    });
    expect(linesOf(interview, 'nonGoals')).toContain('Share, until a later version.');
    expect(linesOf(interview, 'criteria').join()).not.toMatch(/can share/i);
  });

  it.each(['idk', 'asdf', 'yes', 'no', 'fast', '429', 'The service should reject extra calls'])(
    'never passes %j for every question',
    async (text) => {
      expect(getSpecStatus(await drive(IDEA, builtinInterviewer, () => text))).not.toBe('PASSED');
    },
  );

  it('never passes one text for several questions, however it is mixed with picks', async () => {
    const text = 'The service should reject extra calls';
    const ways = fc.array(fc.constantFrom('pick', 'type', 'both'), {
      minLength: 12,
      maxLength: 12,
    });
    const ideas = fc.constantFrom(
      IDEA,
      'fix the crash on save',
      'a recipe app with search by name',
    );
    const property = fc.asyncProperty(ideas, ways, async (idea, plan) => {
      const given = new Set();
      const interview = await drive(idea, builtinInterviewer, (asked, { rounds }) => {
        const way = asked.question.options.length > 0 ? plan[rounds.length % plan.length] : 'type';
        if (way !== 'pick') given.add(asked.itemId);
        return way === 'type' ? text : { ...cooperative(asked), text: way === 'both' ? text : '' };
      });
      fc.pre(given.size > 1);
      expect(getSpecStatus(interview)).not.toBe('PASSED');
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });
});
