import * as vscode from 'vscode';
import { OMC_GLOBS } from '../../common/omc-paths';
import { readSpecProgress } from '../../workflows/spec-progress';
import type { Desk } from '../desk';
import { watchFiles } from '../file-changes';
import type { Log } from '../log';
import { hasModel } from '../models/settings';
import { waysFor } from './ways';

/** Keeps the desk told of the ways to proceed with its finished spec, and of what was done. */
export function watchProspects(desk: Desk, log: Log): vscode.Disposable {
  let turn = 0;
  async function update(): Promise<void> {
    const own = ++turn;
    const spec = desk.finishedSpec();
    const detail = desk.procedure?.view().detail;
    if (!spec || detail?.kind === 'run') {
      desk.setProspects(null);
      return;
    }
    const standing = await readSpecProgress(spec);
    const ways = waysFor(spec.path, standing, hasModel() && detail?.outcome?.is !== 'agent-plans');
    if (own === turn) desk.setProspects({ ways, plan: standing.plan, handoff: standing.handoff });
  }
  const stir = (): void => void log.guard(update);
  return vscode.Disposable.from(desk.onDidChange(stir), watchFiles(OMC_GLOBS.nextSteps, stir));
}
