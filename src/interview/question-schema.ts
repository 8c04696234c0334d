import * as z from 'zod';

export const MAX_OPTIONS = 6;

export const citationSchema = z.object({
  /** Relative to the workspace folder, with forward slashes. */
  path: z.string(),
  /** Counted from 1. */
  line: z.int().min(1),
  /** Text that code found on that line. */
  quote: z.string(),
});
export type Citation = z.infer<typeof citationSchema>;

export const optionSchema = z.object({ label: z.string(), consequence: z.string() });
export type QuestionOption = z.infer<typeof optionSchema>;

export const questionSchema = z.object({
  text: z.string(),
  why: z.string(),
  options: z.array(optionSchema).max(MAX_OPTIONS),
  multiple: z.boolean(),
  /** The default: an option's label, or a short proposal where there are no options. */
  recommended: z.string().nullable(),
  citations: z.array(citationSchema),
});
export type Question = z.infer<typeof questionSchema>;

export const answerSchema = z.object({
  itemId: z.string(),
  action: z.enum(['answer', 'delegate', 'defer']),
  /** The labels of the options picked. */
  options: z.array(z.string()),
  /** What the user typed, verbatim. */
  text: z.string(),
});
export type Answer = z.infer<typeof answerSchema>;

/** A question with nothing to pick from. */
export function freeTextQuestion(text: string, why: string): Question {
  return { text, why, options: [], multiple: false, recommended: null, citations: [] };
}

export function formatLocation(citation: Citation): string {
  return `${citation.path}:${citation.line}`;
}

export function isAnswered(answer: Answer): boolean {
  return answer.action !== 'answer' || answerText(answer) !== '';
}

/** What the user picked and typed, as one text. */
export function answerText(answer: Answer): string {
  return [answer.options.join('; '), answer.text].filter((part) => part.trim() !== '').join(' — ');
}

/**
 * A decision, with each option that it is made of followed by its consequence. An option whose
 * label merely occurs in the words is not one of them.
 */
export function withConsequences(decision: string, options: QuestionOption[]): string {
  let parts = `; ${decision}; `;
  for (const { label, consequence } of options.filter((option) => option.consequence !== '')) {
    for (const end of ['; ', ' — ']) {
      parts = parts.replace(`; ${label}${end}`, () => `; ${label} (${consequence})${end}`);
    }
  }
  return parts.slice(2, -2);
}

/** The user's edits to a review's goal and criteria. Null leaves the drafted wording. */
export const wordingSchema = z.object({
  goal: z.string().nullable(),
  criteria: z.array(z.string()).nullable(),
});
export type ReviewWording = z.infer<typeof wordingSchema>;

/** Comes before a question that is asked again in the same words. */
export const REPEAT_PREFIX = 'Once more, as concretely as you can: ';
