import path from 'node:path';
import * as vscode from 'vscode';
import type { Desk, Placed } from './desk';
import { besidePanel } from './documents';
import { nameOf, uriIn } from './projects';
import { Settling } from './settling';

const ICONS: Record<Placed['state'], string> = {
  unfinished: 'comment-discussion',
  finished: 'pass',
  foreign: 'cloud-download',
};

export class InterviewNode extends vscode.TreeItem {
  constructor(
    readonly interview: Placed,
    showFolder: boolean,
  ) {
    const { id, title, detail, state, spec, project } = interview;
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    super(title, spec === null ? None : Expanded);
    // The editor keeps a row folded for as long as its id lasts, so a new spec makes a new id.
    this.id = JSON.stringify([project.folder, id, spec]);
    const folder = showFolder ? nameOf(project) : null;
    this.description = folder === null ? detail : `${folder} · ${detail}`;
    this.tooltip = `${title}\n${detail}`;
    this.contextValue = state;
    this.iconPath = new vscode.ThemeIcon(ICONS[state]);
    this.command = { command: 'deepInterview.resume', title: 'Open', arguments: [id] };
  }
}

function fileNode({ project }: Placed, file: string, label: string): vscode.TreeItem {
  const node = new vscode.TreeItem(label);
  node.resourceUri = uriIn(project, file);
  node.description = path.basename(file);
  node.iconPath = vscode.ThemeIcon.File;
  node.contextValue = label.toLowerCase();
  const opening = [node.resourceUri, { viewColumn: besidePanel() }];
  node.command = { command: 'vscode.open', title: 'Open', arguments: opening };
  return node;
}

function problemNode(problem: string): vscode.TreeItem {
  const node = new vscode.TreeItem('Unreadable interview');
  node.description = problem;
  node.tooltip = problem;
  node.iconPath = new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
  return node;
}

/** The Interviews view: each interview of this window's folders, with what was made from it. */
export class InterviewTree implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly refreshing = new Settling(() => {
    this.changed.fire();
  });

  constructor(private readonly desk: Desk) {}

  refresh(): void {
    this.refreshing.stir();
  }

  async children(parent: vscode.TreeItem | undefined): Promise<vscode.TreeItem[]> {
    if (parent instanceof InterviewNode) {
      const { interview } = parent;
      return interview.spec === null ? [] : [fileNode(interview, interview.spec, 'Spec')];
    }
    const { interviews, problems } = await this.desk.listAll();
    const showFolder = (vscode.workspace.workspaceFolders?.length ?? 0) > 1;
    return [
      ...interviews.map((interview) => new InterviewNode(interview, showFolder)),
      ...problems.map(problemNode),
    ];
  }

  dispose(): void {
    this.refreshing.dispose();
    this.changed.dispose();
  }
}
