import { byteLength, MAX_BYTES, formatSize } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import type { Citation } from '../interview/question-schema';
import type { LintFinding } from '../specs/lint/lint-finding';
import { lintText } from '../specs/lint/lint-text';
import { checkCitation } from '../workspace/check-citation';
import { SKIP_REASONS, type Workspace } from '../workspace/workspace-reader';
import type { Project } from './project';

export type { LintFinding } from '../specs/lint/lint-finding';
export { createLintFix } from '../specs/lint/lint-fix';

/** A quote that has only moved within its file holds, and a file that may not be read is no fault. */
async function citationProblem(
  workspace: Workspace,
  citation: Citation,
): Promise<string | undefined> {
  if (await checkCitation(workspace, citation)) return undefined;
  const file = await workspace.read(citation.path);
  if (!('skipped' in file)) return 'does not hold the quoted text';
  return file.skipped === 'missing' ? SKIP_REASONS.missing : undefined;
}

/** Checks a Markdown spec with no model. With no folder open, citations are not checked. */
export async function lintSpec(project: Project, text: string): Promise<LintFinding[]> {
  const bytes = byteLength(text);
  if (bytes > MAX_BYTES.spec) {
    throw new ProblemError(
      'too-large',
      `The spec is ${formatSize(bytes)}, and the limit is ${formatSize(MAX_BYTES.spec)}.`,
      'Split it into smaller specs.',
    );
  }
  const workspace = project.workspace();
  return lintText(text, async (citation) =>
    workspace ? citationProblem(workspace, citation) : undefined,
  );
}
