import type { Action } from '../../interview/actions';
import type { Procedure } from '../../workflows/procedure';
import type { Project } from '../../workflows/project';
import type { ProcedureView } from '../../workflows/view/procedure-view';

export type Detail = ProcedureView['detail'];

const PROGRESS_MS = 150;

/** A procedure of any kind, as the desk holds it. */
export interface Undertaking {
  project: Project;
  procedure: Pick<Procedure<Detail>, 'view' | 'act' | 'close' | 'onChange'>;
  /** What the editor must do before the procedure takes an action. */
  prepare?: (action: Action) => Promise<void>;
}

/** A procedure as the panel last drew it before a reload. Nothing runs until it is resumed. */
export function asLeft(
  project: Project,
  { screen, detail }: ProcedureView,
  resume: () => Promise<unknown>,
): Undertaking {
  const at = screen.at === 'finished' ? 'finished' : 'stopped';
  return {
    project,
    procedure: {
      view: () => ({ screen: { at }, notices: [], detail }),
      async act({ type }) {
        if (type === 'resume') await resume();
      },
      close: () => Promise.resolve(),
      onChange: () => () => undefined,
    },
  };
}

export function isUnderWay({ procedure }: Undertaking): boolean {
  const { at } = procedure.view().screen;
  return at !== 'stopped' && at !== 'finished';
}

function hasProcesses(detail: Detail): boolean {
  return detail.kind === 'run' && detail.activity !== 'unstuck';
}

/** True while an agent or a command may be at work, or waits for the user. */
export function isRunning(undertaking: Undertaking): boolean {
  const { screen, detail } = undertaking.procedure.view();
  return hasProcesses(detail) && isUnderWay(undertaking) && screen.at !== 'failure';
}

export function specOf(detail: Detail): string | undefined {
  return detail.kind === 'plan' ? detail.spec : (detail.subject ?? undefined);
}

/** Reports a new screen at once. An agent's activity arrives word by word, so it is gathered. */
export function follow(
  { procedure }: Undertaking,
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
export async function restart(undertaking: Undertaking, isWanted: () => boolean): Promise<void> {
  // Only the user's own Retry starts an agent again.
  if (!isUnderWay(undertaking) || hasProcesses(undertaking.procedure.view().detail)) return;
  await undertaking.procedure.close();
  if (isWanted()) await undertaking.procedure.act({ type: 'resume' });
}
