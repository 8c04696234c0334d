import type { Session } from '../../workflows/session';
import type { ProcedureView } from '../../workflows/view/procedure-view';

export type ProcedureDetail = ProcedureView['detail'];

const PROGRESS_MS = 150;

/** A plan or a run of any kind. */
export type ProcedureSession = Session<ProcedureView>;

export function isInProgress(procedure: ProcedureSession): boolean {
  const { at } = procedure.view().screen;
  return at !== 'stopped' && at !== 'finished';
}

function hasProcesses(detail: ProcedureDetail): boolean {
  return detail.kind === 'run' && detail.activity !== 'unstuck';
}

/** True while an agent or a command may be at work, or waits for the user. */
export function isRunning(procedure: ProcedureSession): boolean {
  const { screen, detail } = procedure.view();
  return hasProcesses(detail) && isInProgress(procedure) && screen.at !== 'failure';
}

export function procedureSpecPath(detail: ProcedureDetail): string | undefined {
  return detail.kind === 'plan' ? detail.spec : (detail.subject ?? undefined);
}

/** Reports a new screen at once. An agent's activity arrives word by word, so it is gathered. */
export function watchProcedure(
  procedure: ProcedureSession,
  onScreen: () => void,
  onProgress: () => void,
): void {
  let { screen } = procedure.view();
  let timer: NodeJS.Timeout | undefined;
  procedure.onChange(() => {
    const before = screen;
    screen = procedure.view().screen;
    if (screen !== before) {
      onScreen();
      return;
    }
    timer ??= setTimeout(() => {
      timer = undefined;
      onProgress();
    }, PROGRESS_MS);
  });
}

/** Goes on from the last checkpoint, so that no further call reaches the earlier model. */
export async function restartProcedure(procedure: ProcedureSession): Promise<void> {
  // Only the user's own Retry starts an agent again.
  if (!isInProgress(procedure) || hasProcesses(procedure.view().detail)) return;
  await procedure.act({ type: 'stop' });
  procedure.retry();
}
