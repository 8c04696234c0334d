import type { UserAction } from '../interview/user-actions';
import type { Procedure } from '../workflows/procedure';
import type { ProcedureView } from '../workflows/view/procedure-view';
import type { TerminalConsole } from './terminal-console';
import type { ScreenAt } from './terminal-dialogue';
import { promptRoundAsText, promptRoundAsJson } from './round-prompt';
import { driveSession, type Presenter } from './session-driver';

async function askRound(console: TerminalConsole, screen: ScreenAt<'round'>): Promise<UserAction> {
  if (console.isJson) {
    return promptRoundAsJson(console, screen, {
      interview: null,
      ambiguity: null,
      scoredThrough: 0,
    });
  }
  return promptRoundAsText(console, screen, {
    introduce: ({ title }) => {
      console.say(title, 'cyan');
    },
    commands: [],
    handleCommand: () => Promise.resolve(undefined),
  });
}

/** Takes a plan or a run to its end, and gives its last view. `report` prints what is new in the detail. */
export function driveProcedure<Detail>(
  procedure: Procedure<Detail>,
  console: TerminalConsole,
  report: (detail: Detail) => void,
): Promise<ProcedureView<Detail>> {
  let doing = '';
  const presenter: Presenter<ProcedureView<Detail>> = {
    update({ screen, detail }) {
      report(detail);
      if (screen.at !== 'waiting' || screen.doing === doing || console.isJson) return;
      doing = screen.doing;
      console.say(`${doing}…`, 'dim');
    },
    ask({ screen }) {
      if (screen.at === 'round') return askRound(console, screen);
      throw new Error(`There is nothing to ask on the ${screen.at} screen.`);
    },
    recover({ problem }) {
      console.error(`${problem.cause} ${problem.remedy}`);
      return Promise.resolve(false);
    },
  };
  return driveSession(procedure, presenter, console);
}
