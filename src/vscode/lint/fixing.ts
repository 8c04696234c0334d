import path from 'node:path';
import * as vscode from 'vscode';
import { isUserDecided } from '../../interview/ledger/items';
import { ProblemError } from '../../interview/problem';
import { exchangesByItem } from '../../interview/progress';
import { wordsOf } from '../../interview/question';
import { itemFor, type QuickInterview } from '../../interview/styles/quick/facts';
import { clip } from '../../interview/words';
import { fixFor, type LintFinding } from '../../workflows/linting';
import type { ClarifyRequest } from '../api';
import { askForFacts } from '../clarify';
import { besidePanel } from '../documents';
import { checkEncoding } from '../encoding-check';
import type { Found } from './checks';

export type FixingParts = Parameters<typeof askForFacts>[0];

const FACT = 'wording';
const MAX_QUESTION = 500;
const MAX_SHOWN = 600;

function requestFor({ document, finding }: Found): ClarifyRequest {
  const question = clip(finding.question, MAX_QUESTION);
  const place = `${path.basename(document.fileName)}, line ${finding.line}`;
  const fact = { id: FACT, description: 'What the spec should say', question };
  return {
    intent: `Clarify ${place}\n${finding.message}\n${finding.question}`,
    modes: [
      { id: 'spec', description: 'A place in a spec where a builder would guess', facts: [fact] },
    ],
  };
}

/** A lone answer is taken as typed. Of several, only the interviewer has the sum. */
function answerIn(interview: QuickInterview): string | undefined {
  const item = itemFor(interview, FACT);
  if (interview.stage.at !== 'done' || !item || !isUserDecided(item)) return undefined;
  const [only, ...more] = exchangesByItem(interview).get(item.id) ?? [];
  if (!only) return undefined;
  return more.length === 0 ? wordsOf(only.answer) : item.resolution?.text;
}

function editFor(
  document: vscode.TextDocument,
  finding: LintFinding,
  answer: string,
): vscode.TextEdit {
  const fix = fixFor(document.getText(), finding, answer);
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

async function isAgreed({ document, finding }: Found, answer: string): Promise<boolean> {
  const before = finding.text && `It says: ${clip(finding.text, MAX_SHOWN)}\n\n`;
  const choice = await vscode.window.showInformationMessage(
    `Put your answer into ${path.basename(document.fileName)}?`,
    { modal: true, detail: `${before}Your answer: ${clip(answer, MAX_SHOWN)}` },
    'Edit the Spec',
  );
  return choice !== undefined;
}

/** Asks a finding's question, and offers the answer as an edit that is unsaved and can be undone. */
export async function askAbout(parts: FixingParts, found: Found): Promise<void> {
  await checkEncoding(found.document);
  const answer = answerIn(await askForFacts(parts, requestFor(found)));
  if (answer === undefined || !(await isAgreed(found, answer))) return;
  const document = await vscode.workspace.openTextDocument(found.document.uri);
  const editor = await vscode.window.showTextDocument(document, besidePanel());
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
