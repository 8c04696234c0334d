import { describe, expect, it } from 'vitest';
import { freeTextQuestion } from '../../../src/interview/question-schema';
import { EXPLAIN_QUESTION } from '../../../src/interview/replies/reply-state';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { drive } from '../../support/drive';
import { brownfield, cooperative, hold, itemOf, linesOf, opened, questionsOf } from './transcript';

describe('a whole interview', () => {
  it.each([
    ['add rate limiting to the API', 11, brownfield()],
    ['add dark mode to the settings page', 11, brownfield()],
    ['put a logo on invoices', 11, brownfield()],
    ['add tags', 11, brownfield()],
    ['add logging', 11, brownfield()],
    ['add real-time updates', 11, brownfield()],
    ['fix the crash on save', 11, brownfield()],
    ['make the dashboard faster', 11, brownfield()],
    ['refactor the billing module', 11, brownfield()],
    ['a CLI that renames photos by date', 11],
    ['a library to parse durations', 11],
    ['a nightly job that loads orders into Postgres', 11],
    ['a Slack bot that posts new GitHub issues', 11],
    ['something for standups', 11],
    ['할 일 관리 앱을 만들고 싶어요', 13],
    ['an online store for plants with a cart, payments, reviews and an admin area', 13],
  ])('passes "%s" in 6 to %i questions', async (idea, most, context) => {
    const interview = await hold(idea, { example: '3 apples at 2.50 → 7.50' }, context);
    const { constraints, nonGoals, criteria } = traceSpec(interview);
    expect(questionsOf(interview).length).toBeGreaterThanOrEqual(6);
    expect(questionsOf(interview).length).toBeLessThanOrEqual(most);
    expect(getSpecStatus(interview)).toBe('PASSED');
    expect(criteria[0].text).toMatch(/^3 apples at 2.50 → 7.50 \(asked: “.+”\)$/);
    expect([...constraints, ...nonGoals, ...criteria].filter((line) => line.proposed)).toEqual([]);
    expect(JSON.stringify(interview)).not.toContain('{thing');
  });

  it('gives the room that no follow-up took to a spare concern', async () => {
    const idea = 'a library to parse durations, with retries';
    expect(itemOf(await opened(idea), 'library.runtime').impact).toBe('low');
    const rules = { enableChallengeAgents: false };
    const spare = (await opened(idea)).items.filter(
      ({ impact, status }) => impact === 'low' && status === 'open',
    );
    const { items } = await drive(idea, builtinInterviewer, cooperative, { rules });
    expect(
      items.filter(
        ({ concern, status }) =>
          status === 'accepted' && spare.some((each) => each.concern === concern),
      ),
    ).not.toEqual([]);
  });

  it('has the simplifier ask a concern once, and keeps it when there are no challenges', async () => {
    const asked = (await hold('a job board')).items.filter(
      ({ concern }) => concern === 'ui.audience',
    );
    expect(asked.map(({ challenge }) => challenge)).toEqual(['simplifier']);
    const rules = { enableChallengeAgents: false };
    const plain = await drive('a CLI that counts words', builtinInterviewer, cooperative, {
      rules,
    });
    expect(itemOf(plain, 'cli.names').challenge).toBeNull();
  });

  it('labels the default that a delegation takes', async () => {
    const interview = await hold('add rate limiting to the API', { 'rate.key': 'you decide' });
    const line = traceSpec(interview).constraints.find(({ text }) =>
      text.includes('per client IP'),
    );
    expect(line.sources).toEqual([{ id: itemOf(interview, 'rate.key').id, label: 'delegated' }]);
  });

  it('takes over a ledger that a model opened', async () => {
    const item = {
      ...{ key: 'a', title: 'Window', component: 'Limiter', concern: 'limits', dimension: 'goal' },
      ...{ kind: 'decision', class: 'visible', impact: 'high', required: false, challenge: null },
      dependsOn: [],
      question: freeTextQuestion('Over which window are requests counted?', ''),
    };
    const proposal = {
      items: [item],
      findings: [],
      changes: [],
      rewordings: [],
      raise: [],
      scores: 'ledger',
      entities: [],
    };
    const switched = {
      ...builtinInterviewer,
      tag: { kind: 'model', name: 'test' },
      open: async () => proposal,
    };
    const interview = await drive('add rate limiting to the API', switched, (asked) =>
      asked.itemId === 'D1' ? 'a sliding 60 seconds' : cooperative(asked),
    );
    expect(linesOf(interview, 'constraints')).toContainEqual(
      expect.stringMatching(/\? → a sliding 60 seconds$/),
    );
    expect(itemOf(interview, 'example').status).toBe('answered');
    expect(itemOf(interview, 'awkward-input').status).toBe('accepted');
    expect(getSpecStatus(interview)).toBe('PASSED');
  });

  it('explains a question by what each option would mean', async () => {
    const interview = await opened('add rate limiting to the API');
    const { text } = await builtinInterviewer.reply({
      interview,
      question: EXPLAIN_QUESTION,
      item: itemOf(interview, 'rate.key'),
    });
    expect(text).toContain('If you choose “Per API key”: Requests are counted per API key.');
  });
});
