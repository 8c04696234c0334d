import * as vscode from 'vscode';
import { ProblemError } from '../../interview/problem';
import { checkEncoding } from '../encoding-check';
import type { Commands } from '../names';
import { Found, type SpecChecks } from './checks';
import { askAbout, type FixingParts } from './fixing';

async function checkSpec(checks: SpecChecks): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== 'markdown') {
    throw new ProblemError(
      'invalid-input',
      'No Markdown file is in front.',
      'Open the spec, then check it.',
    );
  }
  await checkEncoding(document);
  if ((await checks.check(document)) > 0) {
    await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  } else void vscode.window.showInformationMessage('The check found nothing in this spec.');
}

export function lintCommands(
  parts: FixingParts & { checks: SpecChecks },
): Pick<Commands, 'checkSpec' | 'askAboutFinding'> {
  return {
    checkSpec: () => checkSpec(parts.checks),
    async askAboutFinding(found) {
      if (found instanceof Found) return askAbout(parts, found);
      throw new ProblemError(
        'invalid-input',
        'No finding was chosen.',
        'Use the quick fix of one in a spec.',
      );
    },
  };
}
