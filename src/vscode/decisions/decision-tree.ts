import * as vscode from 'vscode';
import { SPECS_FOLDER } from '../../common/omc-paths';
import {
  groupBySpec,
  type DecisionGroup,
  type EarlierDecision,
} from '../../interview/earlier-decision';
import { listDecisions } from '../../workflows/decision-index';
import type { Project } from '../../workflows/project';
import { Debouncer } from '../debouncer';
import { columnBesidePanel, isPanelTab } from '../document-opener';
import { projectFileUri, type ProjectRegistry } from '../project-registry';
import type { OmcWatcher } from '../omc-watcher';
import { DECISION_ICONS, describeSpec, selectionOf } from './decision-display';

function decisionNode(project: Project, decision: EarlierDecision): vscode.TreeItem {
  const { id, kind, text, spec, line } = decision;
  const node = new vscode.TreeItem(text);
  node.description = id ?? '';
  node.tooltip = `${text}\n${spec}:${line}`;
  node.iconPath = new vscode.ThemeIcon(DECISION_ICONS[kind]);
  const options = { viewColumn: columnBesidePanel(), selection: selectionOf(decision) };
  const opening = [projectFileUri(project, spec), options];
  node.command = { command: 'vscode.open', title: 'Open', arguments: opening };
  return node;
}

function noteNode(note: string): vscode.TreeItem {
  const node = new vscode.TreeItem('Left out');
  node.description = note;
  node.tooltip = note;
  node.iconPath = new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
  return node;
}

class DecisionGroupNode extends vscode.TreeItem {
  constructor(
    readonly project: Project,
    readonly group: DecisionGroup,
  ) {
    super(group.title, vscode.TreeItemCollapsibleState.Expanded);
    this.id = JSON.stringify([project.folder, group.spec]);
    this.description = describeSpec(project, group).join(' · ');
    this.tooltip = [group.title, this.description, group.spec].filter(Boolean).join('\n');
    this.iconPath = new vscode.ThemeIcon('book');
  }
}

/** The Decisions view: what was decided in this window's folders, by spec. */
export class DecisionTree implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly refreshing = new Debouncer(() => {
    this.changed.fire();
  });
  private watching: vscode.Disposable | undefined;

  constructor(
    private readonly projects: ProjectRegistry,
    private readonly omc: OmcWatcher,
  ) {}

  async children(parent: vscode.TreeItem | undefined): Promise<vscode.TreeItem[]> {
    if (parent instanceof DecisionGroupNode)
      return parent.group.decisions.map((decision) => decisionNode(parent.project, decision));
    // Nothing is watched or read until the view is first opened.
    this.watching ??= this.watch();
    const lists = this.projects.all().map(async (project) => {
      const { decisions, notes } = await listDecisions(project);
      const groups = groupBySpec(decisions).map((group) => new DecisionGroupNode(project, group));
      return [...notes.map(noteNode), ...groups];
    });
    return (await Promise.all(lists)).flat();
  }

  dispose(): void {
    this.watching?.dispose();
    this.refreshing.dispose();
    this.changed.dispose();
  }

  private watch(): vscode.Disposable {
    const refresh = (): void => {
      this.refreshing.schedule();
    };
    return vscode.Disposable.from(
      this.omc.onChangeIn([SPECS_FOLDER], refresh),
      vscode.workspace.onDidChangeWorkspaceFolders(refresh),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('deepInterview.exclude')) refresh();
      }),
      // A row names the column that it opens in, which moves with the panel.
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        if ([...opened, ...closed].some(isPanelTab)) refresh();
      }),
    );
  }
}
