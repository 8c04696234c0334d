import * as vscode from 'vscode';
import { canChangeAnswer } from '../../interview/ledger/change-answer';
import { findItem, isSettled } from '../../interview/ledger/ledger-items';
import { interviewIdLine } from '../../specs/renderer/render-spec';
import { commandId } from '../contribution-ids';
import type { ProjectRegistry } from '../project-registry';
import { SPEC_SELECTOR } from '../specs/spec-documents';
import type { ChangeTarget } from './change-answer-command';
import { renderItemHover } from './item-hover-text';

/** The only trusted part of the hover. It holds no outside text but the two ids. */
function changeLink(label: string, target: ChangeTarget): vscode.MarkdownString {
  const command = commandId('changeAnswer');
  const query = encodeURIComponent(JSON.stringify([target]));
  const link = new vscode.MarkdownString(`[${label}](command:${command}?${query} "${label}")`);
  link.isTrusted = { enabledCommands: [command] };
  return link;
}

/** Shows, over an item's id in a spec, its question and what it rests on. */
export function registerItemHover(projects: ProjectRegistry): vscode.Disposable {
  return vscode.languages.registerHoverProvider(SPEC_SELECTOR, {
    async provideHover(document, position) {
      const range = document.getWordRangeAtPosition(position, /\bD\d+\b/);
      const project = projects.containing(document.uri);
      if (!range || !project) return undefined;
      const [text, itemId] = [document.getText().replaceAll('\r\n', '\n'), document.getText(range)];
      const { interviews } = await project.store.list();
      const interview = interviews.find((each) =>
        text.includes(interviewIdLine(each.interview)),
      )?.interview;
      const item = interview && findItem(interview.items, itemId);
      if (!item) return undefined;
      const label = isSettled(item) ? 'Change this answer' : 'Answer this';
      const links = canChangeAnswer(item)
        ? [changeLink(label, { interviewId: interview.id, itemId })]
        : [];
      return new vscode.Hover(
        [new vscode.MarkdownString(renderItemHover(interview, item)), ...links],
        range,
      );
    },
  });
}
