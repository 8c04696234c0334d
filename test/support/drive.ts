import { createInterview } from '../../src/interview/create-interview';
import { dueEffects } from '../../src/interview/due-effects';
import {
  nextRoundNumber,
  getProjectType,
  scoredThrough,
} from '../../src/interview/interview-selectors';
import { DEFAULT_SETTINGS, interviewRulesSchema } from '../../src/interview/interview-settings';
import { step } from '../../src/interview/step';

export const GREENFIELD = { type: 'greenfield', facts: [], files: [], notes: [] };

export function start(
  idea,
  { interviewer = { kind: 'model', name: 'test' }, rules = {}, ...more } = {},
) {
  return createInterview({
    id: 'test-interview',
    createdAt: '2026-01-02T03:04:05.000Z',
    idea,
    style: 'deep',
    rules: interviewRulesSchema.parse({ ...DEFAULT_SETTINGS, ...rules }),
    interviewer,
    ...more,
  });
}

export const apply = (interview, ...events) =>
  events.reduce((current, event) => step(current, event).interview, interview);

/** Answers the question on screen: a string is typed, an object is part of an `Answer`. */
export function answer(interview, reply) {
  const given = typeof reply === 'string' ? { text: reply } : reply;
  const { itemId } = interview.stage.asked[0];
  const answers = [{ itemId, action: 'answer', options: [], text: '', ...given }];
  return apply(interview, { type: 'answer', round: nextRoundNumber(interview), answers });
}

export const CONFIRM = { type: 'confirm', answers: [], goal: null, criteria: null };

async function perform(interview, effect, interviewer, context) {
  const ignore = () => {};
  const signal = new AbortController().signal;
  const call = { interview, signal, onUsage: ignore, onProgress: ignore, onNotice: ignore };
  if (effect.type === 'explore') return { type: 'explored', context };
  if (effect.type === 'write-spec') {
    return { type: 'spec-written', path: '.omc/specs/deep-interview-test.md', text: '' };
  }
  if (effect.type === 'reply') {
    const { question } = effect;
    return { type: 'replied', question, reply: await interviewer.reply({ ...call, question }) };
  }
  const { through, challenge = null } = effect;
  if (effect.type === 'assess-quick') {
    const assessment = await interviewer.assessQuick({
      ...call,
      excerpts: [],
      read: async () => [],
    });
    return { type: 'quick-assessed', assessment, through };
  }
  if (effect.type === 'draft') {
    return { type: 'drafted', draft: await interviewer.draft(call), through };
  }
  const proposal =
    effect.type === 'open'
      ? await interviewer.open({ ...call, excerpts: [], onItems: ignore })
      : await interviewer.assess({ ...call, scoredThrough: scoredThrough(interview), challenge });
  const projectType = getProjectType(interview);
  return { type: 'assessed', proposal, through, challenge, projectType, by: interviewer.tag };
}

/** Runs every due effect in memory, until the interview needs the user or is done. */
export async function settle(interview, interviewer, context = GREENFIELD) {
  let current = interview;
  for (let [effect] = dueEffects(current); effect; [effect] = dueEffects(current)) {
    current = apply(current, await perform(current, effect, interviewer, context));
  }
  return current;
}

/** Holds a whole interview. `user(asked, interview)` replies; every offer to finish is declined. */
export async function drive(idea, interviewer, user, { context = GREENFIELD, rules = {} } = {}) {
  let interview = start(idea, { interviewer: interviewer.tag, rules });
  for (;;) {
    interview = await settle(interview, interviewer, context);
    const { stage } = interview;
    if (stage.at === 'done' || interview.stopped) return interview;
    if (stage.at === 'round') interview = answer(interview, user(stage.asked[0], interview));
    else if (stage.at === 'review') interview = apply(interview, CONFIRM);
    else interview = apply(interview, { type: 'choose', action: 'continue' });
  }
}
