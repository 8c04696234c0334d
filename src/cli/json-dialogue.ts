import * as z from 'zod';
import type { Action } from '../interview/actions';
import type { InterviewView, QuestionView } from '../interview/view';
import type { Console } from './console';
import { STOP, type Dialogue, type ScreenAt } from './dialogue';
import { parseReply, reviewReplySchema, roundReplySchema } from './json-replies';

function questionOf(question: QuestionView): object {
  const { id, text, recommended, multiple, title, why, targeting, challenge, citations } = question;
  return {
    ...{ id, text, options: question.options.map(({ label }) => label), recommended, multiple },
    ...{ title, why, targeting, challenge, citations },
    consequences: question.options.map(({ consequence }) => consequence),
    required: question.required,
    canDelegate: question.canDelegate,
  };
}

/** One object a line, each way. */
export class JsonDialogue implements Dialogue {
  constructor(private readonly console: Console) {}

  async round({ number, questions }: ScreenAt<'round'>, view: InterviewView): Promise<Action> {
    const { ambiguity, scoredThrough } = view.clarity;
    const line = await this.ask({
      ...{ type: 'round', interview: view.id, round: number, ambiguity, scoredThrough },
      questions: questions.map(questionOf),
      canFinish: view.canFinish,
      ...(view.quick && { mode: view.quick.mode, facts: view.quick.facts, note: view.quick.note }),
    });
    if (line === undefined) return STOP;
    const example = `{"answers":[{"id":"${questions[0]?.id ?? ''}","text":"…"}]}`;
    const { action, answers = [] } = parseReply(line, roundReplySchema, example);
    return action ? { type: action } : { type: 'answer', round: number, answers };
  }

  async review(screen: ScreenAt<'review'>, view: InterviewView): Promise<Action> {
    const line = await this.ask({
      type: 'review',
      interview: view.id,
      goal: screen.goal,
      criteria: screen.criteria.map(({ text }) => text),
      open: screen.open.map(questionOf),
      inferred: screen.inferred.map(({ id, title, decision, source }) => ({
        id,
        title,
        decision,
        source,
      })),
      holds: view.clarity.holds,
    });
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

  async prompt({ title, text, points, actions }: ScreenAt<'prompt'>): Promise<Action> {
    const ids = actions.map(({ id }) => id);
    const action = await askToChoose(this.console, [title, text, ...points].join('\n'), ids);
    return action === 'stop' ? STOP : { type: 'choose', action };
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

  private ask(message: object): Promise<string | undefined> {
    this.console.json(message);
    return this.console.readLine();
  }
}

async function askToChoose<Id extends string>(
  console: Console,
  text: string,
  actions: Id[],
): Promise<Id | 'stop'> {
  console.json({ type: 'prompt', text, actions });
  const line = await console.readLine();
  if (line === undefined) return 'stop';
  const schema = z.object({ action: z.literal<(Id | 'stop')[]>([...actions, 'stop']) });
  return parseReply(line, schema, `{"action":"${actions[0] ?? 'stop'}"}`).action;
}
