import * as vscode from 'vscode';
import { HANDOFFS_FOLDER, PLANS_FOLDER, SPECS_FOLDER } from '../../common/omc-paths';
import { readSpecProgress } from '../../workflows/spec-progress';
import type { ActiveSession } from '../active-session';
import type { OmcWatcher } from '../omc-watcher';
import type { OutputLog } from '../output-log';
import { hasModel } from '../models/model-settings';
import { buildOptionsForSpec } from './build-options';

/**
 * Keeps the build options, the plan and the last hand-off up to date for the active session's
 * finished spec.
 */
export function watchNextSteps(
  activeSession: ActiveSession,
  omc: OmcWatcher,
  log: OutputLog,
): vscode.Disposable {
  let latestUpdate = 0;
  async function update(): Promise<void> {
    const thisUpdate = ++latestUpdate;
    const spec = activeSession.finishedSpec();
    const detail = activeSession.procedure?.view().detail;
    if (!spec || detail?.kind === 'run') {
      activeSession.setNextSteps(null);
      return;
    }
    const progress = await readSpecProgress(spec);
    const ways = buildOptionsForSpec(
      spec.path,
      progress,
      hasModel() && detail?.outcome?.is !== 'agent-plans',
    );
    if (thisUpdate === latestUpdate)
      activeSession.setNextSteps({ ways, plan: progress.plan, handoff: progress.handoff });
  }
  const schedule = (): void => void log.guard(update);
  return vscode.Disposable.from(
    activeSession.onDidChange(schedule),
    omc.onChangeIn([SPECS_FOLDER, PLANS_FOLDER, HANDOFFS_FOLDER], schedule),
  );
}
