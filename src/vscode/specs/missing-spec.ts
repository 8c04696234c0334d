import * as vscode from 'vscode';
import type { Conductor } from '../../workflows/interviews/conductor';
import type { ActiveSession } from '../active-session';
import { Debouncer } from '../debouncer';
import type { DocumentOpener } from '../document-opener';
import type { InterviewTree } from '../interview-tree';
import type { OutputLog } from '../output-log';
import { onSpecAddedOrRemoved } from './spec-presence';
import type { OmcWatcher } from '../omc-watcher';

export async function writeSpecAgain(
  conductor: Conductor,
  documents: DocumentOpener,
): Promise<void> {
  await conductor.writeSpecAgain();
  const { spec } = conductor.interview;
  if (spec) await documents.showWritten(conductor.project, spec.path);
}

/** Keeps the tree, the panel and the sidebar right about whether a spec is there. */
export function watchMissingSpecs(
  activeSession: ActiveSession,
  tree: InterviewTree,
  omc: OmcWatcher,
  log: OutputLog,
): vscode.Disposable {
  const checking = new Debouncer(() => {
    tree.refresh();
    void log.guard(async () => activeSession.conductor?.checkSpec());
  });
  return vscode.Disposable.from(
    checking,
    onSpecAddedOrRemoved(omc, () => {
      checking.schedule();
    }),
  );
}
