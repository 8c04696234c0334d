import { nextChallengeToWrite } from '../../src/interview/styles/challenge-schedule';
import { hasAssessment, getProjectType } from '../../src/interview/interview-selectors';
import { answer, apply, GREENFIELD, start } from './drive';

export const IDEA = 'add rate limiting to the API, with at most 100 requests a minute';

export function question(text, more = {}) {
  const options = ['A', 'B'].map((label) => ({ label, consequence: `${label} happens` }));
  return {
    text,
    why: 'It matters.',
    options,
    multiple: false,
    recommended: 'A',
    citations: [],
    ...more,
  };
}

export function item(key, more = {}) {
  return {
    ...{ key, title: key, component: 'api', concern: 'flows', dimension: 'goal' },
    ...{ kind: 'decision', class: 'visible', impact: 'high', required: false },
    ...{ dependsOn: [], challenge: null, question: question(`${key}?`) },
    ...more,
  };
}

export const items = (count, more = {}) =>
  Array.from({ length: count }, (_, index) => item(`q${index + 1}`, more));

export function scores(goal, constraints = goal, criteria = goal, context = goal) {
  const entries = Object.entries({ goal, constraints, criteria, context });
  return Object.fromEntries(
    entries.map(([name, score]) => [name, { score, reason: 'Because.', gap: `What of ${name}?` }]),
  );
}

export function proposal(more = {}) {
  const empty = { items: [], findings: [], changes: [], rewordings: [], raise: [], entities: [] };
  return { ...empty, scores: scores(0.3), ...more };
}

/** Delivers the opening, or an assessment of every round so far. */
export function assess(interview, more = {}, through = interview.rounds.length) {
  return apply(interview, {
    type: 'assessed',
    proposal: proposal(more),
    through,
    projectType: getProjectType(interview),
    challenge: hasAssessment(interview) ? nextChallengeToWrite(interview) : null,
    by: interview.interviewer,
  });
}

export function explored({ type = 'greenfield', rules = {}, idea = IDEA, ...more } = {}) {
  const interview = start(idea, { rules: { enableChallengeAgents: false, ...rules }, ...more });
  return apply(interview, { type: 'explored', context: { ...GREENFIELD, type } });
}

export const opened = (opening, options = {}) => assess(explored(options), opening);

export const pick = (interview, label = 'A') => answer(interview, { options: [label] });

/** Picks an option in each of so many rounds, and has each assessed. */
export function play(interview, rounds, assessment: (round: number) => object = () => ({})) {
  let current = interview;
  for (let round = 1; round <= rounds; round++) current = assess(pick(current), assessment(round));
  return current;
}

export const line = (text, ...from) => ({ text, from });

export function drafted(interview, more = {}) {
  const draft = { goal: 'Limit requests.', constraints: [], nonGoals: [], criteria: [], ...more };
  return apply(interview, { type: 'drafted', draft, through: interview.rounds.length });
}

export const written = (interview, text = '') =>
  apply(interview, { type: 'spec-written', path: '.omc/specs/deep-interview-test.md', text });

export const onScreen = (interview) => interview.stage.asked?.[0].itemId;
export const statuses = (interview) => interview.items.map(({ status }) => status);
export const choose = (interview, action) => apply(interview, { type: 'choose', action });
