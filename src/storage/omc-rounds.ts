import * as z from 'zod';

export interface OmcRound {
  question: string;
  /** Empty for a question that was still waiting. */
  answer: string;
}

const QUESTION_KEYS = ['question', 'q', 'question_text', 'questionText', 'prompt', 'asked'];
const ANSWER_KEYS = [
  'answer',
  'a',
  'user_answer',
  'userAnswer',
  'answer_text',
  'response',
  'user_response',
  'reply',
  'answer_summary',
];
const GROUP_KEYS = ['questions', 'exchanges', 'qa'];

const recordSchema = z.record(z.string(), z.unknown());

/** A model writes these entries with no schema to follow, so every likely shape is read. */
export function parseOmcRounds(rounds: unknown): OmcRound[] {
  const entries: unknown[] = Array.isArray(rounds)
    ? rounds
    : Object.values(recordSchema.safeParse(rounds).data ?? {});
  return entries.flatMap(parseEntry).filter((round) => round.question + round.answer !== '');
}

function parseEntry(entry: unknown): OmcRound[] {
  if (typeof entry === 'string') return [fromProse(entry)];
  if (Array.isArray(entry)) {
    const isPair = entry.length === 2 && entry.every((part) => typeof part === 'string');
    return isPair
      ? [{ question: toText(entry[0]), answer: toText(entry[1]) }]
      : parseOmcRounds(entry);
  }
  const fields = recordSchema.safeParse(entry).data ?? {};
  const { questions, answers } = fields;
  if (Array.isArray(questions) && Array.isArray(answers)) {
    return Array.from({ length: Math.max(questions.length, answers.length) }, (_, index) => ({
      question: toText(questions[index]),
      answer: toText(answers[index]),
    }));
  }
  const first = (keys: string[]): string =>
    keys.map((key) => toText(fields[key])).find(Boolean) ?? '';
  const own = { question: first(QUESTION_KEYS), answer: first(ANSWER_KEYS) };
  return [own, ...GROUP_KEYS.flatMap((key) => parseOmcRounds(fields[key]))];
}

/** "Q: … A: …". Other prose may be either side's, so it is never taken for the user's answer. */
function fromProse(text: string): OmcRound {
  const [question = '', ...answer] = text.split(/\s(?:A|Answer):/);
  return {
    question: question
      .replace(/^\s*(?:Q\d*|Question):/, '')
      .replace(/→$/, '')
      .trim(),
    answer: answer.join(' A:').trim(),
  };
}

function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map(toText).filter(Boolean).join('; ');
  const fields = recordSchema.safeParse(value).data;
  if (!fields) return '';
  const named = [fields.question, fields.selected, fields.label, fields.answer, fields.text];
  return toText(named) || toText(Object.values(fields));
}
