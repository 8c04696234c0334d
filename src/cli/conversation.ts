import type { Action } from '../interview/actions';
import { ProblemError } from '../interview/problem';
import type { InterviewView } from '../interview/view';
import type { Conductor } from '../workflows/interviews/conductor';
import { choose } from './asking';
import type { Console } from './console';
import { STOP, type Dialogue, type ScreenAt } from './dialogue';
import { JsonDialogue } from './json-dialogue';
import type { TerminalFrontEnd } from './options';
import { PersonDialogue } from './person-dialogue';

async function ask(
  console: Console,
  dialogue: Dialogue,
  screen: ScreenAt<'round' | 'review' | 'prompt'>,
  view: InterviewView,
): Promise<Action> {
  dialogue.catchUp(view);
  if (screen.at === 'round') return dialogue.round(screen, view);
  if (screen.at === 'review') return dialogue.review(screen, view);
  const action = await choose(console, screen);
  return action === undefined ? STOP : { type: 'choose', action };
}

async function hold(
  conductor: Conductor,
  frontEnd: TerminalFrontEnd,
  console: Console,
): Promise<number> {
  const dialogue: Dialogue = console.isJson
    ? new JsonDialogue(console)
    : new PersonDialogue(console, conductor);
  for (;;) {
    const view = conductor.view();
    const { screen } = view;
    console.warnOnce(view.notices);
    if (screen.at === 'done' || screen.at === 'stopped') {
      dialogue.end(screen, view);
      return 0;
    }
    if (screen.at === 'waiting') {
      dialogue.waiting(screen.doing);
      await conductor.nextChange();
    } else if (screen.at === 'failure') {
      const isUnattended = view.answering === 'nobody';
      if (isUnattended) console.error(`${screen.problem.cause} ${screen.problem.remedy}`);
      const choice = isUnattended ? 'give-up' : await dialogue.failure(screen);
      if (choice === 'give-up') {
        console.warn(`Your answers are kept. Go on with: deep-interview resume ${view.id}`);
        return 1;
      }
      if (choice === 'builtin') frontEnd.useBuiltin();
      await conductor.switchInterviewer();
    } else {
      try {
        await conductor.act(await ask(console, dialogue, screen, view));
      } catch (error) {
        if (!(error instanceof ProblemError) || console.isExhausted) throw error;
        console.error(error.message);
      }
    }
  }
}

/** Holds an interview to its end, and gives the exit code. Ctrl+C stops it for resuming. */
export async function converse(
  conductor: Conductor,
  frontEnd: TerminalFrontEnd,
  console: Console,
): Promise<number> {
  const release = console.onInterrupt(() => void conductor.act(STOP).catch(frontEnd.log));
  try {
    return await hold(conductor, frontEnd, console);
  } finally {
    release();
    await conductor.close();
  }
}
