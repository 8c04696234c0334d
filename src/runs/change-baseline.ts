import { createPatch } from 'diff';
import * as z from 'zod';
import {
  filesChangedSince,
  resolveCommit,
  diffFileStamps,
  readFileStamps,
  readFileAtCommit,
} from '../workspace/file-changes';
import type { Workspace } from '../workspace/workspace-reader';
import { classifyFile } from '../workspace/file-roles';
import { measureTestStrength, testStrengthSchema, type TestStrength } from './test-strength';

const MAX_CHANGED_FILES = 200;
const DIFF_TIME_LIMIT_MS = 2000;

/** What changes are measured from. Without git, only whether a file changed can be known. */
export const baselineSchema = z.union([
  z.object({ commit: z.string().regex(/^[0-9a-f]{40,64}$/) }),
  z.object({
    stamps: z.record(z.string(), z.string()),
    tests: z.record(z.string(), testStrengthSchema),
  }),
]);
export type Baseline = z.infer<typeof baselineSchema>;

export interface ChangedFile {
  path: string;
  isDeleted: boolean;
  /** Null for a file that cannot be read as text. */
  lines: string[] | null;
  /** Null for a new file, and without git. */
  patch: string | null;
  /** For a test file that existed before. */
  strengthBefore: TestStrength | null;
}

export async function takeBaseline(workspace: Workspace, signal: AbortSignal): Promise<Baseline> {
  const commit = await resolveCommit(workspace);
  if (commit !== null) return { commit };
  const stamps = await readFileStamps(workspace, signal);
  const tests = new Map<string, TestStrength>();
  for (const path of Object.keys(stamps).filter((file) => classifyFile(file) === 'test')) {
    const file = await workspace.read(path);
    if ('lines' in file) tests.set(path, measureTestStrength(file.lines.join('\n')));
  }
  return { stamps, tests: Object.fromEntries(tests) };
}

async function describeChange(
  workspace: Workspace,
  baseline: Baseline,
  path: string,
): Promise<ChangedFile> {
  const file = await workspace.read(path);
  const lines = 'lines' in file ? file.lines : null;
  const isDeleted = 'skipped' in file && file.skipped === 'missing';
  if ('stamps' in baseline) {
    return { path, isDeleted, lines, patch: null, strengthBefore: baseline.tests[path] ?? null };
  }
  const before =
    lines || isDeleted ? await readFileAtCommit(workspace, baseline.commit, path) : undefined;
  const [old, now] = [before ?? '', lines?.join('\n') ?? ''].map((text) => `${text.trimEnd()}\n`);
  const patch = createPatch(path, old ?? '', now ?? '', '', '', { timeout: DIFF_TIME_LIMIT_MS });
  const strengthBefore =
    before !== undefined && classifyFile(path) === 'test' ? measureTestStrength(before) : null;
  return {
    path,
    isDeleted,
    lines,
    patch: before === undefined ? null : (patch ?? null),
    strengthBefore,
  };
}

/** Tests first, so that a large change cannot push them past the limit. */
export async function listChangedFiles(
  workspace: Workspace,
  baseline: Baseline,
  signal: AbortSignal,
): Promise<ChangedFile[]> {
  const paths =
    'commit' in baseline
      ? await filesChangedSince(workspace, baseline.commit)
      : diffFileStamps(baseline.stamps, await readFileStamps(workspace, signal));
  const rank = (path: string): number => (classifyFile(path) === 'test' ? 0 : 1);
  const changes: ChangedFile[] = [];
  for (const path of paths.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_CHANGED_FILES)) {
    signal.throwIfAborted();
    changes.push(await describeChange(workspace, baseline, path));
  }
  return changes;
}
