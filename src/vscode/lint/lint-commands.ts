import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import { checkEncoding } from '../encoding-check';
import type { CommandHandlers } from '../contribution-ids';
import { DocumentFinding, type SpecDiagnostics } from './spec-diagnostics';
import { askAboutFinding, type QuickFixServices } from './lint-quick-fix';

async function checkSpec(checks: SpecDiagnostics): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !['markdown', 'yaml'].includes(document.languageId)) {
    throw new ProblemError(
      'invalid-input',
      'No Markdown or YAML file is in front.',
      'Open the spec, then check it.',
    );
  }
  await checkEncoding(document);
  if ((await checks.check(document)) > 0) {
    await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  } else void vscode.window.showInformationMessage('The check found nothing in this spec.');
}

export function lintCommands(
  services: QuickFixServices & { checks: SpecDiagnostics },
): Pick<CommandHandlers, 'checkSpec' | 'askAboutFinding'> {
  return {
    checkSpec: () => checkSpec(services.checks),
    async askAboutFinding(found) {
      if (found instanceof DocumentFinding) return askAboutFinding(services, found);
      throw new ProblemError(
        'invalid-input',
        'No finding was chosen.',
        'Use the quick fix of one in a spec.',
      );
    },
  };
}
