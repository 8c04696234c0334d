import type { UserAction } from '../interview/user-actions';
import type { InterviewView } from '../interview/view-schema';
import type { TerminalConsole } from './terminal-console';
import { STOP_ACTION, type TerminalDialogue, type ScreenAt } from './terminal-dialogue';
import { parseJsonReply, reviewReplySchema } from './json-replies';
import { questionAsJson, promptRoundAsJson } from './round-prompt';

/** One object a line, each way. */
export class JsonDialogue implements TerminalDialogue {
  constructor(private readonly console: TerminalConsole) {}

  round(
    screen: ScreenAt<'round'>,
    { id, clarity, canFinish, quick }: InterviewView,
  ): Promise<UserAction> {
    const { ambiguity, scoredThrough } = clarity;
    const facts = quick && { mode: quick.mode, facts: quick.facts, note: quick.note };
    return promptRoundAsJson(this.console, screen, {
      interview: id,
      ambiguity,
      scoredThrough,
      canFinish,
      ...facts,
    });
  }

  async review(screen: ScreenAt<'review'>, view: InterviewView): Promise<UserAction> {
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
    if (line === undefined) return STOP_ACTION;
    const reply = parseJsonReply(line, reviewReplySchema, '{"action":"confirm"}');
    if (reply.action === 'stop') return STOP_ACTION;
    return {
      type: reply.action === 'confirm' ? 'confirm' : 'ask-more',
      answers: reply.answers ?? [],
      goal: reply.goal ?? null,
      criteria: reply.criteria ?? null,
    };
  }

  printUpdates(): void {
    // Each message carries all that a program needs.
  }

  failure({ problem }: ScreenAt<'failure'>): Promise<'give-up'> {
    this.console.error(`${problem.cause} ${problem.remedy}`);
    return Promise.resolve('give-up');
  }

  waiting(): void {
    // JSON output has no progress messages.
  }

  end(screen: ScreenAt<'done' | 'stopped'>, view: InterviewView): void {
    const { spec, status, ending } =
      screen.at === 'done' ? screen : { spec: null, status: null, ending: 'stopped' };
    const ambiguity = view.clarity.history.length > 0 ? view.clarity.ambiguity : null;
    const more = { interview: view.id, usage: view.usage };
    this.console.json({ type: 'done', spec, status, ending, ambiguity, ...more });
  }
}
