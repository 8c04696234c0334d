import * as vscode from 'vscode';
import { canChange } from '../../interview/ledger/changed-answers';
import { findItem, isSettled } from '../../interview/ledger/items';
import { idLine } from '../../specs/writing/render';
import { commandId } from '../names';
import type { Projects } from '../projects';
import { SPECS } from '../specs/opening';
import type { ChangeTarget } from './changing';
import { traceOf } from './trace';

/** The only trusted part of the hover. It holds no outside text but the two ids. */
function changeLink(label: string, target: ChangeTarget): vscode.MarkdownString {
  const command = commandId('changeAnswer');
  const query = encodeURIComponent(JSON.stringify([target]));
  const link = new vscode.MarkdownString(`[${label}](command:${command}?${query} "${label}")`);
  link.isTrusted = { enabledCommands: [command] };
  return link;
}

/** Shows, over an item's id in a spec, its question and what it rests on. */
export function traceOnHover(projects: Projects): vscode.Disposable {
  return vscode.languages.registerHoverProvider(SPECS, {
    async provideHover(document, position) {
      const range = document.getWordRangeAtPosition(position, /\bD\d+\b/);
      const project = projects.holding(document.uri);
      if (!range || !project) return undefined;
      const [text, itemId] = [document.getText().replaceAll('\r\n', '\n'), document.getText(range)];
      const { interviews } = await project.store.list();
      const interview = interviews.find((each) => text.includes(idLine(each.interview)))?.interview;
      const item = interview && findItem(interview.items, itemId);
      if (!item) return undefined;
      const label = isSettled(item) ? 'Change this answer' : 'Answer this';
      const links = canChange(item)
        ? [changeLink(label, { interviewId: interview.id, itemId })]
        : [];
      return new vscode.Hover(
        [new vscode.MarkdownString(traceOf(interview, item)), ...links],
        range,
      );
    },
  });
}
