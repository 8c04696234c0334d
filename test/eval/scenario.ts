import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { ProblemError } from '../../src/common/problem-error';

const MAX_WORKSPACE_CHARACTERS = 24_000;

const innerPath = z
  .string()
  .refine((file) => !path.isAbsolute(file) && !file.split(/[\\/]/).includes('..'));

const scenarioSchema = z.object({
  id: z.string().regex(/^\w[\w.-]*$/, 'Use letters, digits, dots and dashes'),
  idea: z.string().min(1),
  workspace: z.union([z.string(), z.record(innerPath, z.string())]).optional(),
  hidden: z.array(z.object({ aspect: z.string(), text: z.string().min(1) })).min(1),
});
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
  const remedy = 'Give a JSON array of {id, idea, workspace?, hidden: [{aspect, text}]}.';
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

export async function copyWorkspace({ workspace = {} }: Scenario, folder: string): Promise<void> {
  await mkdir(folder);
  if (typeof workspace === 'string') {
    const filter = (file: string): boolean => path.basename(file) !== 'node_modules';
    return cp(workspace, folder, { recursive: true, filter, verbatimSymlinks: true });
  }
  for (const [file, text] of Object.entries(workspace)) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), text);
  }
}

/** For the judge and the baseline: the text files that fit, without dot files. */
export async function workspaceText(folder: string): Promise<string> {
  const files = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .filter((file) => !file.split(path.sep).some((part) => part.startsWith('.')))
    .sort();
  let text = '';
  for (const file of files) {
    const part = `--- ${file}\n${await readFile(path.join(folder, file), 'utf8')}\n`;
    const fits = text.length + part.length <= MAX_WORKSPACE_CHARACTERS;
    if (fits && !part.includes('\0')) text += part;
  }
  return text;
}
