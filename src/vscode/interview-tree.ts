import * as vscode from 'vscode';
import { oneLine } from '../common/text-helpers';
import { matchesFilter } from '../workflows/interviews/matches-filter';
import { listSpecs } from '../workflows/load-spec';
import type { ActiveSession } from './active-session';
import { setContextKey } from './context-keys';
import { filterRow } from './interview-filter';
import { listAllInterviews, type ProjectInterview } from './interview-list';
import { projectName, type ProjectRegistry } from './project-registry';
import { RunNode, runTreeItems } from './runs/run-tree-items';
import { Debouncer } from './debouncer';
import { SpecNode, specTreeItems } from './specs/spec-tree-items';

const ICONS: Record<ProjectInterview['state'], string> = {
  unfinished: 'comment-discussion',
  finished: 'checklist',
  foreign: 'cloud-download',
};

function warningIcon(): vscode.ThemeIcon {
  return new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
}

function interviewIcon({ state, isReady, isSpecMissing }: ProjectInterview): vscode.ThemeIcon {
  if (state === 'finished' && isSpecMissing) return warningIcon();
  return new vscode.ThemeIcon(state === 'finished' && isReady ? 'pass' : ICONS[state]);
}

export class InterviewNode extends vscode.TreeItem {
  constructor(
    readonly interview: ProjectInterview,
    showFolder: boolean,
  ) {
    const { id, title, detail, state, isSpecMissing, project } = interview;
    const spec = isSpecMissing ? null : interview.spec;
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    super(title, spec === null ? None : Expanded);
    // The editor keeps a row folded for as long as its id lasts, so a new spec makes a new id.
    this.id = JSON.stringify([project.folder, id, spec]);
    const folder = showFolder ? projectName(project) : null;
    this.description = folder === null ? detail : `${folder} · ${detail}`;
    this.tooltip = `${title}\n${detail}`;
    this.contextValue = state;
    this.iconPath = interviewIcon(interview);
    this.command = { command: 'deepInterview.resume', title: 'Open', arguments: [id] };
  }
}

function problemNode(problem: string): vscode.TreeItem {
  const node = new vscode.TreeItem('Unreadable interview');
  node.description = problem;
  node.tooltip = problem;
  node.iconPath = warningIcon();
  return node;
}

/** What the filter searches. A spec with no interview, and a run, have only their label. */
function searchedTexts(row: vscode.TreeItem): string[] {
  if (row instanceof InterviewNode) return [row.interview.title, row.interview.idea];
  return typeof row.label === 'string' ? [row.label] : [];
}

/** The Interviews view: each interview of this window's folders, with what was made from it. */
export class InterviewTree implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly refreshing = new Debouncer(() => {
    this.changed.fire();
  });

  private words = '';

  constructor(
    private readonly activeSession: ActiveSession,
    private readonly projects: ProjectRegistry,
  ) {}

  get filter(): string {
    return this.words;
  }

  setFilter(words: string): void {
    this.words = oneLine(words);
    setContextKey('isFiltered', this.words !== '');
    this.refresh();
  }

  refresh(): void {
    this.refreshing.schedule();
  }

  async children(parent: vscode.TreeItem | undefined): Promise<vscode.TreeItem[]> {
    if (parent instanceof InterviewNode) {
      const { project, spec } = parent.interview;
      return spec === null ? [] : specTreeItems({ project, path: spec });
    }
    if (parent instanceof SpecNode) return specTreeItems(parent.spec);
    if (parent instanceof RunNode) return parent.files;
    const { interviews, problems } = await listAllInterviews(this.projects);
    const showFolder = (vscode.workspace.workspaceFolders?.length ?? 0) > 1;
    const rows = [
      ...(await runTreeItems(this.projects, this.activeSession)),
      ...interviews
        .filter(({ isFix }) => !isFix)
        .map((interview) => new InterviewNode(interview, showFolder)),
      ...(await this.otherSpecs(interviews)),
    ];
    const { filter } = this;
    const shown = rows.filter((row) => matchesFilter(filter, ...searchedTexts(row)));
    const heading = filter === '' ? [] : [filterRow(filter, shown.length, rows.length)];
    return [...heading, ...shown, ...problems.map(problemNode)];
  }

  dispose(): void {
    this.refreshing.dispose();
    this.changed.dispose();
  }

  private async otherSpecs(interviews: ProjectInterview[]): Promise<SpecNode[]> {
    const lists = this.projects.all().map(async (project) => {
      const listed = interviews
        .filter((each) => each.project === project && !each.isSpecMissing)
        .map(({ spec }) => spec);
      const paths = await listSpecs(project).catch(() => []);
      return paths
        .filter((path) => !listed.includes(path))
        .map((path) => new SpecNode({ project, path }));
    });
    return (await Promise.all(lists)).flat();
  }
}
