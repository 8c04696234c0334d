import * as z from 'zod';
import type { ChangedFile } from './baseline';

export const strengthSchema = z.object({ assertions: z.int(), skips: z.int() });
export type Strength = z.infer<typeof strengthSchema>;

const COMMENT = /^\s*(\/\/|#(?!\[)|\*|\/\*|--)/;
const ASSERTION = /\b(assert\w*|expect|require\.\w+|t\.(Error|Fatal)f?|should)\b/i;
const SKIP =
  /\.(skip|only|todo)\b|\bx(it|test|describe)\(|\bskip\s*:\s*(?!false)|\b(t\.Skip|@?skip(If|Test|Unless)?\(|xfail)|#\[ignore|@(Disabled|Ignore)\b/;
const TEST_SCRIPT = /^-\s*"test(:[\w:-]+)?"\s*:/m;

export function strengthOf(text: string): Strength {
  const lines = text
    .split('\n')
    .filter((line) => !COMMENT.test(line) && !/^\s*(import|from) /.test(line));
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  return { assertions: count(ASSERTION), skips: count(SKIP) };
}

function flagOf({
  path,
  isDeleted,
  lines,
  patch,
  strengthBefore,
}: ChangedFile): string | undefined {
  if (path.endsWith('package.json') && TEST_SCRIPT.test(patch ?? '')) {
    const command = /^-(\s*"test(?::[\w:-]+)?".*?),?$/m.exec(patch ?? '')?.[1]?.trim() ?? '';
    if (!lines?.some((line) => line.includes(command)))
      return `The test command in ${path} was changed.`;
  }
  if (!strengthBefore) return undefined;
  if (isDeleted) return `The test file ${path} was deleted.`;
  const now = strengthOf(lines?.join('\n') ?? '');
  if (now.skips > strengthBefore.skips) return `Tests in ${path} are now skipped.`;
  if (now.assertions >= strengthBefore.assertions) return undefined;
  return `${path} went from ${strengthBefore.assertions} assertions to ${now.assertions}.`;
}

/** What counting can see. A loosened assertion is for the judge to find. */
export function weakenedTests(changes: ChangedFile[]): string[] {
  return changes.flatMap((change) => flagOf(change) ?? []);
}
