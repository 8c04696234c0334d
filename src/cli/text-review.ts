import type { UserAction } from '../interview/user-actions';
import type { Answer } from '../interview/question-schema';
import type { InterviewView, QuestionView } from '../interview/view-schema';
import type { TerminalConsole } from './terminal-console';
import { STOP_ACTION, type ScreenAt } from './terminal-dialogue';
import { printList, printQuestion } from './print-interview';
import { validateTypedAnswer, parseTypedAnswer } from './typed-answers';

const HINT =
  'Enter confirms · an id ("D3") answers it · /goal TEXT /add TEXT /drop N /ask QUESTION /more /stop';

function print(console: TerminalConsole, screen: ScreenAt<'review'>, view: InterviewView): void {
  const openLine = ({ id, title, status, recommended }: QuestionView): string =>
    `${id} ${title} (${status}): ${recommended ?? 'no default'}`;
  console.say();
  printList(console, 'Goal', [screen.goal]);
  printList(console, 'Components', screen.components);
  const criteria = screen.criteria.map(
    ({ text, label }, index) => `${index + 1}. ${text}${label && ` (${label})`}`,
  );
  printList(console, 'Acceptance criteria', criteria);
  printList(console, 'Not decided by you', screen.open.map(openLine));
  const inferred = screen.inferred.map(
    ({ id, decision, source }) => `${id} ${decision} (from “${source?.quote ?? ''}”)`,
  );
  printList(console, 'Taken from your words', inferred);
  printList(console, 'What holds the gate', view.clarity.holds);
}

/** The review as a small command loop. Nothing is sent until the user confirms or asks for more. */
export async function promptReview(
  console: TerminalConsole,
  screen: ScreenAt<'review'>,
  view: InterviewView,
  /** Asks the interviewer and prints its reply, so that the edits made so far stay. */
  ask: (question: string) => Promise<void>,
): Promise<UserAction> {
  print(console, screen, view);
  const questions = [...screen.open, ...screen.inferred.map(({ question }) => question)];
  const answers = new Map<string, Answer>();
  const criteria = screen.criteria.map(({ text }) => text);
  let { goal } = screen;
  for (;;) {
    console.say(HINT, 'dim');
    const line = (await console.readLine('> '))?.trim();
    if (line === undefined || line === '/stop') return STOP_ACTION;
    const wording = { answers: [...answers.values()], goal, criteria };
    if (line === '') return { type: 'confirm', ...wording };
    if (line === '/more') return { type: 'ask-more', ...wording };

    const [, command, text = ''] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
    const question = questions.find(({ id }) => id === line.toUpperCase());
    if (question) {
      printQuestion(console, question);
      const typed = (await console.readLine('> ')) ?? '';
      const objection = validateTypedAnswer(question, typed);
      if (objection === undefined) answers.set(question.id, parseTypedAnswer(question, typed));
      else console.warn(`${objection} ${question.id} is as it was.`);
    } else if (command === '/ask' && text !== '') await ask(text);
    else if (command === '/goal' && text !== '') goal = text;
    else if (command === '/add' && text !== '') criteria.push(text);
    // Blanked, so that the numbers on screen stay true. The rules skip blank criteria.
    else if (command === '/drop' && criteria[Number(text) - 1]) criteria[Number(text) - 1] = '';
    else console.warn('That is not an id from the lists, or a command.');
  }
}
