import { mkdir, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { optionSchema } from '../../src/interview/question-schema';
import { readChecked } from './scenario';

export const interviewerSchema = z.enum(['model', 'builtin', 'baseline']);

const turnSchema = z.object({
  inReview: z.boolean(),
  question: z.string(),
  options: z.array(optionSchema),
  action: z.enum(['answer', 'delegate', 'defer']),
  picked: z.array(z.string()),
  typed: z.string(),
  /** The hidden requirement that the user claims to have revealed, counted from 1. */
  reveals: z.int().nullable(),
});
export type Turn = z.infer<typeof turnSchema>;

/** Turns and requirements are counted from 1. */
export const verdictsSchema = z.object({
  reveals: z.array(z.object({ turn: z.int(), reason: z.string(), fair: z.boolean() })),
  inSpec: z.array(z.int()),
  invented: z.array(z.string()),
  answeredByWorkspace: z.array(z.int()),
});
export type Verdicts = z.infer<typeof verdictsSchema>;

const resultSchema = z.object({
  id: z.string(),
  interviewer: interviewerSchema,
  models: z.object({ interviewer: z.string().nullable(), user: z.string(), judge: z.string() }),
  idea: z.string(),
  hidden: z.array(z.string()),
  transcript: z.array(turnSchema),
  spec: z.string(),
  /** Null when the scenario failed. */
  verdicts: verdictsSchema.nullable(),
  failure: z.string().nullable(),
  /** The interviewer's alone, as are the replies. */
  usage: z.object({ calls: z.int(), inputTokens: z.number(), outputTokens: z.number() }),
  replies: z.array(z.object({ name: z.string(), text: z.string() })),
  firstItemTokens: z.number().nullable(),
});
export type Result = z.infer<typeof resultSchema>;

const SUFFIX = '.result.json';

export async function saveResult(folder: string, result: Result): Promise<void> {
  const stem = path.join(folder, `${result.id}.${result.interviewer}`);
  await mkdir(folder, { recursive: true });
  await writeFile(stem + SUFFIX, `${JSON.stringify(result, null, 2)}\n`);
  await writeFile(`${stem}.spec.md`, result.spec);
}

export async function loadResults(folder: string): Promise<Result[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(SUFFIX)).sort();
  const remedy = 'Remove it, or run its scenario again.';
  return Promise.all(
    names.map((name) => readChecked(path.join(folder, name), resultSchema, remedy)),
  );
}
