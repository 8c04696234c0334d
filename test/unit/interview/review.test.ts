import { describe, expect, test } from 'vitest';
import { NO_HAND_EDITS } from '../../../src/interview/review/apply-hand-edits';
import { itemsToReview } from '../../../src/interview/review/apply-review';
import { reviewedSpec } from '../../../src/interview/review/reviewed-spec';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import {
  delegationNote,
  getEndReason,
  openQuestionItems,
} from '../../../src/interview/review/unsettled-items';
import { formatSourceNote } from '../../../src/specs/source-notes';
import { answer, apply, CONFIRM } from '../../support/drive';
import {
  assess,
  choose,
  drafted,
  item,
  line,
  onScreen,
  opened,
  pick,
  scores,
  statuses,
  written,
} from '../../support/ledger';

const CLEAR = { scores: scores(0.9) };
const notes = (lines) => lines.map((each) => `${each.text} (${formatSourceNote(each)})`);
const reply = (itemId, more) => ({ itemId, action: 'answer', options: [], text: '', ...more });

/** D1 typed, D2 delegated, D3 low and never asked. */
function reviewing(draft) {
  const asking = opened({ items: [item('limit'), item('status'), item('log', { impact: 'low' })] });
  const evidence = { quote: '250 a minute' };
  const changes = [{ itemId: 'D1', to: 'answered', decision: 'Limit it.', evidence }];
  const typed = assess(answer(asking, '250 a minute'), { changes, scores: scores(0.7) });
  return drafted(assess(answer(typed, 'you decide'), CLEAR), draft);
}

const finishEarly = (interview) => drafted(choose(apply(interview, { type: 'finish' }), 'finish'));

describe('the trace check', () => {
  const criteria = [line('It allows 250.', 'D1')];

  test('labels each line by where it comes from', () => {
    const constraints = [
      line('Reply A.', 'D2'),
      line('Log A.', 'D3'),
      line('Use Redis.', 'D99'),
      line('Ban after 7 tries.', 'D1'),
      line('Refuse the 251st.', 'D1'),
      line('at most 100 requests a minute', 'idea'),
      line('Words the idea lacks.', 'idea'),
    ];
    expect(notes(traceSpec(reviewing({ constraints, criteria })).constraints)).toEqual([
      'Reply A. (D2 delegated)',
      'Log A. (D3 assumed)',
      'Use Redis. (proposed)',
      'Ban after 7 tries. (D1; details proposed)',
      'Refuse the 251st. (D1)',
      'at most 100 requests a minute (idea)',
      'Words the idea lacks. (proposed)',
    ]);
  });

  test.each([[[]], [[line('It allows 25.', 'D1')]]])(
    "adds an answer that the draft left out, or whose number it lost, in the user's words",
    (drafts) => {
      const { constraints, criteria } = traceSpec(reviewing({ criteria: drafts }));
      expect(notes([...constraints, ...criteria])).toContain('limit: 250 a minute (D1)');
    },
  );

  test('keeps the part of an answer that no quote took, and gives no part twice', () => {
    const typed = answer(opened({ items: [item('size')] }), 'Up to 2 GB, and uploads can resume');
    const evidence = { quote: 'Up to 2 GB' };
    const changes = [{ itemId: 'D1', to: 'answered', decision: 'Up to 2 GB.', evidence }];
    const rest = {
      ...{ title: 'resuming', dimension: 'goal', component: '', concern: 'stated' },
      ...{ decision: 'They resume.', evidence: { quote: 'uploads can resume' } },
    };
    const added = (findings) =>
      notes(traceSpec(drafted(assess(typed, { ...CLEAR, changes, findings }))).constraints);
    expect(added([])).toEqual(['size: Up to 2 GB, and uploads can resume (D1)']);
    expect(added([rest])).toEqual(['size: Up to 2 GB (D1)', 'resuming: uploads can resume (D2)']);
  });

  test('a spec with no criterion never passes', () => {
    const without = reviewing({ constraints: criteria });
    expect(getSpecStatus(without)).toBe('BELOW_THRESHOLD_EARLY_EXIT');
    expect(getSpecStatus(reviewing({ criteria }))).toBe('PASSED');
  });

  test('a workspace fact is no criterion by itself', () => {
    const evidence = { citation: { path: 'package.json', line: 2, quote: 'express' } };
    const finding = {
      title: 'Stack',
      component: '',
      concern: '',
      dimension: 'context',
      decision: 'Express',
      evidence,
    };
    const interview = drafted(opened({ ...CLEAR, findings: [finding] }), {
      criteria: [line('Uses Express.', 'D1')],
    });
    expect(traceSpec(interview).criteria).toEqual([]);
  });
});

