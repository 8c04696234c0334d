import type { InterviewerReply } from '../interview/replies/reply-state';
import type { UserAction } from '../interview/user-actions';
import type { InterviewView } from '../interview/view-schema';
import type { Conductor } from '../workflows/interviews/conductor';
import { parseJsonReply, reviewReplySchema } from './json-replies';
import { promptRoundAsJson, questionAsJson } from './round-prompt';
import type { TerminalConsole } from './terminal-console';
import { type ScreenAt, STOP_ACTION, type TerminalDialogue } from './terminal-dialogue';

/** One object a line, each way. */
export class JsonDialogue implements TerminalDialogue {
  private readonly findings: object[] = [];

  constructor(
    private readonly console: TerminalConsole,
    private readonly conductor: Conductor,
  ) {}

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
      findings: this.findings.splice(0),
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
      findings: this.findings.splice(0),
    });
    const line = await this.console.readLine();
    if (line === undefined) return STOP_ACTION;
    const reply = parseJsonReply(line, reviewReplySchema, '{"action":"confirm"}');
    if (reply.action === 'ask') return { type: 'ask', text: reply.text ?? '', itemId: null };
    const { answers, goal = null, criteria = null } = reply;
    const edits = { answers: answers ?? [], goal, criteria };
    if (reply.action !== 'stop')
      return { type: reply.action === 'confirm' ? 'confirm' : 'ask-more', ...edits };
    if ((answers ?? goal ?? criteria) !== null)
      await this.conductor.act({ type: 'save-review', ...edits });
    return STOP_ACTION;
  }

  printUpdates(): void {
    // Each message carries all that a program needs.
  }

  /** A finding was not asked for, so it goes into the next message, where no program trips on it. */
  reply({ question, text, citations }: InterviewerReply): void {
    if (question === '') this.findings.push({ text, citations });
    else this.console.json({ type: 'reply', text, citations });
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
    const more = {
      interview: view.id,
      usage: view.usage,
      ...(view.isSpecMissing && { specMissing: true }),
    };
    this.console.json({ type: 'done', spec, status, ending, ambiguity, ...more });
  }
}
