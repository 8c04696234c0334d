import * as z from 'zod';

/** How many lines of a test file assert something, and how many skip a test. */
export const testStrengthSchema = z.object({ assertions: z.int(), skips: z.int() });
export type TestStrength = z.infer<typeof testStrengthSchema>;

const COMMENT = /^\s*(\/\/|#(?!\[)|\*|\/\*|--)/;
const ASSERTION = /\b(assert\w*|expect|require\.\w+|t\.(Error|Fatal)f?|should)\b/i;
const SKIP =
  /\.(skip|only|todo)\b|\bx(it|test|describe)\(|\bskip\s*:\s*(?!false)|\b(t\.Skip|@?skip(If|Test|Unless)?\(|xfail)|#\[ignore|@(Disabled|Ignore)\b/;

export function measureTestStrength(text: string): TestStrength {
  const lines = text
    .split('\n')
    .filter((line) => !COMMENT.test(line) && !/^\s*(import|from) /.test(line));
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  return { assertions: count(ASSERTION), skips: count(SKIP) };
}