describe('the review', () => {
  const shown = reviewing({
    criteria: [line('It allows 250.', 'D1'), line('It logs A.', 'D3'), line('It is up.')],
  });

  test('lists what is delegated or open, the weightiest first', () => {
    expect(itemsToReview(shown).map(({ id }) => id)).toEqual(['D2', 'D3']);
  });

  test('confirming assumes what is open and removes no label', () => {
    const criteria = traceSpec(shown).criteria.map(({ text }) => text);
    const done = written(apply(shown, { ...CONFIRM, criteria }));
    expect(statuses(done)).toEqual(['answered', 'delegated', 'assumed']);
    expect(traceSpec(done)).toEqual(traceSpec(shown));
    expect([getEndReason(done), done.rounds.length]).toEqual(['confirmed', 2]);
  });

  test('an answer replaces the line that was drafted from its default', () => {
    const next = apply(shown, { ...CONFIRM, answers: [reply('D3', { options: ['B'] })] });
    expect(notes(traceSpec(next).criteria)).toEqual([
      'It allows 250. (D1)',
      'It is up. (proposed)',
      'log: B (B happens) (D3)',
    ]);
  });

  test('so does half an answer', () => {
    const typed = apply(shown, { ...CONFIRM, answers: [reply('D3', { text: 'errors only' })] });
    const change = {
      itemId: 'D3',
      to: 'partly-answered',
      decision: 'Errors.',
      evidence: { quote: 'errors only' },
    };
    const { criteria } = traceSpec(assess(typed, { ...CLEAR, changes: [change] }));
    expect(notes(criteria)).toEqual([
      'It allows 250. (D1)',
      'It is up. (proposed)',
      'log: errors only (D3)',
    ]);
  });

  test('the gate is checked again after its answers', () => {
    const next = apply(shown, { ...CONFIRM, answers: [reply('D2', { action: 'defer' })] });
    const done = written(assess(next, CLEAR));
    expect([getSpecStatus(done), getEndReason(done)]).toEqual([
      'BELOW_THRESHOLD_EARLY_EXIT',
      'user-closed',
    ]);
  });

  test('what the user writes is theirs, and what they remove does not come back as a criterion', () => {
    const next = apply(shown, {
      ...CONFIRM,
      goal: 'My goal.',
      criteria: ['Mine, within 5 ms.', 'It is up.'],
    });
    const spec = traceSpec(next);
    expect(spec.goal).toBe('My goal.');
    expect(notes(spec.criteria)).toEqual(['Mine, within 5 ms. (D5)', 'It is up. (proposed)']);
    expect(notes(spec.constraints)).toEqual(['status: A (D2 delegated)']);
    const redrafted = { ...next, draft: { ...next.draft, criteria: [line('It logs A.')] } };
    expect(notes(traceSpec(redrafted).criteria)).toEqual(['Mine, within 5 ms. (D5)']);
  });

  test('a typed answer that nobody made sense of is never overruled by the default', () => {
    const next = assess(
      apply(shown, { ...CONFIRM, answers: [reply('D3', { text: 'not A' })] }),
      CLEAR,
    );
    expect(openQuestionItems(next).map(({ id }) => id)).toEqual(['D3']);
    expect(notes(traceSpec(next).criteria).join()).not.toContain('logs A');
  });

  test('correcting what was inferred drops its line, even when the correction is the default', () => {
    const changes = [
      { itemId: 'D2', to: 'answered', decision: 'B', evidence: { quote: 'rate limiting' } },
    ];
    const inferred = assess(
      pick(opened({ items: [item('a'), item('b', { impact: 'low' })], scores: scores(0.7) })),
      { ...CLEAR, changes },
    );
    const review = drafted(inferred, { constraints: [line('It is B.', 'D2')] });
    const next = apply(review, { ...CONFIRM, answers: [reply('D2', { options: ['A'] })] });
    expect(notes(traceSpec(next).constraints)).toEqual([
      'a: A (A happens) (D1)',
      'b: A (A happens) (D2)',
    ]);
  });

  test('once it is confirmed, nothing is settled unasked', () => {
    const next = apply(shown, { ...CONFIRM, answers: [reply('D2', { action: 'defer' })] });
    const changes = [
      { itemId: 'D2', to: 'answered', decision: 'B', evidence: { quote: 'rate limiting' } },
    ];
    expect(getSpecStatus(assess(next, { ...CLEAR, changes }))).toBe('BELOW_THRESHOLD_EARLY_EXIT');
  });

  test('asking for more asks on through an open gate', () => {
    expect(onScreen(apply(shown, { ...CONFIRM, type: 'ask-more' }))).toBe('D3');
  });

  test('a deferred item and its dependents are open questions, not assumptions', () => {
    const ledger = [item('a'), item('b', { dependsOn: ['a'] }), item('c'), item('d')];
    const asked = assess(pick(assess(answer(opened({ items: ledger }), 'later'))));
    const closed = apply(finishEarly(asked), CONFIRM);
    expect(statuses(closed)).toEqual(['deferred', 'open', 'accepted', 'assumed']);
    expect(openQuestionItems(closed).map(({ id }) => id)).toEqual(['D1', 'D2']);
  });

  test('it is said when most important decisions were delegated', () => {
    expect(delegationNote(shown)).toBeUndefined();
    expect(delegationNote(answer(opened({ items: [item('a')] }), 'up to you'))).toMatch(/^1 of 1 /);
  });
});

describe('reopening', () => {
  const done = written(apply(reviewing({ criteria: [line('It allows 250.', 'D1')] }), CONFIRM));

  test('takes assumptions back to the questions', () => {
    expect(onScreen(apply(done, { type: 'reopened', edits: NO_HAND_EDITS }))).toBe('D3');
  });

  test('tells the ledger of hand edits, shows them, and writes none again', () => {
    const edits = {
      ...NO_HAND_EDITS,
      written: [{ section: 'criteria', text: 'It allows 300.', replaces: null }],
      deleted: [
        {
          section: 'Acceptance Criteria',
          itemIds: ['D1'],
          change: 'removed',
          text: 'It allows 250.',
        },
      ],
    };
    const next = apply(done, { type: 'reopened', edits });
    expect(next.rounds.at(-1).kind).toBe('spec-edit');
    expect(next.items.map(({ resolution }) => resolution?.text)).toContain('It allows 300.');
    expect(reviewedSpec(next).criteria.map(({ text }) => text)).toEqual(['It allows 300.']);
    expect(traceSpec(next).criteria).toEqual([]);
    expect(notes(traceSpec(next).constraints).join()).not.toContain('250');
  });
});
