import { byteLength, formatSize, MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { oneLine } from '../common/text-helpers';
import type { Citation } from '../interview/question-schema';
import type { CitationCheck } from '../specs/lint/citation-rule';
import type { LintFinding } from '../specs/lint/lint-finding';
import { lintText } from '../specs/lint/lint-text';
import { findConflictMarkers } from '../specs/parser/conflict-markers';
import { parseMarkdownSpec } from '../specs/parser/parse-markdown-spec';
import { isRalphPrd } from '../specs/parser/parse-ralph-prd';
import { isSeed } from '../specs/parser/parse-seed';
import { parseSpecLeniently } from '../specs/parser/parse-spec';
import { LIST_KEYS } from '../specs/spec-types';
import { checkCitation } from '../workspace/check-citation';
import { SKIP_REASONS, type Workspace } from '../workspace/workspace-reader';
import { projectPath } from './load-spec';
import { joinChangeFiles, readChangeFiles } from './openspec-change';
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

/** A seed is checked as the Markdown that it stands for, and each finding goes to its entry's line. */
async function lintSeed(text: string, file: string, check: CitationCheck): Promise<LintFinding[]> {
  const spec = parseSpecLeniently(text, file);
  const lines = LIST_KEYS.flatMap((key) => spec[key]);
  const words = (each: string): string => oneLine(each.replaceAll('`', ''));
  return (await lintText(spec.body, check)).map((finding) => {
    const line = lines.find((each) => words(finding.text).includes(words(each.text)))?.line ?? 1;
    return { ...finding, line, column: 1, endLine: line, endColumn: 1, entry: null };
  });
}

/** One file of an OpenSpec change lacks nothing that another of its files has. */
async function withoutSharedSections(
  project: Project,
  file: string,
  findings: LintFinding[],
): Promise<LintFinding[]> {
  const isMissing = ({ rule }: LintFinding): boolean =>
    rule === 'missing-goal' || rule === 'missing-criteria';
  const change = findings.some(isMissing)
    ? await readChangeFiles(project, file).catch(() => [])
    : [];
  if (change.length < 2) return findings;
  const { goal, criteria } = parseMarkdownSpec(joinChangeFiles(change));
  return findings.filter(
    ({ rule }) =>
      !(rule === 'missing-goal' && goal !== '') &&
      !(rule === 'missing-criteria' && criteria.length > 0),
  );
}

/** Checks a spec of any layout with no model. With no folder open, citations are not checked. */
export async function lintSpec(
  project: Project,
  text: string,
  given = 'spec.md',
): Promise<LintFinding[]> {
  const bytes = byteLength(text);
  if (bytes > MAX_BYTES.spec) {
    throw new ProblemError(
      'too-large',
      `The spec is ${formatSize(bytes)}, and the limit is ${formatSize(MAX_BYTES.spec)}.`,
      'Split it into smaller specs.',
    );
  }
  const workspace = project.workspace();
  const file = projectPath(project, given);
  const check: CitationCheck = async (citation) =>
    workspace ? citationProblem(workspace, citation) : undefined;
  const isMarkdown =
    findConflictMarkers(text).length > 0 || !(isSeed(text, file) || isRalphPrd(text, file));
  if (!isMarkdown) return lintSeed(text, file, check);
  return withoutSharedSections(project, file, await lintText(text, check));
}
