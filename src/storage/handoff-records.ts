import * as z from 'zod';
import { OMC_PATHS } from '../common/omc-paths';
import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { executionModeSchema } from '../interview/interview-settings';
import type { ProjectFiles } from './project-files';
import { shortHash } from './slugify';
import { tryParseJson } from './state-file';

const FORMAT = 1;

export const handoffModeSchema = z.enum([...executionModeSchema.options, 'autoresearch']);
export type HandoffMode = z.infer<typeof handoffModeSchema>;

const subjectSchema = z.union([z.object({ spec: z.string() }), z.object({ task: z.string() })]);
export type HandoffSubject = z.infer<typeof subjectSchema>;

const handoffSchema = z.object({
  status: z.literal('handed-off'),
  subject: subjectSchema,
  target: z.string(),
  mode: handoffModeSchema,
  at: z.iso.datetime(),
});
export type HandoffRecord = z.infer<typeof handoffSchema>;

function recordPath(subject: HandoffSubject): string {
  const name =
    'spec' in subject ? `spec-${shortHash(subject.spec)}` : `task-${shortHash(subject.task)}`;
  return OMC_PATHS.handoffState(name);
}

/** Replaces the subject's earlier hand-off. */
export function writeHandoffRecord(files: ProjectFiles, handoff: HandoffRecord): Promise<void> {
  const text = JSON.stringify({ format: FORMAT, ...handoff }, null, 2);
  return files.write(recordPath(handoff.subject), `${text}\n`);
}

/** A damaged record counts as none, because the next hand-off replaces it. */
export async function readHandoffRecord(
  files: ProjectFiles,
  subject: HandoffSubject,
): Promise<HandoffRecord | undefined> {
  const file = recordPath(subject);
  const data = tryParseJson((await files.read(file, MAX_BYTES.state)) ?? '');
  const format = z.object({ format: z.int() }).safeParse(data).data?.format ?? 0;
  if (format > FORMAT) {
    throw new ProblemError(
      'newer-format',
      `${file} was written by a newer version of Deep Interview.`,
      'Update Deep Interview to read it.',
    );
  }
  return format === FORMAT ? handoffSchema.safeParse(data).data : undefined;
}
