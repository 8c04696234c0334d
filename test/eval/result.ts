import { mkdir, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { challengeModeSchema } from '../../src/interview/ledger/ledger-items';
import { optionSchema } from '../../src/interview/question-schema';
import { probeSchema, readChecked } from './scenario';

export const interviewerSchema = z.enum(['model', 'builtin', 'baseline']);
export const userKindSchema = z.enum(['terse', 'natural']);

const posedSchema = z.object({
  /** Null for the baseline, as is the ambiguity. */
  id: z.string().nullable(),
  text: z.string(),
  options: z.array(optionSchema),
  multiple: z.boolean(),
  canDelegate: z.boolean(),
  challenge: challengeModeSchema.nullable(),
  ambiguity: z.number().nullable(),
  /** What was shown with it: reasons, citations, and replies to the user's own questions. */
  aside: z.string(),
});
/** A question as it was put to the user. */
export type Posed = z.infer<typeof posedSchema>;

/** Something that the natural user says unasked. */
const remarkSchema = z.object({
  kind: z.enum(['wish', 'change', 'question', 'premise', 'contradiction']),
  requirement: z.int().nullable(),
  text: z.string(),
});
export type Remark = z.infer<typeof remarkSchema>;

/** Turns and requirements are counted from 1, here and in the verdicts. */
const turnSchema = z.object({
  stage: z.enum(['round', 'review', 'plan']),
  question: posedSchema,
  action: z.enum(['answer', 'delegate', 'defer']),
  picked: z.array(z.string()),
  /** All that was typed, remarks included. */
  typed: z.string(),
  /** The hidden requirements that the user claims the question drew out. */
  reveals: z.array(z.int()),
  remarks: z.array(remarkSchema),
  /** The user only asked a question back. */
  onlyAsks: z.boolean(),
});
export type Turn = z.infer<typeof turnSchema>;

export function volunteered({ remarks }: Turn): number[] {
  return remarks.flatMap(({ kind, requirement }) => (kind === 'wish' ? (requirement ?? []) : []));
}

export function holdsSlip({ remarks }: Turn): boolean {
  return remarks.some(({ kind }) => kind === 'premise' || kind === 'contradiction');
}

export const verdictsSchema = z.object({
  reveals: z.array(z.object({ requirement: z.int(), reason: z.string(), fair: z.boolean() })),
  inSpec: z.array(z.int()),
  invented: z.array(z.string()),
  answeredByWorkspace: z.array(z.int()),
  slipRaisedAt: z.int().nullable().default(null),
});
export type Verdicts = z.infer<typeof verdictsSchema>;

/** The interviewer's calls alone. */
const meterSchema = z.object({
  usage: z.object({ calls: z.int(), inputTokens: z.number(), outputTokens: z.number() }),
  replies: z.array(z.object({ name: z.string(), text: z.string() })),
});
export type Meter = z.infer<typeof meterSchema>;

const runSchema = meterSchema.extend({
  id: z.string(),
  interviewer: interviewerSchema,
  idea: z.string(),
  failure: z.string().nullable(),
});

const resultSchema = runSchema.extend({
  models: z.object({ interviewer: z.string().nullable(), user: z.string(), judge: z.string() }),
  user: userKindSchema,
  seed: z.int(),
  /** As the user holds them at the end, after any change of mind. */
  hidden: z.array(z.string()),
  transcript: z.array(turnSchema),
  /** Empty when the interview ended with nothing to build. */
  spec: z.string(),
  /** Null when the interview failed. */
  verdicts: verdictsSchema.nullable(),
  firstItemTokens: z.number().nullable(),
  plan: meterSchema
    .extend({
      text: z.string(),
      /** The files that it names. Null when planning failed. */
      files: z.array(z.string()).nullable(),
      /** The existing source files that the real commit changed. */
      changed: z.array(z.string()),
    })
    .nullable(),
});
export type Result = z.infer<typeof resultSchema>;

const probeResultSchema = runSchema.extend({
  model: z.string().nullable(),
  probe: probeSchema,
  questions: z.array(posedSchema),
  /** Null until a report has judged it. For a control, `raised` is a false alarm. */
  verdict: z.object({ judge: z.string(), reason: z.string(), raised: z.boolean() }).nullable(),
});
export type ProbeResult = z.infer<typeof probeResultSchema>;

async function writeJson(file: string, value: object): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(value, null, 2)}\n`);
}

export async function saveResult(folder: string, result: Result): Promise<void> {
  const user = result.user === 'natural' ? `.natural-${result.seed}` : '';
  const stem = path.join(folder, `${result.id}.${result.interviewer}${user}`);
  await writeJson(`${stem}.result.json`, result);
  await writeFile(`${stem}.spec.md`, result.spec);
  if (result.plan) await writeFile(`${stem}.plan.md`, result.plan.text);
}

export function saveProbe(folder: string, result: ProbeResult): Promise<void> {
  return writeJson(path.join(folder, `${result.id}.${result.interviewer}.probe.json`), result);
}

async function loadAll<T>(folder: string, suffix: string, schema: z.ZodType<T>): Promise<T[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(suffix)).sort();
  const remedy = 'Remove it, or run its scenario again.';
  return Promise.all(names.map((name) => readChecked(path.join(folder, name), schema, remedy)));
}

export const loadResults = (folder: string) => loadAll(folder, '.result.json', resultSchema);
export const loadProbes = (folder: string) => loadAll(folder, '.probe.json', probeResultSchema);
