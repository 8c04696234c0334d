import * as z from 'zod';
import type { Excerpt, Fact, LookUp } from '../../interview/context';
import type { Gauging } from '../../interview/proposal';
import { factsToAsk } from '../../interview/styles/quick/advance';
import { valueOf, type QuickInterview } from '../../interview/styles/quick/facts';
import { oneLine } from '../../interview/words';
import { INSTRUCTIONS } from './instructions';
import { fit, type Prompt } from './prompts';
import { toLookUp, toWording } from './proposals';
import { excerptSection, roundLines, section } from './record';
import { citationReplySchema, list, text, whereSchema, wording } from './replies';

const MAX_READS = 2;

export const gaugingSchema = z.object({
  read: list(whereSchema),
  mode: text,
  facts: list(
    z.object({
      id: z.string(),
      as: z.enum(['answered', 'delegated', 'deferred']).catch('answered'),
      value: text,
      quote: z.string(),
    }),
  ),
  note: text,
  ask: list(z.object({ fact: z.string(), ask: z.string(), why: text, ...wording })),
  seen: list(citationReplySchema.extend({ text: z.string() })),
  needsSurvey: z.boolean().default(false),
  title: text,
  goal: text,
});
export type GaugingReply = z.infer<typeof gaugingSchema>;

function modeLines({ quick }: QuickInterview): string[] {
  return quick.modes.flatMap(({ id, description, isNew, facts }) => [
    `${id}${isNew ? ' (new)' : ''}: ${oneLine(description)}`,
    ...facts.map((fact) => `  ${fact.id} (${fact.sort}): ${oneLine(fact.description)}`),
  ]);
}

function standingLines(interview: QuickInterview, mayRead: boolean): string[] {
  const { quick } = interview;
  const ids = new Set(quick.modes.flatMap(({ facts }) => facts.map(({ id }) => id)));
  const known = [...ids].flatMap((id) => {
    const value = valueOf(interview, id);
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

export function gaugingPrompt(
  interview: QuickInterview,
  { excerpts, mayRead }: { excerpts: Excerpt[]; mayRead: boolean },
  tokens: number,
): Prompt {
  return fit(interview, INSTRUCTIONS.gauging, tokens, (room) => [
    section('Modes', modeLines(interview)),
    ...excerpts.slice(0, room.excerpts).map(excerptSection),
    section(
      'Answers',
      interview.rounds.flatMap((round) => roundLines(round, room.text)),
    ),
    section('Now', standingLines(interview, mayRead)),
  ]);
}

export function readsOf(reply: GaugingReply): LookUp[] {
  return reply.read.flatMap((where) => toLookUp(where) ?? []).slice(0, MAX_READS);
}

export function toGauging(reply: GaugingReply): Gauging {
  const { title, goal, mode, note, needsSurvey } = reply;
  const [asked] = reply.ask;
  const seen = reply.seen.map((fact): Fact => ({ ...fact, topic: 'code', value: '' }));
  const citations = seen.map(({ path, line, quote }) => ({ path, line, quote }));
  return {
    ...{ title, goal, mode, note, needsSurvey, seen },
    facts: reply.facts.map(({ as, ...fact }) => ({ ...fact, to: as })),
    next: asked
      ? { factId: asked.fact, question: { ...toWording(asked), why: asked.why, citations } }
      : null,
  };
}
