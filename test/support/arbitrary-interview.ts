import fc from 'fast-check';
import { ProblemError } from '../../src/common/problem-error';
import { dueEffects } from '../../src/interview/due-effects';
import { getProjectType, nextRoundNumber } from '../../src/interview/interview-selectors';
import { NO_HAND_EDITS } from '../../src/interview/review/apply-hand-edits';
import { itemsToReview } from '../../src/interview/review/apply-review';
import { step } from '../../src/interview/step';
import { explored, item, proposal, question, scores } from './ledger';

const id = fc.integer({ min: 1, max: 12 }).map((number) => `D${number}`);
const key = fc.constantFrom(...'abcdef');
const said = ['per API key', 'never the admins', '250 a minute', 'a | "b"\n<i>한국어</i> 🙂'];
const quote = fc.constantFrom(...said, 'rate limiting', 'invented words', 'the', '', 'idk', 'A');
const few = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength });
const dimension = fc.constantFrom('goal', 'constraints', 'criteria', 'context');

const anyItem = fc
  .record({
    key,
    text: fc.nat(40),
    dimension,
    concern: fc.constantFrom('flows', 'flows', 'flows', 'flows', 'closing-checklist'),
    kind: fc.constantFrom('decision', 'decision', 'user-fact'),
    class: fc.constantFrom('visible', 'scope', 'scope', 'internal'),
    impact: fc.constantFrom('high', 'low'),
    required: fc.constantFrom(false, false, false, true),
    dependsOn: few(fc.oneof(key, id), 2),
    challenge: fc.constantFrom(null, null, null, 'contrarian', 'simplifier', 'ontologist'),
  })
  .map(({ key, text, ...more }) => item(key, { ...more, question: question(`Question ${text}?`) }));

const score = fc.constantFrom(0, 0.3, 0.7, 0.9, 1, 1, 1);
const anyProposal = fc
  .record({
    items: few(anyItem, 6),
    changes: few(
      fc.record({
        itemId: id,
        to: fc.constantFrom('answered', 'partly-answered', 'delegated', 'deferred', 'withdrawn'),
        decision: fc.constant('Decided.'),
        evidence: fc.record({ quote }),
      }),
    ),
    raise: few(id, 1),
    scores: fc.oneof(
      fc.constant('ledger'),
      fc.constant(scores(1)),
      fc.tuple(score, score, score, score).map((marks) => scores(...marks)),
    ),
  })
  .map(proposal);

const anyReply = fc.oneof(
  fc.record({ options: fc.constantFrom(['A'], ['B']), text: fc.constantFrom('', '', ...said) }),
  fc.record({ text: fc.constantFrom(...said, 'idk', 'you decide', 'stop', 'enough', '') }),
  fc.record({ action: fc.constantFrom('delegate', 'defer') }),
);

const stray = fc.constantFrom(
  { type: 'finish' },
  { type: 'stop' },
  { type: 'set-style', style: 'grill' },
  { type: 'set-style', style: 'deep' },
  { type: 'resume' },
  { type: 'set-project-type', projectType: 'brownfield' },
  { type: 'switched', interviewer: { kind: 'builtin', name: 'Built-in' } },
  { type: 'reopened', edits: NO_HAND_EDITS },
  { type: 'confirm', answers: [], goal: null, criteria: null },
);

export const anyMove = fc.record({
  who: fc.constantFrom('user', 'user', 'user', 'work', 'work', 'work', 'late', 'stray', 'change'),
  reply: anyReply,
  choice: fc.nat(5),
  proposal: anyProposal,
  cited: few(id),
  stray,
});

export function userEvent(interview, { reply, choice }) {
  const { stage } = interview;
  const answerTo = (itemId) => ({ itemId, action: 'answer', options: [], text: '', ...reply });
  if (interview.stopped) return { type: 'resume' };
  if (stage.at === 'round') {
    const answers = stage.asked.map(({ itemId }) => answerTo(itemId));
    return { type: 'answer', round: nextRoundNumber(interview), answers };
  }
  if (stage.at === 'prompt') return { type: 'choose', action: choice % 3 ? 'continue' : 'finish' };
  if (stage.at !== 'review') return undefined;
  const answers = itemsToReview(interview)
    .slice(0, choice % 3)
    .map(({ id }) => answerTo(id));
  const criteria = choice === 4 ? ['Mine.'] : null;
  return { type: choice === 5 ? 'ask-more' : 'confirm', answers, goal: null, criteria };
}

export function workEvent(interview, { proposal, cited }, [effect] = dueEffects(interview)) {
  if (!effect) return undefined;
  if (effect.type === 'open' && cited.length > 1 && interview.rounds.length < 3)
    return { type: 'items-arrived', items: proposal.items };
  if (effect.type === 'write-spec')
    return { type: 'spec-written', path: '.omc/specs/a.md', text: '' };
  if (effect.type === 'stand-in') return { type: 'stood-in', choices: [] };
  const { through, challenge = null } = effect;
  if (effect.type === 'draft') {
    const criteria = [{ text: 'It works.', from: cited }];
    return {
      type: 'drafted',
      through,
      draft: { goal: 'Goal.', constraints: [], nonGoals: [], criteria },
    };
  }
  const projectType = getProjectType(interview);
  return { type: 'assessed', proposal, through, challenge, projectType, by: interview.interviewer };
}

/** Plays moves, and yields every step that the rules took. `late` delivers an older effect's reply. */
export function* steps({ moves, options }) {
  let before = explored({ ...options, rules: { enableChallengeAgents: true, maxRounds: 12 } });
  let earlier = [];
  for (const move of moves) {
    const events = {
      user: () => userEvent(before, move) ?? workEvent(before, move),
      work: () => workEvent(before, move) ?? userEvent(before, move),
      late: () => workEvent(before, move, earlier),
      stray: () => move.stray,
      change: () => ({
        type: 'change',
        answer: {
          itemId: `D${move.choice + 1}`,
          action: 'answer',
          options: [],
          text: '',
          ...move.reply,
        },
      }),
    };
    const event = events[move.who]();
    if (!event) continue;
    if (move.choice % 2 === 0) earlier = dueEffects(before);
    let after;
    try {
      after = step(before, event).interview;
    } catch (error) {
      if (error instanceof ProblemError) continue;
      throw error;
    }
    yield { before, event, after };
    before = after;
  }
}

export const anyMoves = fc.record({
  moves: fc.array(anyMove, { minLength: 20, maxLength: 60 }),
  options: fc.constantFrom(
    {},
    {},
    { style: 'grill' },
    { answering: 'delegated' },
    { answering: 'nobody' },
  ),
});
