import * as vscode from 'vscode';
import { plural } from '../../interview/words';
import { isResumable, type RunState } from '../../runs/state';
import type { Project } from '../../workflows/project';
import { latestReport } from '../../workflows/runs/report-files';
import { lastRun } from '../../workflows/runs/running';
import { loadInside } from '../../workflows/specs';
import type { Desk } from '../desk';
import { commandId } from '../names';
import type { Projects } from '../projects';
import { fileRow } from '../specs/rows';

/** A run that is not this window's was cut short, or belongs to another window or a terminal. */
type Standing = RunState['status'] | 'unfinished';

const ICONS: Record<Standing, string> = {
  running: 'sync~spin',
  unfinished: 'debug-pause',
  stopped: 'debug-pause',
  passed: 'pass',
  failed: 'error',
};

interface Summary {
  title: string;
  standing: Standing;
  iteration: number;
  mayResume: boolean;
}

export class RunNode extends vscode.TreeItem {
  constructor(
    readonly project: Project,
    { title, standing, iteration, mayResume }: Summary,
    readonly files: vscode.TreeItem[],
  ) {
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    super(`Run: ${title}`, files.length > 0 ? Expanded : None);
    this.id = JSON.stringify([project.folder, 'run', files.length]);
    this.description = iteration > 0 ? `${standing} · ${plural(iteration, 'iteration')}` : standing;
    this.tooltip = `${title}\n${this.description}`;
    this.iconPath = new vscode.ThemeIcon(ICONS[standing]);
    this.contextValue = mayResume ? 'resumable-run' : 'run';
    if (standing === 'running') this.command = { command: commandId('resumeRun'), title: 'Show' };
  }
}

async function rowOf(project: Project, isLive: boolean): Promise<RunNode[]> {
  const state = await lastRun(project);
  if (!state) return [];
  const source = await loadInside(project, state.seed_path);
  if (!source) return [];
  const report = await latestReport(project, source);
  const standing = state.status === 'running' && !isLive ? 'unfinished' : state.status;
  const files = report ? [fileRow({ project, path: report }, 'Report', 'latest')] : [];
  const title = source.spec.title.replace(/^Task: /, '');
  const mayResume = standing !== 'running' && isResumable(state);
  return [new RunNode(project, { title, standing, iteration: state.iteration, mayResume }, files)];
}

/** Each folder's last run. One whose state or spec cannot be read has no row. */
export async function runRows(projects: Projects, desk: Desk): Promise<RunNode[]> {
  const rows = projects
    .all()
    .map((project) => rowOf(project, desk.running()?.project === project).catch(() => []));
  return (await Promise.all(rows)).flat();
}
