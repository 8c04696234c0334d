import * as z from 'zod';
import { MAX_BYTES, MAX_ITEMS } from '../common/limits';
import { MAX_OPTIONS } from '../interview/question-schema';

// The descriptions are prompts: they are all that most agents will know of these tools.

const MAX_QUESTIONS = 20;
const id = z.string().max(200).describe('The id from an earlier result');

const question = z.object({
  text: z
    .string()
    .trim()
    .min(1)
    .max(1000)
    .describe('One question, which makes sense without your chat'),
  why: z.string().max(500).optional().describe('What depends on it, in a sentence'),
  options: z
    .array(z.string().trim().min(1).max(200))
    .max(MAX_OPTIONS)
    .optional()
    .describe('Concrete choices. The user can always type another'),
  multiple: z.boolean().optional().describe('Several options may be picked'),
  recommended: z.string().max(200).optional().describe('The option that adds least, word for word'),
});

const relayedAnswer = z.object({
  id: z.string().max(200),
  options: z
    .array(z.string().max(500))
    .max(MAX_OPTIONS)
    .optional()
    .describe('The labels that the user picked'),
  text: z.string().max(MAX_BYTES.answer).optional().describe('The user’s own words, unchanged'),
});

export const SERVER_INSTRUCTIONS =
  'Deep Interview puts your questions to the user in their editor, and remembers the answers. Use ask_user rather than guess a choice that they would see, and start_interview when they ask to be interviewed.';

export const TOOLS = {
  ask_user: {
    title: 'Ask the user',
    description:
      'Ask the user before you guess. Use it when your task leaves open a choice that they would see (placement, wording, order, what a click does), a public name (command, flag, route, field, file) or scope. Do not ask about internals, or about what the request, the spec or the code already says: a fully specified request needs no question. Read the code first, and send all your questions in one call. Then do what "next" in the result says.',
    inputSchema: z.object({
      questions: z
        .array(question)
        .min(1)
        .max(
          MAX_QUESTIONS,
          `Ask at most ${MAX_QUESTIONS} questions at once, the most important first`,
        ),
      spec: z
        .string()
        .max(1000)
        .optional()
        .describe(
          'The path of the spec that you are building, if there is one. The answers are added to it for you',
        ),
    }),
  },
  start_interview: {
    title: 'Start an interview',
    description:
      'Turn a vague idea into a spec. Use it when the user says "interview me", or wants an idea thought through before it is built. You are the interviewer: you read the code and propose questions, the user answers in their editor, and Deep Interview scores, decides when it is clear and writes the spec. Keep doing what "next" in each result says, until the status is "done" or "stopped".',
    inputSchema: z.object({
      idea: z
        .string()
        .max(MAX_BYTES.idea)
        .describe('The user’s idea in their own words, with nothing of yours added'),
      style: z
        .enum(['deep', 'grill'])
        .optional()
        .describe('deep, the default, asks one question at a time. grill asks whole rounds'),
    }),
  },
  submit: {
    title: 'Submit a reply or answers',
    description:
      'After the status "your-turn", send "reply": the JSON object that the task asks for. After "ask-in-chat", send "answers": what the user said in chat, never answers of your own. Gives the next status.',
    inputSchema: z.object({
      id,
      reply: z.union([z.looseObject({}), z.string()]).optional(),
      answers: z.array(relayedAnswer).max(MAX_ITEMS).optional(),
    }),
  },
  wait: {
    title: 'Wait for the user',
    description:
      'Wait up to 45 seconds for the user, after the status "waiting". People take minutes, so call it again for as long as the status stays "waiting".',
    inputSchema: z.object({ id }),
    annotations: { readOnlyHint: true },
  },
  find_decisions: {
    title: 'Find earlier decisions',
    description:
      'List what people decided in this project’s earlier specs: constraints, non-goals and answers, each with its spec. Look before you ask, and before you change behaviour that may have been chosen on purpose. A conflict seldom shares words with your task, so leave out "query" unless the list is cut short.',
    inputSchema: z.object({ query: z.string().max(500).optional() }),
    annotations: { readOnlyHint: true },
  },
} as const;
