import path from 'node:path';
import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import type { InterviewOrigin } from '../../interview/styles/quick/quick-state';
import { truncate } from '../../common/text-helpers';
import type { Project } from '../../workflows/project';
import { SKIP_REASONS, type SkippedFile } from '../../workspace/workspace-reader';
import { IgnoreRules } from '../../workspace/ignore-rules';
import { redactSecrets } from '../../workspace/secrets/redact-secrets';
import { isSecretFile } from '../../workspace/secrets/secret-files';
import type { Todo } from '../../workspace/todos/find-todos';
import { excludePatterns } from '../workspace-access';
import { checkEncoding } from '../encoding-check';

/** What the user pointed at, with nothing in it that looks like a secret. */
export interface EditorIdea {
  idea: string;
  origin: InterviewOrigin;
}

/** These tags hint at the mode, so the idea keeps them. */
const MODE_HINT_TAGS = /^(?:FIXME|HACK)$/i;
const SELECTION_KEPT = 200;

/** A file that is only too large or not on disk is no reason to refuse the words in the editor. */
const REFUSALS: SkippedFile['skipped'][] = ['secret', 'ignored', 'outside'];

/** From its workspace folder, or the bare name of a file that is in none. */
export function nameInFolder(uri: vscode.Uri): string {
  const isHeld = vscode.workspace.getWorkspaceFolder(uri) !== undefined;
  return isHeld ? vscode.workspace.asRelativePath(uri, false) : path.posix.basename(uri.path);
}

async function findSkipReason(
  uri: vscode.Uri,
  project?: Project,
): Promise<SkippedFile | undefined> {
  const name = nameInFolder(uri);
  const file = await project?.workspace()?.read(name);
  if (file && !('skipped' in file)) return undefined;
  if (isSecretFile(project ? name : uri.path)) return { skipped: 'secret' };
  const rules = new IgnoreRules(() => Promise.resolve(''), excludePatterns(uri));
  return rules.excludes(name) ? { skipped: 'ignored' } : file;
}

export async function checkReadable(uri: vscode.Uri, project?: Project): Promise<void> {
  const skip = await findSkipReason(uri, project);
  if (!skip || !REFUSALS.includes(skip.skipped)) return;
  const by = skip.skipped === 'ignored' ? ', by git or by the setting deepInterview.exclude' : '';
  throw new ProblemError(
    'path-not-allowed',
    `Nothing is taken from ${nameInFolder(uri)}, because it ${SKIP_REASONS[skip.skipped]}${by}.`,
    'Run Start Deep Interview, and describe the work in your own words.',
  );
}

/** The interview reads and cites the file on disk. False when the user will not save it. */
export async function ensureSaved(document: vscode.TextDocument): Promise<boolean> {
  if (!document.isDirty) return true;
  await checkEncoding(document);
  const choice = await vscode.window.showInformationMessage(
    `Save ${path.basename(document.fileName)} first?`,
    { modal: true, detail: 'The interview reads and cites the file as it is on disk.' },
    'Save and Clarify',
  );
  return choice !== undefined && document.save();
}

export function ideaFromTodo({ uri }: vscode.TextDocument, todo: Todo): EditorIdea {
  const { tag, line, endLine } = todo;
  const file = nameInFolder(uri);
  const text = redactSecrets(todo.text);
  const said = /[\p{L}\p{N}]/u.test(text) ? text : `Resolve the ${tag} at ${file}:${line}`;
  return {
    idea: MODE_HINT_TAGS.test(tag) ? `${tag.toUpperCase()}: ${said}` : said,
    origin: { kind: 'todo', path: file, line, endLine, text },
  };
}

/** A secret is known by what surrounds it, so lines that hold one are taken whole and masked. */
export function ideaFromSelection(document: vscode.TextDocument, range: vscode.Range): EditorIdea {
  const first = range.start.line;
  const last = Math.max(first, range.end.line - (range.end.character === 0 ? 1 : 0));
  const linesOf = (text: string): string =>
    text
      .split(/\r\n|\r|\n/)
      .slice(first, last + 1)
      .join('\n');
  const whole = document.getText();
  const masked = linesOf(redactSecrets(whole, document.fileName));
  const idea = (masked === linesOf(whole) ? redactSecrets(document.getText(range)) : masked).trim();
  const place = { path: nameInFolder(document.uri), line: first + 1, endLine: last + 1 };
  return { idea, origin: { kind: 'selection', ...place, text: truncate(idea, SELECTION_KEPT) } };
}
