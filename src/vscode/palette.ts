import * as vscode from 'vscode';
import { setContext } from './context-keys';
import { listAll } from './interview-list';
import type { Log } from './log';
import type { ModelChoice } from './models/choice';
import type { Projects } from './projects';
import type { InterviewTree } from './tree';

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
    const [{ interviews }, origins] = await Promise.all([listAll(projects), models.keys.origins()]);
    if (own !== turn) return;
    const finished = interviews.filter(({ state }) => state === 'finished');
    setContext('noFinished', finished.length === 0);
    setContext('noUnfinished', finished.length === interviews.length);
    setContext('noKeys', origins.length === 0);
  }
  function stir(): void {
    update().catch((error: unknown) => {
      log.error(error);
    });
  }
  stir();
  return vscode.Disposable.from(tree.onDidChange(stir), models.onDidChange(stir));
}
