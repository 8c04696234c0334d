import type { UserAction } from '../interview/user-actions';
import { ProblemError, toProblem } from '../common/problem-error';
import type { Screen } from '../interview/view-schema';
import { nextChange, type Session } from '../workflows/session';
import type { ProcedureScreen } from '../workflows/view/procedure-view';
import { promptChoice } from './choice-prompt';
import type { TerminalConsole } from './terminal-console';
import { STOP_ACTION, type ScreenAt } from './terminal-dialogue';

type AnyScreen = Screen | ProcedureScreen;

interface SessionView {
  screen: AnyScreen;
  notices: string[];
}

/** How one kind of session is shown in the terminal. */
export interface Presenter<View> {
  /** Prints what is new. It is called at every change, also while a question waits. */
  update(view: View): void;
  /** True while something is on its way that the user should see before being asked. */
  isBusy?(view: View): boolean;
  /** Puts a round or a review to the user. A reply that does not fit throws a `ProblemError`. */
  ask(view: View): Promise<UserAction>;
  /** Prints what the user needs to see before a prompt. */
  introducePrompt?(view: View): void;
  /** Shows a failure. True when the session has been set going again. */
  recover(failure: ScreenAt<'failure'>, view: View): Promise<boolean>;
}

async function nextAction<View extends SessionView>(
  view: View,
  presenter: Presenter<View>,
  console: TerminalConsole,
): Promise<UserAction> {
  const { screen } = view;
  if (screen.at !== 'prompt') return presenter.ask(view);
  presenter.introducePrompt?.(view);
  const action = await promptChoice(console, screen);
  return action === undefined ? STOP_ACTION : { type: 'choose', action };
}

async function runToEnd<View extends SessionView>(
  session: Session<View>,
  presenter: Presenter<View>,
  console: TerminalConsole,
): Promise<View> {
  for (;;) {
    const view = session.view();
    const { screen } = view;
    console.warnOnce(view.notices);
    presenter.update(view);
    if (screen.at === 'done' || screen.at === 'finished' || screen.at === 'stopped') return view;
    if (screen.at === 'waiting' || (screen.at !== 'failure' && presenter.isBusy?.(view))) {
      await nextChange(session);
    } else if (screen.at === 'failure') {
      if (!(await presenter.recover(screen, view))) return view;
    } else {
      try {
        await session.act(await nextAction(view, presenter, console));
      } catch (error) {
        if (!(error instanceof ProblemError) || console.isExhausted) throw error;
        console.error(error.message);
      }
    }
  }
}

/** Takes a session to its end, closes it and gives its last view. Ctrl+C stops it for resuming. */
export async function driveSession<View extends SessionView>(
  session: Session<View>,
  presenter: Presenter<View>,
  console: TerminalConsole,
): Promise<View> {
  const stopUpdating = session.onChange(() => {
    presenter.update(session.view());
  });
  const release = console.onInterrupt(() => {
    session.act(STOP_ACTION).catch((error: unknown) => {
      console.warn(toProblem(error).cause);
    });
  });
  try {
    return await runToEnd(session, presenter, console);
  } finally {
    release();
    stopUpdating();
    await session.close();
  }
}
