import * as vscode from 'vscode';
import type { Project } from '../workflows/project';
import { unfinishedSpec } from '../workflows/runs/running';
import { listSpecs } from '../workflows/specs';
import { setContext } from './context-keys';
import { listAll } from './interview-list';
import type { Log } from './log';
import type { ModelChoice } from './models/choice';
import type { Projects } from './projects';
import type { InterviewTree } from './tree';

/** What cannot be read counts as there, so that its command can name the fault. */
async function noneHas(
  projects: Projects,
  has: (project: Project) => Promise<boolean>,
): Promise<boolean> {
  const found = await Promise.all(projects.all().map((project) => has(project).catch(() => true)));
  return !found.includes(true);
}

/** Hides the commands that have nothing to act on. Each still checks when it is run. */
export function trimPalette(
  projects: Projects,
  tree: InterviewTree,
  models: ModelChoice,
  log: Log,
): vscode.Disposable {
  let turn = 0;
  async function update(): Promise<void> {
    const own = ++turn;
    const [{ interviews }, origins, noSpecs, noRun] = await Promise.all([
      listAll(projects),
      models.keys.origins(),
      noneHas(projects, async (project) => (await listSpecs(project)).length > 0),
      noneHas(projects, async (project) => (await unfinishedSpec(project)) !== undefined),
    ]);
    if (own !== turn) return;
    const finished = interviews.filter(({ state }) => state === 'finished');
    setContext('noFinished', finished.length === 0);
    setContext('noUnfinished', finished.length === interviews.length);
    setContext('noSpecs', noSpecs);
    setContext('noRun', noRun);
    setContext('noKeys', origins.length === 0);
  }
  function stir(): void {
    update().catch((error: unknown) => {
      log.error(error);
    });
  }
  stir();
  return vscode.Disposable.from(
    tree.onDidChange(stir),
    models.onDidChange(stir),
    // A watcher misses an excluded folder, and a folder that is moved or deleted whole.
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) stir();
    }),
  );
}
