import type * as vscode from 'vscode';
import type { Conductor } from '../workflows/interviews/conductor';
import { pendingSpecChange } from '../workflows/interviews/next-spec-text';
import type { ActiveSession } from './active-session';
import type { DocumentOpener } from './document-opener';
import type { HandoffController } from './handoff/handoff-controller';
import { offerFindingEdit } from './lint/lint-quick-fix';
import type { OutputLog } from './output-log';

type SpecPhase = 'other' | 'replacing' | 'done';

function getSpecPhase({ interview: { stage } }: Conductor): SpecPhase {
  if (stage.at === 'prompt' && ['replace-spec', 'apply-changes'].includes(stage.kind))
    return 'replacing';
  return stage.at === 'done' ? 'done' : 'other';
}

/**
 * Shows the difference before a spec is replaced. Once written, it is opened and may be handed
 * off. The answer to a lint finding is offered as an edit.
 */
export function watchSpecWritten(
  activeSession: ActiveSession,
  documents: DocumentOpener,
  handoffs: HandoffController,
  log: OutputLog,
): vscode.Disposable {
  let last: { conductor: Conductor; moment: SpecPhase } | undefined;
  return activeSession.onDidChange(() => {
    const { conductor } = activeSession;
    const before = last;
    last = conductor && { conductor, moment: getSpecPhase(conductor) };
    if (!last || !conductor) return;
    const { project, interview } = conductor;
    const isSame = before?.conductor === conductor;
    if (isSame && before.moment === last.moment) return;
    const path = interview.spec?.path ?? interview.source?.path;
    if (!path) {
      if (isSame) void log.guard(() => offerFindingEdit(interview));
    } else if (last.moment === 'replacing') {
      void log.guard(() =>
        documents.compare(project, path, pendingSpecChange(interview)?.text ?? '', 'Spec'),
      );
    } else if (last.moment === 'done' && isSame) {
      const isOwn = activeSession.confirmedHere.delete(conductor);
      void log.guard(async () => {
        await documents.showWritten(project, path);
        if (isOwn) await handoffs.proceedIfAutomatic({ project, path });
      });
    }
  });
}
