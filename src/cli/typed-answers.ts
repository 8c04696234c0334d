import { answerText, type Answer } from '../interview/question-schema';
import type { QuestionView } from '../interview/view-schema';

const PICKS = /^(\d(?:[ ,]+\d)*)(?:\s*\+\s*(.*))?$/s;
/** Either may be followed by a note, as in "/later ask Priya". */
const PASSING = /^\/(later|decide)(?:[\s:,]+(.*))?$/is;

/** Reads "2", "1 3" and "2 + more words" as picks. Anything else, "429" too, is the answer's text. */
export function parseTypedAnswer(question: QuestionView, line: string): Answer {
  const answer: Answer = { itemId: question.id, action: 'answer', options: [], text: '' };
  const typed = line.trim();
  const [, command, note = ''] = PASSING.exec(typed) ?? [];
  if (command)
    return { ...answer, action: /later/i.test(command) ? 'defer' : 'delegate', text: note };
  // Where the options are themselves numbers, "3" means the one that says 3.
  if (question.options.some(({ label }) => label === typed)) return { ...answer, options: [typed] };
  const { numbers, text } = splitPicks(typed);
  const picks = numbers.map((number) => question.options[number - 1]);
  if (picks.length === 0 || !picks.every((option) => option !== undefined))
    return { ...answer, text: line };
  return { ...answer, options: picks.map(({ label }) => label), text };
}

function splitPicks(line: string): { numbers: number[]; text: string } {
  const [, numbers, text = ''] = PICKS.exec(line.trim()) ?? [];
  return { numbers: numbers?.split(/[ ,]+/).map(Number) ?? [], text };
}

/** Where the options are amounts, or there are none, a lone digit is an amount and no slip. */
function findMissedPick({ options }: QuestionView, line: string): number | undefined {
  const areAmounts = options.some(({ label }) => /^\d/.test(label));
  if (options.length === 0 || (areAmounts && /^\d$/.test(line.trim()))) return undefined;
  return splitPicks(line).numbers.find((number) => !options[number - 1]);
}

/** Why a line is no answer, so that it can be typed again before the round is sent. */
export function validateTypedAnswer(question: QuestionView, line: string): string | undefined {
  if (line.trim() === '') return 'Type an answer.';
  const [command] = /^\/[a-z]+(?=\s|$)/i.exec(line.trim()) ?? [];
  if (command && !PASSING.test(line.trim()))
    return `${command} is not a command here. To give it as an answer, put it in quotes.`;
  const missed = findMissedPick(question, line);
  if (missed !== undefined)
    return `There is no option ${missed}. To give the number as an answer, add a word to it.`;
  const picks = new Set(parseTypedAnswer(question, line).options);
  if (picks.size <= 1) return undefined;
  if (!question.multiple) return 'This question takes one option.';
  const none = question.noneOption;
  return none !== null && picks.has(none) ? `"${none}" cannot go with another option.` : undefined;
}

export function answerHint(question: QuestionView, others: string[]): string {
  const picking = question.multiple ? 'Numbers ("1 3")' : 'A number';
  const how =
    question.options.length > 0 ? `${picking}, words, or both ("1 + words")` : 'Your words';
  const commands = [...(question.canDelegate ? ['/decide'] : []), ...others, '/stop'];
  return `${how} · ${commands.join(' ')}`;
}

/** An unsent answer, as it would be typed. */
export function describeDraft(answer: Answer): string {
  const command = { answer: '', defer: '/later', delegate: '/decide' }[answer.action];
  return `${command} ${answerText(answer)}`.trim();
}
