import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { interviewSchema } from '../../../src/interview/interview-state';
import { findDependentIds, isSettled } from '../../../src/interview/ledger/ledger-items';
import { answerText } from '../../../src/interview/question-schema';
import { step } from '../../../src/interview/step';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { containsQuote } from '../../../src/common/text-helpers';
import { anyMove, anyMoves, steps, userEvent, workEvent } from '../../support/arbitrary-interview';
import { explored } from '../../support/ledger';

const RUNS = { seed: 20, numRuns: 120 };

/** Runs the check after every step of many interviews, and counts the steps that it applied to. */
function always(check) {
  let applied = 0;
  fc.assert(
    fc.property(anyMoves, (moves) => {
      for (const taken of steps(moves)) if (check(taken) !== false) applied++;
    }),
    RUNS,
  );
  expect(applied).toBeGreaterThan(20);
}

test('no event loses or rewrites an answer', () => {
  always(({ before, event, after }) => {
    expect(after.rounds.slice(0, before.rounds.length)).toEqual(before.rounds);
    if (event.type !== 'answer' || ['stop', 'enough'].includes(event.answers[0].text)) return;
    expect(after.rounds[before.rounds.length].exchanges.map(({ answer }) => answer.text)).toEqual(
      event.answers.map(({ text }) => text),
    );
  });
});

test('no spec passes with a weighty item unsettled, a stale score or too much ambiguity', () => {
  always(({ after }) => {
    if (getSpecStatus(after) !== 'PASSED') return false;
    const weighty = after.items.filter(
      (item) => !item.challenge && (item.impact === 'high' || item.required),
    );
    expect(weighty.filter((item) => !isSettled(item))).toEqual([]);
    expect(after.assessments.at(-1).through).toBe(after.rounds.length);
    if (after.style === 'deep') expect(after.assessments.at(-1).ambiguity).toBeLessThanOrEqual(0.2);
  });
});

test('whatever counts as said was said, and no impact is lowered', () => {
  always(({ before, after }) => {
    for (const { status, resolution } of after.items) {
      if (status !== 'answered' && status !== 'accepted') continue;
      const { from, round, quote } = resolution.source;
      const texts =
        from === 'idea'
          ? [after.idea]
          : after.rounds[round - 1].exchanges.map((e) => answerText(e.answer));
      expect(texts.some((text) => containsQuote(text, quote))).toBe(true);
    }
    before.items.forEach(({ id, required, impact }, index) => {
      expect(after.items[index]).toMatchObject({
        id,
        required,
        ...(impact === 'high' && { impact }),
      });
    });
  });
});

test('there is always a next step, and the state can be stored', () => {
  always(({ after }) => {
    expect(after.stopped || after.stage.at !== 'working' || dueEffects(after).length > 0).toBe(
      true,
    );
    expect(interviewSchema.safeParse(after).success).toBe(true);
    expect(after.items.filter(({ id }) => findDependentIds(after.items, [id]).has(id))).toEqual([]);
  });
});

test('a required item is never assumed or delegated, and a user fact has no recommendation', () => {
  always(({ after }) => {
    for (const item of after.items) {
      if (item.required) expect(['assumed', 'delegated']).not.toContain(item.status);
      if (item.kind === 'user-fact') expect(item.question.recommended).toBeNull();
    }
  });
});

test('questions that depend on each other never share a round', () => {
  always(({ before, after }) => {
    if (after.stage.at !== 'round' || after.stage === before.stage || after.stage.asked.length < 2)
      return false;
    const ids = after.stage.asked.map(({ itemId }) => itemId);
    expect(ids.filter((id) => findDependentIds(after.items, ids).has(id))).toEqual([]);
  });
});

test('changing an answer reopens exactly its dependents', () => {
  always(({ before, event, after }) => {
    if (event.type !== 'change') return false;
    const { itemId } = event.answer;
    const dependents = findDependentIds(before.items, [itemId]);
    before.items.forEach((item, index) => {
      const now = after.items[index];
      if (item.id === itemId || item.class === 'internal' || item.status === 'assumed') return;
      if (dependents.has(item.id)) expect(now.status).toBe(item.isStatement ? 'withdrawn' : 'open');
      else expect(now).toEqual(item);
    });
  });
});

test('no interviewer can keep a willing user from the end', () => {
  fc.assert(
    fc.property(fc.infiniteStream(anyMove), (moves) => {
      let interview = explored({ rules: { enableChallengeAgents: true } });
      for (let count = 0; count < 60 && interview.stage.at !== 'done'; count++) {
        const move = { ...moves.next().value, reply: { text: 'per API key' }, choice: 3 };
        const willing =
          interview.stage.at === 'prompt' ? { type: 'choose', action: 'continue' } : undefined;
        const event = workEvent(interview, move) ?? willing ?? userEvent(interview, move);
        interview = step(interview, event).interview;
      }
      expect(interview.stage.at).toBe('done');
    }),
    { ...RUNS, numRuns: 50 },
  );
});
