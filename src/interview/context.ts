import * as z from 'zod';
import { citationSchema } from './question';
import { projectTypeSchema } from './clarity/scoring';

export const factTopicSchema = z.enum([
  'language',
  'framework',
  'database',
  'test-command',
  'command',
  /** Code that the idea is about. */
  'code',
  /** From the README or instructions for agents. */
  'guide',
  /** Settled in an earlier spec or plan. */
  'decision',
]);
export type FactTopic = z.infer<typeof factTopicSchema>;

export const factSchema = citationSchema.extend({
  topic: factTopicSchema,
  /** The thing itself: "Express", "npm test", "verifyToken". */
  value: z.string(),
  /** A sentence that states it: "Uses Express". */
  text: z.string(),
});
export type Fact = z.infer<typeof factSchema>;

export const contextSchema = z.object({
  type: projectTypeSchema,
  facts: z.array(factSchema),
  /** The files most related to the idea, best first. */
  files: z.array(z.string()),
  /** What could not be read or was turned off, for the panel and the spec. */
  notes: z.array(z.string()),
});
/** What the workspace says about an idea. */
export type Context = z.infer<typeof contextSchema>;

/** A search, or a range of one file. */
export const lookUpSchema = z.union([
  z.object({ search: z.string() }),
  z.object({ path: z.string(), from: z.int(), to: z.int() }),
]);
export type LookUp = z.infer<typeof lookUpSchema>;

/** Lines of a workspace file. They go into the opening call and are never stored. */
export interface Excerpt {
  path: string;
  firstLine: number;
  lines: string[];
}
