import * as vscode from 'vscode';
import { plural } from '../../common/text-helpers';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { searchDecisions } from '../../specs/decisions/search-decisions';
import { listDecisions } from '../../workflows/decision-index';
import type { Project } from '../../workflows/project';
import type { DocumentOpener } from '../document-opener';
import type { ProjectRegistry } from '../project-registry';
import { DECISION_ICONS, describeSpec, selectionOf } from './decision-display';

type ProjectDecision = EarlierDecision & { project: Project };
type DecisionItem = vscode.QuickPickItem & { decision?: ProjectDecision };

/** A quick pick draws "$(name)" as an icon. */
function escapeIcons(text: string): string {
  return text.replace(/\$\((?=[\w~-]+\))/g, '\\$&');
}

function toItem(decision: ProjectDecision): DecisionItem {
  const { project, title, id, kind, text } = decision;
  const source = [title, ...describeSpec(project, decision), id].filter(Boolean).join(' · ');
  return {
    decision,
    label: escapeIcons(text),
    detail: escapeIcons(source),
    iconPath: new vscode.ThemeIcon(DECISION_ICONS[kind]),
    // The editor's own filter wants the query's words in order, with their endings and accents.
    alwaysShow: true,
  };
}

function pickDecision(
  decisions: ProjectDecision[],
  notes: string[],
): Promise<ProjectDecision | undefined> {
  const picker = vscode.window.createQuickPick<DecisionItem>();
  const leftOut =
    notes.length > 0 ? ` (${plural(notes.length, 'warning')} in the Decisions view)` : '';
  picker.title = `Search Decisions${leftOut}`;
  picker.placeholder = 'What was decided about…';
  const show = (query: string): void => {
    const items = searchDecisions(decisions, query).map(toItem);
    picker.items = items.length > 0 ? items : [{ label: 'No decision matches.', alwaysShow: true }];
  };
  show('');
  return new Promise((resolve) => {
    picker.onDidChangeValue(show);
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.decision);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

/** Searches the decisions of all the window's folders, and opens the one that is picked. */
export async function showDecisionSearch(
  projects: ProjectRegistry,
  documents: DocumentOpener,
): Promise<void> {
  const indexes = await Promise.all(
    projects.all().map(async (project) => ({ project, ...(await listDecisions(project)) })),
  );
  const all = indexes.flatMap(({ project, decisions }) =>
    decisions.map((decision) => ({ ...decision, project })),
  );
  const notes = indexes.flatMap((index) => index.notes);
  if (all.length === 0) {
    void vscode.window.showInformationMessage(
      ['No spec here holds a decision.', ...notes.slice(0, 1)].join(' '),
    );
    return;
  }
  const picked = await pickDecision(all, notes);
  if (picked) await documents.show(picked.project, picked.spec, { selection: selectionOf(picked) });
}
