import type { Action } from '../interview/actions';
import type { Answer } from '../interview/question';
import type { QuestionView } from '../interview/view';
import type { Console } from './console';
import { STOP, type ScreenAt } from './dialogue';
import { parseReply, roundReplySchema } from './json-replies';
import { printQuestion } from './printing';
import { answerHint, readAnswer } from './typed-answers';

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

function accepting(itemId: string, recommended: string): Answer {
  return { itemId, action: 'answer', options: [recommended], text: '' };
}

interface Setting {
  introduce: (question: QuestionView) => void;
  /** The commands on offer besides answering and stopping. */
  commands: string[];
  /** An action ends the round, and `again` reads another line. Undefined means no command. */
  obey: (line: string, question: QuestionView) => Promise<Action | 'again' | undefined>;
}

export async function roundWithPerson(
  console: Console,
  { number, questions }: ScreenAt<'round'>,
  setting: Setting,
): Promise<Action> {
  const answers: Answer[] = [];
  let acceptsAll = false;
  for (const question of questions) {
    if (acceptsAll && question.recommended !== null) {
      answers.push(accepting(question.id, question.recommended));
      continue;
    }
    console.say();
    setting.introduce(question);
    printQuestion(console, question);
    console.say(
      answerHint(question, questions.length > 1 ? [...setting.commands, '/all'] : setting.commands),
      'dim',
    );
    for (;;) {
      const line = await console.readLine('> ');
      if (line === undefined || line.trim() === '/stop') return STOP;
      if (line.trim() === '/all') {
        acceptsAll = true;
        if (question.recommended === null) continue;
        answers.push(accepting(question.id, question.recommended));
        break;
      }
      const command = await setting.obey(line.trim(), question);
      if (command === 'again' || line.trim() === '') continue;
      if (command) return command;
      answers.push(readAnswer(question, line));
      break;
    }
  }
  return { type: 'answer', round: number, answers };
}
