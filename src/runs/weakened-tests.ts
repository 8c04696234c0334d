import type { ChangedFile } from './change-baseline';
import { measureTestStrength } from './test-strength';

const TEST_SCRIPT = /^-\s*"test(:[\w:-]+)?"\s*:/m;

function describeWeakening({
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
  const now = measureTestStrength(lines?.join('\n') ?? '');
  if (now.skips > strengthBefore.skips) return `Tests in ${path} are now skipped.`;
  if (now.assertions >= strengthBefore.assertions) return undefined;
  return `${path} went from ${strengthBefore.assertions} assertions to ${now.assertions}.`;
}

/**
 * Finds deleted tests, new skips and fewer assertions by counting. A loosened assertion is left to
 * the judge.
 */
export function findWeakenedTests(changes: ChangedFile[]): string[] {
  return changes.flatMap((change) => describeWeakening(change) ?? []);
}
