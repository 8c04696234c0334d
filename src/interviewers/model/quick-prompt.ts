import * as z from 'zod';
import type { Excerpt, WorkspaceFact, LookUpQuery } from '../../interview/workspace-context';
import type { QuickAssessment } from '../../interview/interviewer-port';
import { factsToAsk } from '../../interview/styles/quick/quick-style';
import { getFactValue, type QuickInterview } from '../../interview/styles/quick/quick-facts';
import { oneLine } from '../../common/text-helpers';
import { INTERVIEWER_INSTRUCTIONS } from './interviewer-instructions';
import { fitInterviewPrompt, type FittedPrompt } from './interviewer-prompts';
import { toLookUpQuery, toQuestionFields } from './reply-to-proposal';
import { excerptSection, roundLines, promptSection } from './prompt-sections';
import {
  citationReplySchema,
  optionalList,
  optionalText,
  lookUpTargetSchema,
  questionReplyFields,
} from './reply-schemas';

const MAX_READS = 2;

export const quickReplySchema = z.object({
  read: optionalList(lookUpTargetSchema),
  mode: optionalText,
  facts: optionalList(
    z.object({
      id: z.string(),
      as: z.enum(['answered', 'delegated', 'deferred']).catch('answered'),
      value: optionalText,
      quote: z.string(),
    }),
  ),
  note: optionalText,
  ask: optionalList(
    z.object({ fact: z.string(), ask: z.string(), why: optionalText, ...questionReplyFields }),
  ),
  seen: optionalList(citationReplySchema.extend({ text: z.string() })),
  needsSurvey: z.boolean().default(false),
  title: optionalText,
  goal: optionalText,
});
export type QuickReply = z.infer<typeof quickReplySchema>;

function modeLines({ quick }: QuickInterview): string[] {
  return quick.modes.flatMap(({ id, description, isNew, facts }) => [
    `${id}${isNew ? ' (new)' : ''}: ${oneLine(description)}`,
    ...facts.map((fact) => `  ${fact.id} (${fact.sort}): ${oneLine(fact.description)}`),
  ]);
}

function statusLines(interview: QuickInterview, mayRead: boolean): string[] {
  const { quick } = interview;
  const ids = new Set(quick.modes.flatMap(({ facts }) => facts.map(({ id }) => id)));
  const known = [...ids].flatMap((id) => {
    const value = getFactValue(interview, id);
    return value === undefined ? [] : [`Known, ${id}: ${oneLine(value)}`];
  });
  const missing = factsToAsk(interview).map(({ id }) => id);
  const mode = `Mode: ${quick.mode}${quick.isModeChosen ? ', set by the user' : ''}. Still to ask, in order: ${missing.join(', ') || 'nothing'}`;
  return [
    ...known,
    quick.through === null ? 'Nothing has been read yet: choose the mode.' : mode,
    ...(mayRead ? [] : ['No more reads this turn.']),
  ];
}

export function quickAssessmentPrompt(
  interview: QuickInterview,
  { excerpts, mayRead }: { excerpts: Excerpt[]; mayRead: boolean },
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.gauging, tokens, (budget) => [
    promptSection('Modes', modeLines(interview)),
    ...excerpts.slice(0, budget.excerpts).map(excerptSection),
    promptSection(
      'Answers',
      interview.rounds.flatMap((round) => roundLines(round, budget.text)),
    ),
    promptSection('Now', statusLines(interview, mayRead)),
  ]);
}

export function requestedLookUps(reply: QuickReply): LookUpQuery[] {
  return reply.read.flatMap((where) => toLookUpQuery(where) ?? []).slice(0, MAX_READS);
}

export function toQuickAssessment(reply: QuickReply): QuickAssessment {
  const { title, goal, mode, note, needsSurvey } = reply;
  const [asked] = reply.ask;
  const seen = reply.seen.map((fact): WorkspaceFact => ({ ...fact, topic: 'code', value: '' }));
  const citations = seen.map(({ path, line, quote }) => ({ path, line, quote }));
  return {
    ...{ title, goal, mode, note, needsSurvey, seen },
    facts: reply.facts.map(({ as, ...fact }) => ({ ...fact, to: as })),
    next: asked
      ? { factId: asked.fact, question: { ...toQuestionFields(asked), why: asked.why, citations } }
      : null,
  };
}
