import * as z from 'zod';
import { ProblemError } from '../common/problem-error';
import type { Answer } from '../interview/question-schema';

const answerSchema = z
  .object({
    id: z.string(),
    options: z.array(z.string()).nullish(),
    text: z.string().nullish(),
    delegate: z.boolean().nullish(),
    defer: z.boolean().nullish(),
  })
  .refine(({ delegate, defer }) => !(delegate && defer), 'delegate and defer exclude each other')
  .transform(({ id, options, text, delegate, defer }): Answer => ({
    itemId: id,
    action: delegate ? 'delegate' : defer ? 'defer' : 'answer',
    options: options ?? [],
    text: text ?? '',
  }));

export const roundReplySchema = z
  .object({
    action: z.enum(['finish', 'stop', 'ask']).optional(),
    text: z.string().nullish(),
    answers: z.array(answerSchema).optional(),
  })
  .refine(({ action, answers }) => !action !== !answers, 'give either "answers" or "action"');

export const reviewReplySchema = z.object({
  action: z.enum(['confirm', 'continue', 'stop', 'ask']),
  text: z.string().nullish(),
  answers: z.array(answerSchema).nullish(),
  goal: z.string().nullish(),
  criteria: z.array(z.string()).nullish(),
});

export function parseJsonReply<T>(line: string, schema: z.ZodType<T>, example: string): T {
  const remedy = `Send one line such as ${example}.`;
  let json: unknown;
  try {
    json = JSON.parse(line.trim());
  } catch {
    throw new ProblemError('invalid-answer', 'That line is not JSON.', remedy);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new ProblemError(
    'invalid-answer',
    `That reply does not fit: ${faults.slice(0, 3).join('; ')}.`,
    remedy,
  );
}
