import * as z from 'zod';

export const problemSchema = z.object({ cause: z.string(), remedy: z.string() });

/** Something that went wrong, in words for the user: what happened and what to do about it. */
export type Problem = z.infer<typeof problemSchema>;

/** The kind of a failure, for code and tests. Its words may change; this does not. */
export type ErrorCode =
  | 'agent-failed'
  | 'agent-not-found'
  | 'already-exists'
  | 'busy'
  | 'context-too-small'
  | 'damaged-file'
  | 'file-not-found'
  | 'incomplete-spec'
  | 'interview-not-found'
  | 'invalid-answer'
  | 'invalid-input'
  | 'invalid-setting'
  | 'invalid-yaml'
  | 'io-failed'
  | 'merge-conflict'
  | 'model-failed'
  | 'model-needed'
  | 'newer-format'
  | 'no-folder'
  | 'not-available'
  | 'not-text'
  | 'nothing-to-verify'
  | 'out-of-date'
  | 'path-not-allowed'
  | 'restricted-mode'
  | 'too-large'
  | 'unknown-commit'
  | 'unsafe-command'
  | 'usage'
  | 'wrong-file-type';

/** An expected failure. Front ends show its words as they are; any other error is a bug. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(
    readonly code: ErrorCode,
    cause: string,
    remedy: string,
    options?: ErrorOptions,
  ) {
    super(`${cause} ${remedy}`, options);
    this.name = 'ProblemError';
    this.problem = { cause, remedy };
  }
}

export function toProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const detail = error instanceof Error ? error.message : String(error);
  return {
    cause: `Something unexpected went wrong: ${detail}`,
    remedy: 'Try again. Your answers are kept.',
  };
}
