import type { Action } from '../interview/actions';
import type { InterviewView } from '../interview/view';
import type { Console } from './console';
import { STOP, type Dialogue, type ScreenAt } from './dialogue';
import { parseReply, reviewReplySchema } from './json-replies';
import { questionAsJson, roundWithProgram } from './rounds';

/** One object a line, each way. */
export class JsonDialogue implements Dialogue {
  constructor(private readonly console: Console) {}

  round(
    screen: ScreenAt<'round'>,
    { id, clarity, canFinish, quick }: InterviewView,
  ): Promise<Action> {
    const { ambiguity, scoredThrough } = clarity;
    const facts = quick && { mode: quick.mode, facts: quick.facts, note: quick.note };
    return roundWithProgram(this.console, screen, {
      interview: id,
      ambiguity,
      scoredThrough,
      canFinish,
      ...facts,
    });
  }

  async review(screen: ScreenAt<'review'>, view: InterviewView): Promise<Action> {
    this.console.json({
      type: 'review',
      interview: view.id,
      goal: screen.goal,
      criteria: screen.criteria.map(({ text }) => text),
      open: screen.open.map(questionAsJson),
      inferred: screen.inferred.map(({ id, title, decision, source }) => ({
        id,
        title,
        decision,
        source,
      })),
      holds: view.clarity.holds,
    });
    const line = await this.console.readLine();
    if (line === undefined) return STOP;
    const reply = parseReply(line, reviewReplySchema, '{"action":"confirm"}');
    if (reply.action === 'stop') return STOP;
    return {
      type: reply.action === 'confirm' ? 'confirm' : 'ask-more',
      answers: reply.answers ?? [],
      goal: reply.goal ?? null,
      criteria: reply.criteria ?? null,
    };
  }

  catchUp(): void {
    // Each message carries all that a program needs.
  }

  failure({ problem }: ScreenAt<'failure'>): Promise<'give-up'> {
    this.console.error(`${problem.cause} ${problem.remedy}`);
    return Promise.resolve('give-up');
  }

  waiting(): void {
    // A program needs no reassurance.
  }

  end(screen: ScreenAt<'done' | 'stopped'>, view: InterviewView): void {
    const { spec, status, ending } =
      screen.at === 'done' ? screen : { spec: null, status: null, ending: 'stopped' };
    const ambiguity = view.clarity.history.length > 0 ? view.clarity.ambiguity : null;
    const more = { interview: view.id, usage: view.usage };
    this.console.json({ type: 'done', spec, status, ending, ambiguity, ...more });
  }
}
