import * as vscode from 'vscode';
import { plural } from '../../common/text-helpers';
import { areCriteriaJudged } from '../../runs/evaluation-result';
import { isResumable, type RunState } from '../../runs/run-state';
import type { Project } from '../../workflows/project';
import { loadLastRun } from '../../workflows/runs/run-workflow';
import { loadSpecInProject } from '../../workflows/load-spec';
import type { ActiveSession } from '../active-session';
import { commandId } from '../contribution-ids';
import type { ProjectRegistry } from '../project-registry';
import { fileTreeItem } from '../specs/spec-tree-items';

/** A run that is not this window's was cut short, or belongs to another window or a terminal. */
type RunRowStatus = RunState['status'] | 'unfinished' | 'unjudged';

const ICONS: Record<RunRowStatus, string> = {
  running: 'sync~spin',
  unfinished: 'debug-pause',
  stopped: 'debug-pause',
  passed: 'pass',
  unjudged: 'info',
  failed: 'error',
};

interface Summary {
  title: string;
  rowStatus: RunRowStatus;
  iteration: number;
  mayResume: boolean;
}

export class RunNode extends vscode.TreeItem {
  constructor(
    readonly project: Project,
    { title, rowStatus, iteration, mayResume }: Summary,
    readonly files: vscode.TreeItem[],
  ) {
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    super(`Run: ${title}`, files.length > 0 ? Expanded : None);
    this.id = JSON.stringify([project.folder, 'run', files.length]);
    const status = rowStatus === 'unjudged' ? 'criteria not checked' : rowStatus;
    this.description = iteration > 0 ? `${status} · ${plural(iteration, 'iteration')}` : status;
    this.tooltip = `${title}\n${this.description}`;
    this.iconPath = new vscode.ThemeIcon(ICONS[rowStatus]);
    this.contextValue = mayResume ? 'resumable-run' : 'run';
    if (rowStatus === 'running') this.command = { command: commandId('resumeRun'), title: 'Show' };
  }
}

function rowStatusOf({ status, evaluation }: RunState, isLive: boolean): RunRowStatus {
  if (status === 'running' && !isLive) return 'unfinished';
  return status === 'passed' && !areCriteriaJudged(evaluation) ? 'unjudged' : status;
}

async function runTreeItem(project: Project, isLive: boolean): Promise<RunNode[]> {
  const state = await loadLastRun(project);
  if (!state) return [];
  const source = await loadSpecInProject(project, state.seed_path);
  if (!source) return [];
  const { report } = state;
  const rowStatus = rowStatusOf(state, isLive);
  const files = report
    ? [fileTreeItem({ project, path: report }, 'Report', `iteration ${state.iteration}`)]
    : [];
  const title = source.spec.title.replace(/^Task: /, '');
  const mayResume = rowStatus !== 'running' && isResumable(state);
  return [new RunNode(project, { title, rowStatus, iteration: state.iteration, mayResume }, files)];
}

/** Each folder's last run. One whose state or spec cannot be read has no row. */
export async function runTreeItems(
  projects: ProjectRegistry,
  activeSession: ActiveSession,
): Promise<RunNode[]> {
  const rows = projects
    .all()
    .map((project) =>
      runTreeItem(project, activeSession.running()?.project === project).catch(() => []),
    );
  return (await Promise.all(rows)).flat();
}
