import * as z from 'zod';
import { panelMemorySchema } from '../../src/protocol';
import { editor } from './editor';

const answerSchema = z.object({
  itemId: z.string(),
  action: z.enum(['answer', 'delegate', 'defer']),
  options: z.array(z.string()),
  text: z.string(),
});

/** `place` ties typing to the screen it was typed on, so that it never turns up on another. */
const memorySchema = panelMemorySchema.extend({
  /** `supplied` is the idea that a command offered, to tell a new offer from a reload. */
  idea: z.object({ text: z.string(), supplied: z.string() }).optional(),
  unsent: z.object({ place: z.string(), answers: z.array(answerSchema) }).optional(),
  change: z.object({ place: z.string(), answer: answerSchema }).optional(),
  wording: z
    .object({
      place: z.string(),
      goal: z.string().nullable(),
      criteria: z.array(z.string()).nullable(),
    })
    .optional(),
});
type Memory = z.infer<typeof memorySchema>;

let memory: Memory = memorySchema.safeParse(editor.getState()).data ?? { interviewId: null };

/** What the panel keeps across a reload. */
export function recall(): Memory {
  return memory;
}

export function remember(change: Partial<Memory>): void {
  memory = { ...memory, ...change };
  editor.setState(memory);
}
