import * as z from 'zod';
import type { ChatMessage, Model } from '../../src/models/model-port';
import { askStructured } from '../../src/models/structured-reply';
import type { SimulatedUser } from './user';

const MAX_QUESTIONS = 20;

const INSTRUCTIONS = `Interview the user about their idea, one question at a time, then write a spec in Markdown that a coding agent can build from. Ask at most ${MAX_QUESTIONS} questions.
Reply with JSON only: {"question":"…","spec":null} to ask, or {"question":null,"spec":"…"} to end.`;

const LAST_CALL = '\n\nThat was the last question. Write the spec.';

const replySchema = z.object({ question: z.string().nullable(), spec: z.string().nullable() });

/** A plain chat with the same model. Returns its spec. */
export async function baselineInterview(
  model: Model,
  user: SimulatedUser,
  { idea, workspace }: { idea: string; workspace: string },
): Promise<string> {
  const { signal } = new AbortController();
  const messages: ChatMessage[] = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: workspace ? `${idea}\n\nMy workspace:\n${workspace}` : idea },
  ];
  for (let asked = 0; ; asked++) {
    const mayAsk = asked < MAX_QUESTIONS;
    const reply = await askStructured(model, {
      ...{ name: 'baseline', schema: replySchema, messages, signal },
      validate: ({ question, spec }) =>
        spec || (mayAsk && question)
          ? []
          : [mayAsk ? 'Ask, or write the spec.' : 'Write the spec.'],
    });
    if (reply.spec) return reply.spec;
    if (!mayAsk || !reply.question) throw new Error('The baseline wrote no spec.');
    const posed = { text: reply.question, options: [], multiple: false, canDelegate: true };
    const answer = (await user.answer(posed)).typed || 'No preference, you decide.';
    messages.push(
      { role: 'assistant', content: JSON.stringify(reply) },
      { role: 'user', content: asked + 1 < MAX_QUESTIONS ? answer : answer + LAST_CALL },
    );
  }
}
