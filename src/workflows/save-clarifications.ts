import { MAX_BYTES } from '../common/limits';
import { isUnderOmc } from '../common/omc-paths';
import type { Clarification } from '../interview/user-prompter';
import { withClarifications } from '../specs/editing/add-clarifications';
import type { Project } from './project';

export function todayAsIsoDate(): string {
  return new Date().toISOString().slice(0, 10);
}

export function isWritableSpecPath(specPath: string): boolean {
  return isUnderOmc(specPath) && specPath.endsWith('.md');
}

/** Adds answers to a spec on disk, where that may be done. */
export async function saveClarifications(
  { files }: Project,
  specPath: string,
  entries: (Clarification & { date: string })[],
  onNotice: (text: string) => void,
): Promise<void> {
  if (entries.length === 0) return;
  const text = isWritableSpecPath(specPath)
    ? await files.read(specPath, MAX_BYTES.spec)
    : undefined;
  if (text === undefined) {
    onNotice(
      `Your answers were not added to ${specPath}, because only Markdown under .omc/ is written to.`,
    );
    return;
  }
  const next = entries.reduce((spec, entry) => withClarifications(spec, [entry], entry.date), text);
  if (next !== text) await files.rewrite(specPath, next);
}
