import * as z from 'zod';

/** What the rules do with an item. Its `concern`, by contrast, is only an interviewer's label. */
export const itemRoleSchema = z.enum([
  'ordinary',
  /** The request seems to exist already. */
  'already-exists',
  'contradiction',
  /** The idea goes against a decision in an earlier spec. */
  'conflict',
  /** Raised by code from a weak dimension's gap. */
  'gap',
  /** Its answers say what is not to be built. */
  'out-of-scope',
  /** The user wrote these two for the spec, so they are kept word for word. */
  'written-goal',
  'written-criterion',
  /** Something that a person wrote into the spec's file, where it stays. */
  'in-file',
  /** A question about a line of an existing spec. Its answer goes into that line. */
  'spec-gap',
  /** A line that the user took out, which no later draft may bring back. */
  'removal',
  /** Raised by code when the user wants more questions and the ledger has none. */
  'addition',
  /** Likely requirements that no question covered, offered together at the end. */
  'closing-checklist',
  /** The two required items of an autoresearch interview. Code takes their answers as typed. */
  'mission',
  'evaluator',
  /** One of a batch that an agent asks. Code takes its answer as typed. */
  'agent-question',
  /** One of the facts that a quick interview needs. */
  'quick-fact',
]);
export type ItemRole = z.infer<typeof itemRoleSchema>;

/** The `concern` of a quick fact is this prefix and the fact's id. */
export const QUICK_FACT_PREFIX = 'fact:';

/** The role that a concern names. Items that were saved without a role get theirs from this. */
export function roleNamedBy(concern: string): ItemRole {
  if (concern.startsWith(QUICK_FACT_PREFIX)) return 'quick-fact';
  return itemRoleSchema.safeParse(concern).data ?? 'ordinary';
}

/** The labels of an item that code raises. */
export function labelsForRole(role: ItemRole): { role: ItemRole; concern: string } {
  return { role, concern: role };
}
