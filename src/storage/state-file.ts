import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { INTERVIEWS_FOLDER, OMC_PATHS, SPECS_FOLDER } from '../common/omc-paths';
import { interviewSchema, type Interview } from '../interview/interview-state';
import { MAX_BYTES, formatSize } from '../common/limits';
import { ProblemError } from '../common/problem-error';

/** Entry n turns a file of format n + 1 into the next format. Append one with each new format. */
const UPGRADES: readonly ((file: object) => object)[] = [];
const FORMAT = UPGRADES.length + 1;

const headerSchema = z.looseObject({ format: z.int().min(1) });
const stateSchema = z.object({
  revision: z.int().min(1),
  updatedAt: z.iso.datetime({ offset: true }),
  interview: interviewSchema,
});
export type StateFile = z.infer<typeof stateSchema>;

export function isInterviewId(id: string): boolean {
  return interviewSchema.shape.id.safeParse(id).success;
}

export function statePath(id: string): string {
  if (isInterviewId(id)) return OMC_PATHS.interviewState(id);
  throw new ProblemError(
    'invalid-input',
    `"${id}" is not the id of an interview.`,
    `Use the name of a file in ${INTERVIEWS_FOLDER}, without ".json".`,
  );
}

export function parseStateFile(id: string, text: string): StateFile {
  const header = headerSchema.safeParse(tryParseJson(text));
  if (!header.success) throw damagedFileError(id, 'it is not JSON with a format number');
  const { format } = header.data;
  if (format > FORMAT) {
    throw new ProblemError(
      'newer-format',
      `${statePath(id)} was saved by a newer Deep Interview (format ${format}; this one reads up to ${FORMAT}).`,
      'Update Deep Interview to open it. The file is left as it is.',
    );
  }
  const upgraded = UPGRADES.slice(format - 1).reduce<object>(
    (file, step) => step(file),
    header.data,
  );
  const state = stateSchema.safeParse(upgraded);
  if (!state.success) {
    const place = toDotPath(state.error.issues[0]?.path ?? []);
    throw damagedFileError(id, `${place} is missing or wrong`);
  }
  const flaw = findInconsistency(id, state.data.interview);
  if (flaw) throw damagedFileError(id, flaw);
  return state.data;
}

/** Refuses what `parseStateFile` would refuse for its size or sense, before it replaces a good file. */
export function serialiseStateFile(id: string, state: StateFile): Buffer {
  const flaw = findInconsistency(id, state.interview);
  if (flaw) throw new Error(`Interview ${id} cannot be saved: ${flaw}.`);
  const bytes = Buffer.from(`${JSON.stringify({ format: FORMAT, ...state })}\n`);
  if (bytes.length <= MAX_BYTES.state) return bytes;
  throw new ProblemError(
    'too-large',
    `The interview would grow past its limit of ${formatSize(MAX_BYTES.state)}.`,
    'Finish it as it stands, and start another for the rest.',
  );
}

/** Undefined for text that is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function findInconsistency(id: string, interview: Interview): string | undefined {
  if (interview.id !== id) return `it holds the interview "${interview.id}"`;
  if (interview.items.some((item, index) => item.id !== `D${index + 1}`)) {
    return 'its items are not numbered D1, D2 and so on';
  }
  const refined = interview.source?.path;
  if (refined && !isRefinablePath(refined))
    return 'the spec that it refines is not a Markdown or YAML file of the project';
  if (interview.spec && interview.spec.path !== refined && !isSpecPath(interview.spec.path)) {
    return 'its spec is not a Markdown file under .omc/specs/';
  }
  return undefined;
}

export function isRefinablePath(file: string): boolean {
  const plain = file.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
  return plain && /^[^\\:\p{Cc}]+\.(?:md|markdown|txt|ya?ml)$/iu.test(file);
}

function isSpecPath(file: string): boolean {
  return isRefinablePath(file) && file.startsWith(`${SPECS_FOLDER}/`) && file.endsWith('.md');
}

function damagedFileError(id: string, flaw: string): ProblemError {
  return new ProblemError(
    'damaged-file',
    `${statePath(id)} is damaged: ${flaw}.`,
    'Repair it, restore it from a backup or move it away. The file is left as it is.',
  );
}
