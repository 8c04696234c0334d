import * as z from 'zod';
import { citationSchema } from './question-schema';
import { projectTypeSchema } from './clarity/ambiguity-score';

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
  /** Settled in an earlier spec. */
  'decision',
]);
export type FactTopic = z.infer<typeof factTopicSchema>;

export const workspaceFactSchema = citationSchema.extend({
  topic: factTopicSchema,
  /** The thing itself: "Express", "npm test", "verifyToken". */
  value: z.string(),
  /** A sentence that states it: "Uses Express". */
  text: z.string(),
});
export type WorkspaceFact = z.infer<typeof workspaceFactSchema>;

export const workspaceContextSchema = z.object({
  type: projectTypeSchema,
  facts: z.array(workspaceFactSchema),
  /** The files most related to the idea, best first. */
  files: z.array(z.string()),
  /** What could not be read or was turned off, for the panel and the spec. */
  notes: z.array(z.string()),
});
/** What the workspace says about an idea. */
export type WorkspaceContext = z.infer<typeof workspaceContextSchema>;

/** A search, or a range of one file. */
export const lookUpQuerySchema = z.union([
  z.object({ search: z.string() }),
  z.object({ path: z.string(), from: z.int(), to: z.int() }),
]);
export type LookUpQuery = z.infer<typeof lookUpQuerySchema>;

/** What was read, without its text: it is read again, through the gate, when it is next needed. */
export const keptReadSchema = z.union([
  z.object({ path: z.string(), from: z.int(), to: z.int() }),
  z.object({ search: z.string(), in: z.string().optional() }),
  z.object({ list: z.string() }),
]);
export type KeptRead = z.infer<typeof keptReadSchema>;

/** Lines of a workspace file. They go into the opening call and are never stored. */
export interface Excerpt {
  path: string;
  firstLine: number;
  lines: string[];
}
