import type { Action } from '../interview/actions';
import { ProblemError } from '../interview/problem';
import type { Procedure } from '../workflows/procedure';
import type { ProcedureScreen } from '../workflows/view/procedure-view';
import { choose } from './asking';
import type { Console } from './console';
import { STOP } from './dialogue';
import { roundWithPerson, roundWithProgram } from './rounds';

type Question = Extract<ProcedureScreen, { at: 'round' | 'prompt' }>;

async function ask(console: Console, screen: Question): Promise<Action> {
  if (screen.at === 'prompt') {
    const action = await choose(console, screen);
    return action === undefined ? STOP : { type: 'choose', action };
  }
  if (console.isJson) {
    return roundWithProgram(console, screen, {
      interview: null,
      ambiguity: null,
      scoredThrough: 0,
    });
  }
  return roundWithPerson(console, screen, {
    introduce: ({ title }) => {
      console.say(title, 'cyan');
    },
    commands: [],
    obey: () => Promise.resolve(undefined),
  });
}

/**
 * Follows a plan or a run to its end, putting its questions to the user. `report` prints what is
 * new in the detail. A failure is printed too.
 */
export async function follow<Detail>(
  procedure: Procedure<Detail>,
  console: Console,
  report: (detail: Detail) => void,
): Promise<'finished' | 'stopped' | 'failure'> {
  let doing = '';
  const print = (): void => {
    const { screen, notices, detail } = procedure.view();
    console.warnOnce(notices);
    report(detail);
    if (screen.at !== 'waiting' || screen.doing === doing || console.isJson) return;
    console.say(`${(doing = screen.doing)}…`, 'dim');
  };
  const stopPrinting = procedure.onChange(print);
  const release = console.onInterrupt(() => void procedure.close());
  try {
    for (;;) {
      const { screen } = procedure.view();
      if (screen.at === 'failure')
        console.error(`${screen.problem.cause} ${screen.problem.remedy}`);
      if (screen.at === 'waiting') await procedure.nextChange();
      else if (screen.at !== 'round' && screen.at !== 'prompt') return screen.at;
      else {
        try {
          await procedure.act(await ask(console, screen));
        } catch (error) {
          if (!(error instanceof ProblemError)) throw error;
          console.error(error.message);
        }
      }
    }
  } finally {
    release();
    stopPrinting();
    await procedure.close();
  }
}
