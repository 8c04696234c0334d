import { describe, expect, test } from 'vitest';
import { dueEffects } from '../../../src/interview/due-effects';
import { getEndReason, openQuestionItems } from '../../../src/interview/review/unsettled-items';
import { isStalled, nextChallengeToWrite } from '../../../src/interview/styles/challenge-schedule';
import { answer, apply, CONFIRM } from '../../support/drive';
import {
  assess,
  choose,
  drafted,
  explored,
  item,
  items,
  onScreen,
  opened,
  pick,
  play,
  question,
  scores,
  written,
} from '../../support/ledger';

describe('choosing', () => {
  test('required, then high impact by weakest dimension, then low impact', () => {
    const ledger = [
      item('low-weak', { impact: 'low', dimension: 'criteria' }),
      item('high-clear', { dimension: 'goal' }),
      item('high-middle', { dimension: 'constraints' }),
      item('required', { required: true }),
    ];
    const marks = { scores: scores(0.6, 0.4, 0.2) };
    const played = play(opened({ items: ledger, ...marks }), 4, () => marks);
    expect(played.rounds.map(({ exchanges }) => exchanges[0].asked.itemId)).toEqual([
      'D4',
      'D3',
      'D2',
      'D1',
    ]);
  });

  test('rotates across components', () => {
    const ledger = [item('a'), item('b'), item('c', { component: 'ui' })];
    expect(onScreen(play(opened({ items: ledger }), 1))).toBe('D3');
  });

  test('asks an item twice at most, the second time in other words', () => {
    const again = assess(answer(opened({ items: items(2) }), 'hmm'));
    expect(again.stage.asked[0]).toMatchObject({ itemId: 'D1' });
    expect(again.stage.asked[0].question.text).not.toBe('q1?');
    expect(onScreen(assess(answer(again, 'hmm hmm')))).toBe('D2');
  });

  test('with nothing to ask, each weak gap is asked once and then comes the draft', () => {
    const marks = { scores: scores(0.9, 0.5, 0.3) };
    let interview = opened(marks);
    const asked = [];
    while (interview.stage.at === 'round') {
      asked.push(interview.stage.asked[0].question.text);
      interview = assess(answer(interview, { action: 'delegate' }), marks);
    }
    expect(asked).toEqual(['What of criteria?', 'What of constraints?']);
    expect(dueEffects(interview)).toEqual([{ type: 'draft', through: 2 }]);
  });

  test('once only a deferred item holds the gate, the small ones wait for the review', () => {
    const ledger = [item('a'), item('b'), item('c', { impact: 'low' })];
    const deferred = assess(answer(opened({ items: ledger }), 'later'));
    expect(dueEffects(assess(pick(deferred)))).toEqual([{ type: 'draft', through: 2 }]);
  });

  test('an idea that settles everything goes to the review with no question', () => {
    expect(drafted(opened({ scores: scores(0.95) })).stage.at).toBe('review');
  });
});

describe('waiting', () => {
  const asking = opened({ items: items(3) });

  test('after a pick the next question shows at once, with the assessment due behind it', () => {
    const next = pick(asking);
    expect(onScreen(next)).toBe('D2');
    expect(dueEffects(next)).toEqual([{ type: 'assess', through: 1, challenge: null }]);
  });

  test('a typed answer waits', () => {
    expect(answer(asking, 'per key').stage.at).toBe('working');
  });

  test('the question on screen does not change under the user', () => {
    const next = pick(asking);
    const rewordings = [{ itemId: 'D2', question: question('Other words?') }];
    expect(assess(next, { rewordings, items: [item('x', { required: true })] }).stage).toEqual(
      next.stage,
    );
  });
});

