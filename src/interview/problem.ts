import * as z from 'zod';

export const problemSchema = z.object({ cause: z.string(), remedy: z.string() });

/** Something that went wrong, in words for the user: what happened and what to do about it. */
export type Problem = z.infer<typeof problemSchema>;

/** An expected failure. Front ends show its words as they are; any other error is a bug. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(cause: string, remedy: string, options?: ErrorOptions) {
    super(`${cause} ${remedy}`, options);
    this.name = 'ProblemError';
    this.problem = { cause, remedy };
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const detail = error instanceof Error ? error.message : String(error);
  return {
    cause: `Something unexpected went wrong: ${detail}`,
    remedy: 'Try again. Your answers are kept.',
  };
}
