import * as z from 'zod';
import { panelStateSchema } from '../../src/protocol';
import { vscodeApi } from './post-message';

const answerSchema = z.object({
  itemId: z.string(),
  action: z.enum(['answer', 'delegate', 'defer']),
  options: z.array(z.string()),
  text: z.string(),
});

/** `place` is the key of the screen that text was typed on, so that it never shows on another. */
const persistedStateSchema = panelStateSchema.extend({
  /** `supplied` is the idea that a command offered, to tell a new offer from a reload. */
  idea: z.object({ text: z.string(), supplied: z.string() }).optional(),
  unsent: z.object({ place: z.string(), answers: z.array(answerSchema) }).optional(),
  change: z.object({ place: z.string(), answer: answerSchema }).optional(),
});
type PersistedState = z.infer<typeof persistedStateSchema>;

let memory: PersistedState = persistedStateSchema.safeParse(vscodeApi.getState()).data ?? {
  interviewId: null,
};

const restored: unknown[] = Object.values(memory);

/** The editor saves this state only now and then, so what came back from it may be out of date. */
export function isRestored(part: object): boolean {
  return restored.includes(part);
}

/** What the panel keeps across a reload. */
export function getPersistedState(): PersistedState {
  return memory;
}

export function persistState(change: Partial<PersistedState>): void {
  memory = { ...memory, ...change };
  vscodeApi.setState(memory);
}
