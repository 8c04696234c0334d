import path from 'node:path';
import * as vscode from 'vscode';
import { ProblemError } from '../../interview/problem';
import type { Origin } from '../../interview/styles/quick/state';
import { clip } from '../../interview/words';
import type { Project } from '../../workflows/project';
import { SKIP_REASONS, type Skipped } from '../../workspace/gate';
import { IgnoreRules } from '../../workspace/ignore-rules';
import { isSecretFile, redact } from '../../workspace/secrets';
import type { Todo } from '../../workspace/todos/scan';
import { exclusions } from '../access';
import { checkEncoding } from '../encoding-check';

/** What the user pointed at, with nothing in it that looks like a secret. */
export interface Pointed {
  idea: string;
  origin: Origin;
}

/** These tags hint at the mode, so the idea keeps them. */
const TELLING_TAGS = /^(?:FIXME|HACK)$/i;
const SELECTION_KEPT = 200;

/** A file that is only too large or not on disk is no reason to refuse the words in the editor. */
const REFUSALS: Skipped['skipped'][] = ['secret', 'ignored', 'outside'];

/** From its workspace folder, or the bare name of a file that is in none. */
export function nameInFolder(uri: vscode.Uri): string {
  const isHeld = vscode.workspace.getWorkspaceFolder(uri) !== undefined;
  return isHeld ? vscode.workspace.asRelativePath(uri, false) : path.posix.basename(uri.path);
}

async function skipOf(uri: vscode.Uri, project?: Project): Promise<Skipped | undefined> {
  const name = nameInFolder(uri);
  const file = await project?.workspace()?.read(name);
  if (file && !('skipped' in file)) return undefined;
  if (isSecretFile(project ? name : uri.path)) return { skipped: 'secret' };
  const rules = new IgnoreRules(() => Promise.resolve(''), exclusions(uri));
  return rules.excludes(name) ? { skipped: 'ignored' } : file;
}

export async function checkReadable(uri: vscode.Uri, project?: Project): Promise<void> {
  const skip = await skipOf(uri, project);
  if (!skip || !REFUSALS.includes(skip.skipped)) return;
  const by = skip.skipped === 'ignored' ? ', by git or by the setting deepInterview.exclude' : '';
  throw new ProblemError(
    'path-not-allowed',
    `Nothing is taken from ${nameInFolder(uri)}, because it ${SKIP_REASONS[skip.skipped]}${by}.`,
    'Run Start Deep Interview, and describe the work in your own words.',
  );
}

/** The interview reads and cites the file on disk. False when the user will not save it. */
export async function isSavedOrSaves(document: vscode.TextDocument): Promise<boolean> {
  if (!document.isDirty) return true;
  await checkEncoding(document);
  const choice = await vscode.window.showInformationMessage(
    `Save ${path.basename(document.fileName)} first?`,
    { modal: true, detail: 'The interview reads and cites the file as it is on disk.' },
    'Save and Clarify',
  );
  return choice !== undefined && document.save();
}

export function pointedTodo({ uri }: vscode.TextDocument, todo: Todo): Pointed {
  const { tag, line, endLine } = todo;
  const file = nameInFolder(uri);
  const text = redact(todo.text);
  const said = /[\p{L}\p{N}]/u.test(text) ? text : `Resolve the ${tag} at ${file}:${line}`;
  return {
    idea: TELLING_TAGS.test(tag) ? `${tag.toUpperCase()}: ${said}` : said,
    origin: { kind: 'todo', path: file, line, endLine, text },
  };
}

/** A secret is known by what surrounds it, so lines that hold one are taken whole and masked. */
export function pointedSelection(document: vscode.TextDocument, range: vscode.Range): Pointed {
  const first = range.start.line;
  const last = Math.max(first, range.end.line - (range.end.character === 0 ? 1 : 0));
  const linesOf = (text: string): string =>
    text
      .split(/\r\n|\r|\n/)
      .slice(first, last + 1)
      .join('\n');
  const whole = document.getText();
  const masked = linesOf(redact(whole));
  const idea = (masked === linesOf(whole) ? redact(document.getText(range)) : masked).trim();
  const place = { path: nameInFolder(document.uri), line: first + 1, endLine: last + 1 };
  return { idea, origin: { kind: 'selection', ...place, text: clip(idea, SELECTION_KEPT) } };
}
