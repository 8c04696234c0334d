import type { Action } from '../interview/actions';
import { ProblemError, problemOf } from '../interview/problem';
import type { Screen } from '../interview/view';
import { nextChange, type Session } from '../workflows/session';
import type { ProcedureScreen } from '../workflows/view/procedure-view';
import { choose } from './asking';
import type { Console } from './console';
import { STOP, type ScreenAt } from './dialogue';

type AnyScreen = Screen | ProcedureScreen;

interface SessionView {
  screen: AnyScreen;
  notices: string[];
}

/** How one kind of session is shown in the terminal. */
export interface Presenter<View> {
  /** Prints what is new. It is called at every change, also while a question waits. */
  update(view: View): void;
  /** Puts a round or a review to the user. A reply that does not fit throws a `ProblemError`. */
  ask(view: View): Promise<Action>;
  /** Prints what the user needs to see before a prompt. */
  introducePrompt?(view: View): void;
  /** Shows a failure. True when the session has been set going again. */
  recover(failure: ScreenAt<'failure'>, view: View): Promise<boolean>;
}

async function nextAction<View extends SessionView>(
  view: View,
  presenter: Presenter<View>,
  console: Console,
): Promise<Action> {
  const { screen } = view;
  if (screen.at !== 'prompt') return presenter.ask(view);
  presenter.introducePrompt?.(view);
  const action = await choose(console, screen);
  return action === undefined ? STOP : { type: 'choose', action };
}

async function runToEnd<View extends SessionView>(
  session: Session<View>,
  presenter: Presenter<View>,
  console: Console,
): Promise<View> {
  for (;;) {
    const view = session.view();
    const { screen } = view;
    console.warnOnce(view.notices);
    presenter.update(view);
    if (screen.at === 'done' || screen.at === 'finished' || screen.at === 'stopped') return view;
    if (screen.at === 'waiting') {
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
  console: Console,
): Promise<View> {
  const stopUpdating = session.onChange(() => {
    presenter.update(session.view());
  });
  const release = console.onInterrupt(() => {
    session.act(STOP).catch((error: unknown) => {
      console.warn(problemOf(error).cause);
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
