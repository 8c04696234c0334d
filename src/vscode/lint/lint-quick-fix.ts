import path from 'node:path';
import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import type { Interview } from '../../interview/interview-state';
import type { FixTarget } from '../../interview/review/written-lines';
import { createLintFix } from '../../specs/lint/lint-fix';
import {
  answerToFinding,
  removeAnsweredFindings,
} from '../../workflows/interviews/ask-about-finding';
import { ActiveSession } from '../active-session';
import { columnBesidePanel } from '../document-opener';
import { checkEncoding } from '../encoding-check';
import { InterviewPanel } from '../interview-panel';
import { ProjectRegistry } from '../project-registry';
import { DocumentFinding } from './spec-diagnostics';

export interface QuickFixServices {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
}

const MAX_SHOWN = 600;

export async function askAboutFinding(
  { activeSession, panel, projects }: QuickFixServices,
  found: DocumentFinding,
): Promise<void> {
  const request = found.request();
  if (!request) return;
  await checkEncoding(found.document);
  const project = projects.containing(found.document.uri) ?? projects.first();
  await activeSession.startIn(project, request);
  panel.revealBeside();
  await removeAnsweredFindings(project);
}

function editFor(
  document: vscode.TextDocument,
  target: FixTarget,
  answer: string,
): vscode.TextEdit {
  const fix = createLintFix(document.getText(), target, answer);
  if (!fix) {
    throw new ProblemError(
      'out-of-date',
      'That part of the spec has changed since it was checked, so it was left alone.',
      'Copy your answer from the interview panel.',
    );
  }
  const range = new vscode.Range(document.positionAt(fix.start), document.positionAt(fix.end));
  return vscode.TextEdit.replace(range, fix.insert);
}

async function isAgreed(uri: vscode.Uri, target: FixTarget, answer: string): Promise<boolean> {
  const before = target.text && `It says: ${truncate(target.text, MAX_SHOWN)}\n\n`;
  const choice = await vscode.window.showInformationMessage(
    `Put your answer into ${path.posix.basename(uri.path)}?`,
    { modal: true, detail: `${before}Your answer: ${truncate(answer, MAX_SHOWN)}` },
    'Edit the Spec',
  );
  return choice !== undefined;
}

/** Offers the answer to a finding as an edit that is unsaved and can be undone. */
export async function offerFindingEdit(interview: Interview): Promise<void> {
  const answered = answerToFinding(interview);
  if (!answered) return;
  const { target, answer } = answered;
  const uri = vscode.Uri.parse(target.uri);
  if (!(await isAgreed(uri, target, answer))) return;
  const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => {
    throw new ProblemError(
      'file-not-found',
      `${path.posix.basename(uri.path)} could not be opened.`,
      'Copy your answer from the interview panel.',
    );
  });
  await checkEncoding(document);
  const editor = await vscode.window.showTextDocument(document, columnBesidePanel());
  const { range, newText } = editFor(document, target, answer);
  const isApplied = await editor.edit((builder) => {
    builder.replace(range, newText);
  });
  if (!isApplied) {
    throw new ProblemError(
      'io-failed',
      'The spec could not be edited.',
      'Copy your answer from the interview panel.',
    );
  }
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
