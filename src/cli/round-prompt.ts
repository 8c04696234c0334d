import type { UserAction } from '../interview/user-actions';
import { isAnswered, type Answer } from '../interview/question-schema';
import type { QuestionView } from '../interview/view-schema';
import type { TerminalConsole } from './terminal-console';
import { STOP_ACTION, type ScreenAt } from './terminal-dialogue';
import { parseJsonReply, roundReplySchema } from './json-replies';
import { printQuestion } from './print-interview';
import { answerHint, describeDraft, validateTypedAnswer, parseTypedAnswer } from './typed-answers';

export function questionAsJson(question: QuestionView): object {
  const { id, text, recommended, multiple, title, why, targeting, challenge, citations } = question;
  return {
    ...{ id, text, options: question.options.map(({ label }) => label), recommended, multiple },
    ...{ title, why, targeting, challenge, citations },
    consequences: question.options.map(({ consequence }) => consequence),
    required: question.required,
    canDelegate: question.canDelegate,
  };
}

/** `fields` are the rest of the message: the interview's id, its ambiguity and so on. */
export async function promptRoundAsJson(
  console: TerminalConsole,
  { number, questions }: ScreenAt<'round'>,
  fields: object,
): Promise<UserAction> {
  console.json({
    type: 'round',
    round: number,
    ...fields,
    questions: questions.map(questionAsJson),
  });
  const line = await console.readLine();
  if (line === undefined) return STOP_ACTION;
  const example = `{"answers":[{"id":"${questions[0]?.id ?? ''}","text":"…"}]}`;
  const { action, text, answers = [] } = parseJsonReply(line, roundReplySchema, example);
  const itemId = questions.length === 1 ? (questions[0]?.id ?? null) : null;
  if (action === 'ask') return { type: 'ask', text: text ?? '', itemId };
  return action ? { type: action } : { type: 'answer', round: number, answers };
}

function acceptRecommended({ id, recommended }: QuestionView): Answer[] {
  return recommended === null
    ? []
    : [{ itemId: id, action: 'answer', options: [recommended], text: '' }];
}

interface RoundPromptOptions {
  /** Keeps the answers of a long round as they come, and gives them back after a stop. */
  unsent?: { answers: Answer[]; save: (answers: Answer[]) => Promise<void> };
  introduce: (question: QuestionView) => void;
  /** What `/back` asks again at the first question of a round. */
  previous?: QuestionView | null;
  /** The commands on offer besides answering and stopping. */
  commands: string[];
  /** An action ends the round, and `again` reads another line. Undefined means no command. */
  handleCommand: (
    line: string,
    question: QuestionView,
  ) => Promise<UserAction | 'again' | undefined>;
}

/** An answer, `all` to accept every recommendation from here on, `back`, or an action that ends the round. */
async function promptQuestion(
  console: TerminalConsole,
  question: QuestionView,
  options: RoundPromptOptions,
): Promise<Answer | UserAction | 'all' | 'back'> {
  console.say();
  options.introduce(question);
  printQuestion(console, question);
  console.say(answerHint(question, options.commands), 'dim');
  const draft = options.unsent?.answers.find(
    (answer) => answer.itemId === question.id && isAnswered(answer),
  );
  if (draft) console.say(`Enter sends what you had: ${describeDraft(draft)}`, 'yellow');
  for (;;) {
    const line = await console.readTyped();
    if (line === undefined || line.trim() === '/stop') return STOP_ACTION;
    if (draft && line.trim() === '') return draft;
    if (line.trim() === '/all') return 'all';
    if (line.trim() === '/back') return 'back';
    const command = await options.handleCommand(line.trim(), question);
    if (command === 'again') continue;
    if (command) return command;
    const objection = validateTypedAnswer(question, line);
    if (objection === undefined) return parseTypedAnswer(question, line);
    console.warn(objection);
  }
}

/** Asks the last question of the round before. Undefined leaves its answer as it was. */
async function promptChange(
  console: TerminalConsole,
  { previous }: RoundPromptOptions,
): Promise<UserAction | undefined> {
  if (!previous) {
    console.warn('There is no earlier answer to go back to.');
    return undefined;
  }
  const reply = await promptQuestion(console, previous, {
    introduce: () => console.say('Changing your last answer. /back leaves it as it was.', 'cyan'),
    commands: [],
    handleCommand: () => Promise.resolve(undefined),
  });
  if (typeof reply === 'string') return undefined;
  return 'type' in reply ? reply : { type: 'change', answer: reply };
}

export async function promptRoundAsText(
  console: TerminalConsole,
  { number, questions }: ScreenAt<'round'>,
  options: RoundPromptOptions,
): Promise<UserAction> {
  const commands = questions.length > 1 ? [...options.commands, '/all'] : options.commands;
  // The last question is always asked again, so that a round is never sent without the user seeing
  // it.
  const isKept = ({ itemId }: Answer): boolean =>
    questions.slice(0, -1).some(({ id }) => id === itemId);
  const answers = (options.unsent?.answers ?? []).filter(
    (answer) => isKept(answer) && isAnswered(answer),
  );
  const isOpen = ({ id }: QuestionView): boolean => !answers.some(({ itemId }) => itemId === id);
  for (let next = questions.find(isOpen); next; next = questions.find(isOpen)) {
    const reply = await promptQuestion(console, next, { ...options, commands });
    if (reply === 'all') answers.push(...questions.filter(isOpen).flatMap(acceptRecommended));
    else if (reply === 'back') {
      const change = answers.pop() ? undefined : await promptChange(console, options);
      if (change) return change;
    } else if ('type' in reply) return reply;
    else answers.push(reply);
    if (questions.some(isOpen)) await options.unsent?.save([...answers]);
  }
  return { type: 'answer', round: number, answers };
}
