import { isDeepStrictEqual } from 'node:util';
import { asksOnly } from '../interview/ledger/answer-intents';
import type { Answer } from '../interview/question-schema';
import { isQuestionOnly } from '../interview/replies/apply-replies';
import type { ReviewAction, UserAction } from '../interview/user-actions';
import type { InterviewView, QuestionView } from '../interview/view-schema';
import { printList, printQuestion } from './print-interview';
import type { TerminalConsole } from './terminal-console';
import { type ScreenAt, STOP_ACTION } from './terminal-dialogue';
import { parseTypedAnswer, validateTypedAnswer } from './typed-answers';

const HINT =
  'Enter confirms · an id ("D3") answers it · /goal TEXT /add TEXT /drop N /ask QUESTION /more /stop';

function labelled({ text, label }: { text: string; label: string }): string {
  return label ? `${text} (${label})` : text;
}

function print(console: TerminalConsole, screen: ScreenAt<'review'>, view: InterviewView): void {
  const openLine = ({ id, title, status, recommended }: QuestionView): string =>
    `${id} ${title} (${status}): ${recommended ?? 'no default'}`;
  console.say();
  printList(console, 'Goal', [screen.goal]);
  printList(console, 'Components', screen.components);
  const criteria = screen.criteria.map((line, index) => `${index + 1}. ${labelled(line)}`);
  printList(console, 'Acceptance criteria', criteria);
  printList(console, 'Constraints', screen.constraints.map(labelled));
  printList(console, 'Non-goals', screen.nonGoals.map(labelled));
  printList(console, 'Not decided by you', screen.open.map(openLine));
  const inferred = screen.inferred.map(
    ({ id, decision, source }) => `${id} ${decision} (from “${source?.quote ?? ''}”)`,
  );
  printList(console, 'Taken from your words', inferred);
  printList(console, 'What holds the gate', view.clarity.holds);
}

/** It is blanked, so that the numbers on screen stay true. The rules skip blank criteria. */
function dropCriterion(console: TerminalConsole, criteria: string[], number: string): void {
  const index = Number(number) - 1;
  if (!criteria[index]) {
    console.warn(`There is no criterion ${number} to drop.`);
    return;
  }
  console.say(`Dropped: ${criteria[index]}`);
  criteria[index] = '';
}

interface ReviewHandlers {
  /** Asks the interviewer and prints its reply, so that the edits made so far stay. */
  ask: (question: string) => Promise<void>;
  save: (action: ReviewAction) => Promise<void>;
}

/** The review as a small command loop. Nothing is sent until the user confirms, asks for more or stops. */
export async function promptReview(
  console: TerminalConsole,
  screen: ScreenAt<'review'>,
  view: InterviewView,
  { ask, save }: ReviewHandlers,
): Promise<UserAction> {
  print(console, screen, view);
  const questions = [...screen.open, ...screen.inferred.map(({ question }) => question)];
  const answers = new Map<string, Answer>();
  const criteria = screen.criteria.map(({ text }) => text);
  let { goal } = screen;
  const unedited = { answers: [], goal, criteria: [...criteria] };
  for (;;) {
    console.say(HINT, 'dim');
    const line = (await console.readTyped())?.trim();
    const wording = { answers: [...answers.values()], goal, criteria };
    if (line === undefined || line === '/stop') {
      if (!isDeepStrictEqual(wording, unedited)) await save({ type: 'save-review', ...wording });
      return STOP_ACTION;
    }
    if (line === '') return { type: 'confirm', ...wording };
    if (line === '/more') return { type: 'ask-more', ...wording };

    const [, command, text = ''] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
    const question = questions.find(({ id }) => id === line.toUpperCase());
    if (question) {
      printQuestion(console, question);
      const typed = (await console.readTyped()) ?? '';
      const objection = validateTypedAnswer(question, typed);
      const answer = parseTypedAnswer(question, typed);
      if (objection !== undefined) console.warn(`${objection} ${question.id} is as it was.`);
      else if (isQuestionOnly(answer)) await ask(typed);
      else answers.set(question.id, answer);
    } else if (command === '/ask' && text !== '') await ask(text);
    else if (command === '/goal' && text !== '') {
      goal = text;
      printList(console, 'Goal', [goal]);
    } else if (command === '/add' && text !== '') {
      criteria.push(text);
      console.say(`Added as ${criteria.length}.`);
    } else if (command === '/drop') dropCriterion(console, criteria, text);
    else if (asksOnly(line)) await ask(line);
    else console.warn('That is not an id from the lists, or a command.');
  }
}
