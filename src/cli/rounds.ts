import type { Action } from '../interview/actions';
import { wordsOf, type Answer } from '../interview/question';
import type { QuestionView } from '../interview/view';
import type { Console } from './console';
import { STOP, type ScreenAt } from './dialogue';
import { parseReply, roundReplySchema } from './json-replies';
import { printQuestion } from './printing';
import { answerHint, objectionTo, readAnswer } from './typed-answers';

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
export async function roundWithProgram(
  console: Console,
  { number, questions }: ScreenAt<'round'>,
  fields: object,
): Promise<Action> {
  console.json({
    type: 'round',
    round: number,
    ...fields,
    questions: questions.map(questionAsJson),
  });
  const line = await console.readLine();
  if (line === undefined) return STOP;
  const example = `{"answers":[{"id":"${questions[0]?.id ?? ''}","text":"…"}]}`;
  const { action, answers = [] } = parseReply(line, roundReplySchema, example);
  return action ? { type: action } : { type: 'answer', round: number, answers };
}

function accepting({ id, recommended }: QuestionView): Answer[] {
  return recommended === null
    ? []
    : [{ itemId: id, action: 'answer', options: [recommended], text: '' }];
}

function isGiven(answer: Answer): boolean {
  return answer.action !== 'answer' || wordsOf(answer) !== '';
}

interface Setting {
  /** Keeps the answers of a long round as they come, and gives them back after a stop. */
  unsent?: { answers: Answer[]; save: (answers: Answer[]) => Promise<void> };
  introduce: (question: QuestionView) => void;
  /** The commands on offer besides answering and stopping. */
  commands: string[];
  /** An action ends the round, and `again` reads another line. Undefined means no command. */
  obey: (line: string, question: QuestionView) => Promise<Action | 'again' | undefined>;
}

/** An answer, `all` to accept every recommendation from here on, or an action that ends the round. */
async function askPerson(
  console: Console,
  question: QuestionView,
  setting: Setting,
): Promise<Answer | Action | 'all'> {
  console.say();
  setting.introduce(question);
  printQuestion(console, question);
  console.say(answerHint(question, setting.commands), 'dim');
  for (;;) {
    const line = await console.readLine('> ');
    if (line === undefined || line.trim() === '/stop') return STOP;
    if (line.trim() === '/all') return 'all';
    const command = await setting.obey(line.trim(), question);
    if (command === 'again') continue;
    if (command) return command;
    const objection = objectionTo(question, line);
    if (objection === undefined) return readAnswer(question, line);
    console.warn(objection);
  }
}

export async function roundWithPerson(
  console: Console,
  { number, questions }: ScreenAt<'round'>,
  setting: Setting,
): Promise<Action> {
  const commands = questions.length > 1 ? [...setting.commands, '/all'] : setting.commands;
  // The last question is always put, so that a round is never sent unseen.
  const isKept = ({ itemId }: Answer): boolean =>
    questions.slice(0, -1).some(({ id }) => id === itemId);
  const answers = (setting.unsent?.answers ?? []).filter(
    (answer) => isKept(answer) && isGiven(answer),
  );
  const isOpen = ({ id }: QuestionView): boolean => !answers.some(({ itemId }) => itemId === id);
  for (let next = questions.find(isOpen); next; next = questions.find(isOpen)) {
    const reply = await askPerson(console, next, { ...setting, commands });
    if (reply === 'all') answers.push(...questions.filter(isOpen).flatMap(accepting));
    else if ('type' in reply) return reply;
    else answers.push(reply);
    if (questions.some(isOpen)) await setting.unsent?.save([...answers]);
  }
  return { type: 'answer', round: number, answers };
}
