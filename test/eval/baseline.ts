import * as z from 'zod';
import { answerText, optionSchema } from '../../src/interview/question-schema';
import { estimatePromptTokens, estimateTokens } from '../../src/models/estimate-tokens';
import type { ChatMessage, Model } from '../../src/models/model-port';
import { askStructured } from '../../src/models/structured-reply';
import type { Workspace } from '../../src/workspace/workspace-reader';
import { PlainReader, READ_LIMITS, readRequestSchema, type ReadRequest } from './plain-reader';
import type { Posed, Turn } from './result';
import type { SimulatedUser } from './user';

const MAX_QUESTIONS = 20;
/** For the interview, and as many again for the plan. */
const MAX_READING_STEPS = 8;
const MAX_REQUESTS = 10;
/** Of the context. The rest is kept for the conversation and the reply. */
const READING_SHARE = 0.6;

const INSTRUCTIONS = `Interview the user about their idea, one question at a time, then write a spec in Markdown that a coding agent can build from. Ask at most ${MAX_QUESTIONS} questions, with options where they help. Read the repository whenever that helps.
Reply with JSON only, in one of these forms:
{"requests":[{"tool":"read","path":"src/a.js","line":1},{"tool":"search","text":"plain text","path":"src"},{"tool":"list","path":"src"}]} to read: up to ${MAX_REQUESTS} requests at once, ${MAX_READING_STEPS} times in all. A read gives ${READ_LIMITS.lines} lines.
{"question":{"text":"…","options":[{"label":"…","consequence":"…"}],"multiple":false}} to ask. Whatever you want to tell the user goes in "text" too.
{"spec":"…"} to end.`;

const LAST_CALL = '\n\nThat was the last question. Write the spec.';

const PLAN_CALL = `Now plan the work. You may read ${MAX_READING_STEPS} more times. End with {"plan":"the steps, in Markdown","files":["the path of each file to change or add"]}.`;

const requests = z.array(readRequestSchema).default([]);
const questionSchema = z.object({
  text: z.string(),
  options: z.array(optionSchema).default([]),
  multiple: z.boolean().default(false),
});
const interviewSchema = z.object({
  requests,
  question: questionSchema.nullable().default(null),
  spec: z.string().nullable().default(null),
});
const planSchema = z.object({
  requests,
  plan: z.string().nullable().default(null),
  files: z.array(z.string()).default([]),
});

interface Task<Reply> {
  name: string;
  schema: z.ZodType<Reply>;
  isDone: (reply: Reply) => boolean;
  /** What to tell a model whose reply does not finish the task. */
  demand: string;
}

/** A plain chat with the same model, which can read the repository and offer options. */
export class BaselineChat {
  private readonly messages: ChatMessage[] = [{ role: 'system', content: INSTRUCTIONS }];
  private stepsLeft = MAX_READING_STEPS;
  private asked = 0;

  private constructor(private readonly reader: PlainReader) {}

  static async start(idea: string, workspace: Workspace): Promise<BaselineChat> {
    const chat = new BaselineChat(new PlainReader(workspace));
    const overview = await chat.reader.overview();
    chat.say(overview ? `${idea}\n\nMy workspace:\n${overview}` : idea);
    return chat;
  }

  /** The next question, or the text of the spec. */
  async next(model: Model): Promise<Posed | string> {
    const mayAsk = this.asked < MAX_QUESTIONS;
    const { question, spec } = await this.work(model, {
      name: 'baseline',
      schema: interviewSchema,
      isDone: (reply) => Boolean(reply.spec || (mayAsk && reply.question)),
      demand: mayAsk ? 'Ask, or write the spec.' : 'Write the spec.',
    });
    if (spec || !question) return spec ?? '';
    this.asked++;
    return {
      ...question,
      id: null,
      canDelegate: true,
      challenge: null,
      ambiguity: null,
      aside: '',
    };
  }

  answer({ picked, typed }: Pick<Turn, 'picked' | 'typed'>): void {
    const said = answerText({ itemId: '', action: 'answer', options: picked, text: typed });
    const text = said || 'No preference, you decide.';
    this.say(this.asked < MAX_QUESTIONS ? text : text + LAST_CALL);
  }

  async interview(model: Model, user: SimulatedUser): Promise<string> {
    for (;;) {
      const next = await this.next(model);
      if (typeof next === 'string') return next;
      this.answer(await user.answer(next));
    }
  }

  async plan(model: Model): Promise<{ text: string; files: string[] }> {
    this.stepsLeft = MAX_READING_STEPS;
    this.say(PLAN_CALL);
    const { plan, files } = await this.work(model, {
      name: 'baseline_plan',
      schema: planSchema,
      isDone: (reply) => Boolean(reply.plan),
      demand: 'Write the plan.',
    });
    return { text: plan ?? '', files };
  }

  private say(content: string): void {
    this.messages.push({ role: 'user', content });
  }

  /** Serves the model's requests until it finishes the task. */
  private async work<Reply extends { requests: ReadRequest[] }>(
    model: Model,
    { name, schema, isDone, demand }: Task<Reply>,
  ): Promise<Reply> {
    const { signal } = new AbortController();
    const isUsable = (reply: Reply): boolean =>
      isDone(reply) || (this.stepsLeft > 0 && reply.requests.length > 0);
    for (;;) {
      const reply = await askStructured(model, {
        ...{ name, schema, signal, messages: this.messages },
        validate: (each) => (isUsable(each) ? [] : [demand]),
      });
      if (!isUsable(reply)) throw new Error(`The baseline would not do as told: ${demand}`);
      this.messages.push({ role: 'assistant', content: JSON.stringify(reply) });
      if (isDone(reply)) return reply;
      this.say(await this.read(model, reply.requests));
    }
  }

  private async read(model: Model, asked: ReadRequest[]): Promise<string> {
    let room = model.contextTokens * READING_SHARE - estimatePromptTokens(this.messages);
    const parts: string[] = [];
    for (const request of asked.slice(0, MAX_REQUESTS)) {
      const found = await this.reader.serve(request);
      const fits = estimateTokens(found) <= room;
      if (fits) room -= estimateTokens(found);
      parts.push(`--- ${JSON.stringify(request)}\n${fits ? found : 'Left out for lack of room.'}`);
    }
    if (asked.length > MAX_REQUESTS) parts.push(`Only the first ${MAX_REQUESTS} were served.`);
    return [...parts, `Reading steps left: ${--this.stepsLeft}.`].join('\n\n');
  }
}
