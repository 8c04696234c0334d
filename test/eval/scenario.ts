import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { ProblemError } from '../../src/common/problem-error';
import phrases from './phrases.json';

const innerPath = z
  .string()
  .refine((file) => !path.isAbsolute(file) && !file.split(/[\\/]/).includes('..'));

const sentence = z.string().min(1);
const commitHash = z.string().regex(/^[0-9a-f]{40}$/, 'Give the whole commit hash');

const repositorySchema = z.object({
  name: z.string().regex(/^[\w.-]+\/[\w.-]+$/, 'Give owner/name'),
  parent: commitHash,
  feature: commitHash,
});
export type Repository = z.infer<typeof repositorySchema>;

/** What the natural user says unasked. Requirements are counted from 1. */
const habitsSchema = z.object({
  language: z.enum(Object.keys(phrases) as (keyof typeof phrases)[]).default('en'),
  changeOfMind: z.object({ requirement: z.int().min(1), atFirst: sentence }).optional(),
  contradiction: z.object({ requirement: z.int().min(1), says: sentence }).optional(),
  premise: z.object({ says: sentence, truth: sentence }).optional(),
});
export type Habits = z.infer<typeof habitsSchema>;

export const probeSchema = z.object({
  kind: z.enum(['premise', 'conflict', 'control']),
  /** For the judge alone: what is wrong, or for a control why nothing is. */
  note: sentence,
});

const scenarioSchema = z
  .object({
    id: z.string().regex(/^\w[\w.-]*$/, 'Use letters, digits, dots and dashes'),
    idea: sentence,
    workspace: z.union([z.string(), z.record(innerPath, z.string())]).optional(),
    repository: repositorySchema.optional(),
    hidden: z.array(z.object({ aspect: z.string(), text: sentence })).default([]),
    natural: habitsSchema.prefault({}),
    probe: probeSchema.optional(),
  })
  .refine(({ hidden, probe }) => hidden.length > 0 === !probe, 'Give either hidden or probe')
  .refine((each) => !(each.workspace && each.repository), 'Give a workspace or a repository')
  .refine(
    ({ hidden, natural: { changeOfMind, contradiction } }) =>
      [changeOfMind, contradiction].every((each) => !each || each.requirement <= hidden.length),
    'natural names a requirement that hidden does not have',
  )
  .refine(
    ({ natural: { changeOfMind, contradiction, premise } }) =>
      !contradiction || (!premise && contradiction.requirement !== changeOfMind?.requirement),
    'A contradiction cannot go with a premise, or be about the change of mind',
  );
export type Scenario = z.infer<typeof scenarioSchema>;

const scenariosSchema = z
  .array(scenarioSchema)
  .min(1)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'An id is used twice');

export async function readChecked<T>(file: string, schema: z.ZodType<T>, remedy: string) {
  try {
    return schema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new ProblemError('invalid-input', `${file} cannot be used: ${detail}.`, remedy);
  }
}

export async function loadScenarios(file: string, only?: string[]): Promise<Scenario[]> {
  const remedy = 'Give a JSON array of scenarios, as docs/evaluation.md describes.';
  const all = await readChecked(file, scenariosSchema, remedy);
  const unknown = only?.find((id) => !all.some((scenario) => scenario.id === id));
  if (unknown !== undefined) {
    throw new ProblemError(
      'invalid-input',
      `${file} has no scenario "${unknown}".`,
      'Check the ids in --only.',
    );
  }
  return all
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((scenario) =>
      typeof scenario.workspace === 'string'
        ? { ...scenario, workspace: path.resolve(path.dirname(file), scenario.workspace) }
        : scenario,
    );
}
