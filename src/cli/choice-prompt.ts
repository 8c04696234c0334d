import * as z from 'zod';
import type { ChoicePrompt } from '../interview/user-prompter';
import { ProblemError } from '../common/problem-error';
import type { TerminalConsole } from './terminal-console';
import { parseJsonReply } from './json-replies';

async function promptChoiceAsJson<Id extends string>(
  console: TerminalConsole,
  choice: ChoicePrompt<Id>,
): Promise<Id | undefined> {
  const actions = choice.actions.map(({ id }) => id);
  console.json({
    type: 'prompt',
    text: [choice.title, choice.text, ...choice.points].join('\n'),
    actions,
    diff: choice.diff,
  });
  const line = await console.readLine();
  if (line === undefined) return undefined;
  const schema = z.object({ action: z.enum([...actions, 'stop']) });
  const { action } = parseJsonReply(line, schema, `{"action":"${actions[0] ?? 'stop'}"}`);
  return actions.find((id) => id === action);
}

async function promptChoiceAsText<Id extends string>(
  console: TerminalConsole,
  { actions }: ChoicePrompt<Id>,
): Promise<Id | undefined> {
  const line = (await console.readTyped())?.trim();
  if (line === undefined || line === '/stop') return undefined;
  const action =
    actions[Number(line) - 1] ??
    actions.find(({ label }) => label.toLowerCase() === line.toLowerCase());
  if (action) return action.id;
  throw new ProblemError(
    'invalid-answer',
    'That is not one of the choices.',
    `Type 1 to ${actions.length}, or /stop.`,
  );
}

/** Asks until the reply is valid. Undefined when the user stops or the input ends. */
export async function promptChoice<Id extends string>(
  console: TerminalConsole,
  choice: ChoicePrompt<Id>,
): Promise<Id | undefined> {
  if (!console.isJson) {
    console.say();
    if (choice.diff) console.say(choice.diff);
    console.say(choice.title, 'bold');
    console.say([choice.text, ...choice.points.map((point) => `  · ${point}`)].join('\n'));
    for (const [index, { label }] of choice.actions.entries())
      console.say(`  ${index + 1}. ${label}`);
  }
  for (;;) {
    try {
      return await (console.isJson
        ? promptChoiceAsJson(console, choice)
        : promptChoiceAsText(console, choice));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      console.error(error.message);
    }
  }
}
