import { byteLength, MAX_BYTES, sizeInWords } from '../interview/limits';
import { ProblemError } from '../interview/problem';
import type { Citation } from '../interview/question';
import type { LintFinding } from '../specs/lint/finding';
import { lintText } from '../specs/lint/lint';
import { checkCitation } from '../workspace/citations';
import { SKIP_REASONS, type Workspace } from '../workspace/gate';
import type { Project } from './project';

export type { LintFinding } from '../specs/lint/finding';
export { fixFor } from '../specs/lint/fix';

/** A quote that has only moved within its file holds, and a file that may not be read is no fault. */
async function faultOf(workspace: Workspace, citation: Citation): Promise<string | undefined> {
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
      `The spec is ${sizeInWords(bytes)}, and the limit is ${sizeInWords(MAX_BYTES.spec)}.`,
      'Split it into smaller specs.',
    );
  }
  const workspace = project.workspace();
  return lintText(text, async (citation) => (workspace ? faultOf(workspace, citation) : undefined));
}
