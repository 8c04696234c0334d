import path from 'node:path';
import * as vscode from 'vscode';
import { isUserDecided } from '../../interview/ledger/ledger-items';
import { ProblemError } from '../../common/problem-error';
import { exchangesByItem } from '../../interview/interview-selectors';
import { answerText } from '../../interview/question-schema';
import { findFactItem, type QuickInterview } from '../../interview/styles/quick/quick-facts';
import { truncate } from '../../common/text-helpers';
import { createLintFix, type LintFinding } from '../../workflows/lint-spec';
import type { ClarifyRequest } from '../api';
import { askForFacts } from '../clarify-api';
import { columnBesidePanel } from '../document-opener';
import { checkEncoding } from '../encoding-check';
import type { DocumentFinding } from './spec-diagnostics';

export type QuickFixServices = Parameters<typeof askForFacts>[0];

const FACT = 'wording';
const MAX_QUESTION = 500;
const MAX_SHOWN = 600;

function requestFor({ document, finding }: DocumentFinding): ClarifyRequest {
  const question = truncate(finding.question, MAX_QUESTION);
  const place = `${path.basename(document.fileName)}, line ${finding.line}`;
  const fact = { id: FACT, description: 'What the spec should say', question };
  return {
    intent: `Clarify ${place}\n${finding.message}\n${finding.question}`,
    modes: [
      { id: 'spec', description: 'A place in a spec where a builder would guess', facts: [fact] },
    ],
  };
}

/** A single answer is used as typed. After several, the interviewer's summary of them is used. */
function extractAnswer(interview: QuickInterview): string | undefined {
  const item = findFactItem(interview, FACT);
  if (interview.stage.at !== 'done' || !item || !isUserDecided(item)) return undefined;
  const [only, ...more] = exchangesByItem(interview).get(item.id) ?? [];
  if (!only) return undefined;
  return more.length === 0 ? answerText(only.answer) : item.resolution?.text;
}

function editFor(
  document: vscode.TextDocument,
  finding: LintFinding,
  answer: string,
): vscode.TextEdit {
  const fix = createLintFix(document.getText(), finding, answer);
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

async function isAgreed({ document, finding }: DocumentFinding, answer: string): Promise<boolean> {
  const before = finding.text && `It says: ${truncate(finding.text, MAX_SHOWN)}\n\n`;
  const choice = await vscode.window.showInformationMessage(
    `Put your answer into ${path.basename(document.fileName)}?`,
    { modal: true, detail: `${before}Your answer: ${truncate(answer, MAX_SHOWN)}` },
    'Edit the Spec',
  );
  return choice !== undefined;
}

/** Asks a finding's question, and offers the answer as an edit that is unsaved and can be undone. */
export async function askAboutFinding(
  services: QuickFixServices,
  found: DocumentFinding,
): Promise<void> {
  await checkEncoding(found.document);
  const answer = extractAnswer(await askForFacts(services, requestFor(found)));
  if (answer === undefined || !(await isAgreed(found, answer))) return;
  const document = await vscode.workspace.openTextDocument(found.document.uri);
  const editor = await vscode.window.showTextDocument(document, columnBesidePanel());
  const { range, newText } = editFor(document, found.finding, answer);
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
