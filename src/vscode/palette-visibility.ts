import * as vscode from 'vscode';
import type { Project } from '../workflows/project';
import { findResumableSpec } from '../workflows/runs/run-workflow';
import { listSpecs } from '../workflows/load-spec';
import { setContextKey } from './context-keys';
import { listAllInterviews } from './interview-list';
import type { OutputLog } from './output-log';
import type { ModelSelection } from './models/model-selection';
import type { ProjectRegistry } from './project-registry';
import type { InterviewTree } from './interview-tree';

/**
 * A project that cannot be read counts as a match, so that the command stays visible and can report
 * the error.
 */
async function noneHas(
  projects: ProjectRegistry,
  has: (project: Project) => Promise<boolean>,
): Promise<boolean> {
  const found = await Promise.all(projects.all().map((project) => has(project).catch(() => true)));
  return !found.includes(true);
}

/** Hides the commands that have nothing to act on. Each still checks when it is run. */
export function watchPaletteVisibility(
  projects: ProjectRegistry,
  tree: InterviewTree,
  models: ModelSelection,
  log: OutputLog,
): vscode.Disposable {
  let latestUpdate = 0;
  async function update(): Promise<void> {
    const thisUpdate = ++latestUpdate;
    const [{ interviews }, origins, noSpecs, noRun] = await Promise.all([
      listAllInterviews(projects),
      models.keys.origins(),
      noneHas(projects, async (project) => (await listSpecs(project)).length > 0),
      noneHas(projects, async (project) => (await findResumableSpec(project)) !== undefined),
    ]);
    if (thisUpdate !== latestUpdate) return;
    const finished = interviews.filter(({ state }) => state === 'finished');
    setContextKey('noFinished', finished.length === 0);
    setContextKey('noUnfinished', finished.length === interviews.length);
    setContextKey('noSpecs', noSpecs);
    setContextKey('noRun', noRun);
    setContextKey('noKeys', origins.length === 0);
  }
  function schedule(): void {
    update().catch((error: unknown) => {
      log.error(error);
    });
  }
  schedule();
  return vscode.Disposable.from(
    tree.onDidChange(schedule),
    models.onDidChange(schedule),
    // A watcher misses an excluded folder, and a folder that is moved or deleted whole.
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) schedule();
    }),
  );
}