describe('challenges', () => {
  const rules = { enableChallengeAgents: true, softWarningRounds: 99 };
  const withSeries = (...series) => ({
    rounds: [],
    assessments: series.map((ambiguity, through) => ({ ambiguity, through })),
  });

  function modesByRound(clarityAt, rounds) {
    let interview = opened({ items: items(15), scores: scores(0) }, { rules });
    for (let round = 1; round <= rounds; round++) {
      interview = pick(interview);
      const challenge = nextChallengeToWrite(interview);
      const proposed = challenge ? [item(challenge, { challenge })] : [];
      interview = assess(interview, { items: proposed, scores: scores(clarityAt(round)) });
    }
    return interview.rounds.flatMap(({ number, exchanges: [{ asked }] }) =>
      asked.challenge ? [`${number} ${asked.challenge}`] : [],
    );
  }

  test('come at rounds 4, 6 and 8, once each', () => {
    expect(modesByRound((round) => round * 0.06, 11)).toEqual([
      '4 contrarian',
      '6 simplifier',
      '8 ontologist',
    ]);
  });

  test('the ontologist stays away once ambiguity is 0.3 or less', () => {
    const clarity = (round) => Math.min(1, 0.3 + round * 0.08);
    expect(modesByRound(clarity, 9)).toEqual(['4 contrarian', '6 simplifier']);
  });

  test('a stall brings the ontologist early', () => {
    expect(modesByRound(() => 0.3, 7)).toEqual(['4 contrarian', '5 ontologist', '6 simplifier']);
  });

  test.each([
    [[1, 0.5, 0.47, 0.45], true],
    [[1, 0.5, 0.47, 0.44], false],
    [[0.5, 0.5, 0.5], false],
    [[1, 0.3, 0.5, 0.4, 0.6, 0.35], true],
    [[1, 0.3, 0.5, 0.4, 0.6, 0.29], false],
  ])('%j stalls: %s', (series, stalled) => {
    expect(isStalled({ ...explored(), ...withSeries(...series) })).toBe(stalled);
  });

  test('an answer to one that nobody made sense of becomes an open question', () => {
    const write = (round) => ({
      scores: scores(round / 5),
      items: round === 2 ? [item('c', { challenge: 'contrarian' })] : [],
    });
    const asked = play(opened({ items: items(9) }, { rules }), 3, write);
    const titles = (interview) => openQuestionItems(interview).map(({ title }) => title);
    expect([titles(asked), titles(assess(answer(asked, 'drop the export')))]).toEqual([[], ['c']]);
  });

  test('one that the interviewer declines is asked all the same, in the idea’s words', () => {
    const declined = play(opened({ items: items(9) }, { rules }), 2, (round) => ({
      scores: scores(round / 5),
    }));
    const [asked] = pick(declined).stage.asked;
    expect(asked.challenge).toBe('contrarian');
    expect(asked.question.text).toContain('add rate limiting to the API');
  });

  test('one that has been written cannot be withdrawn unasked', () => {
    const written = play(opened({ items: items(9) }, { rules }), 2, (round) => ({
      scores: scores(round / 5),
    }));
    const change = {
      itemId: 'D10',
      to: 'withdrawn',
      decision: 'Moot.',
      evidence: { quote: 'rate limiting' },
    };
    expect(assess(pick(written), { changes: [change] }).stage.asked[0].challenge).toBe(
      'contrarian',
    );
  });

  test('one that was not asked for is not admitted', () => {
    expect(
      opened({ items: [item('a', { challenge: 'contrarian' })] }).items[0].challenge,
    ).toBeNull();
  });
});

describe('ending', () => {
  const long = opened({ items: items(30) });

  test('finishing is refused before round 3', () => {
    expect(() => answer(play(long, 1), 'enough')).toThrow(/from round 3/);
  });

  test('"let\'s go" offers to proceed, ask a few more or cancel', () => {
    const offer = answer(play(long, 2), "Let's go!");
    expect(offer.stage).toEqual({ at: 'prompt', kind: 'early-exit' });
    expect(onScreen(choose(offer, 'cancel'))).toBe('D3');
    expect(play(choose(offer, 'continue'), 3).stage).toEqual(offer.stage);
    const done = written(apply(drafted(choose(offer, 'finish')), CONFIRM));
    expect(getEndReason(done)).toBe('user-closed');
  });

  test('a required item is still asked after Finish', () => {
    const raised = assess(answer(play(long, 2), 'hm'), { items: [item('ok', { required: true })] });
    expect(onScreen(choose(apply(raised, { type: 'finish' }), 'finish'))).toBe('D31');
  });

  test('round 10 warns once, and round 20 goes to the review', () => {
    const warned = play(long, 10);
    expect(warned.stage).toEqual({ at: 'prompt', kind: 'soft-warning' });
    const capped = drafted(play(choose(warned, 'continue'), 10));
    expect(capped.stage.at).toBe('review');
    expect(getEndReason(written(apply(capped, CONFIRM)))).toBe('round-cap');
  });

  test('the review is offered once for each streak of three delegations', () => {
    const pass = (interview, times) =>
      times === 0 ? interview : pass(assess(answer(interview, 'you decide')), times - 1);
    const offered = pass(long, 3);
    expect(offered.stage).toEqual({ at: 'prompt', kind: 'delegation-streak' });
    const goingOn = pass(choose(offered, 'continue'), 2);
    expect(goingOn.stage.at).toBe('round');
    expect(pass(play(goingOn, 1), 3).stage).toEqual(offered.stage);
  });

  test('"that was all I needed" ends with no spec', () => {
    const citations = [{ path: 'a.js', line: 1, quote: 'limit' }];
    const exists = item('a', {
      concern: 'already-exists',
      required: true,
      question: question('Which?', { citations }),
    });
    expect(pick(opened({ items: [exists] }), 'That was all I needed')).toMatchObject({
      stage: { at: 'done' },
      spec: null,
    });
  });
});
