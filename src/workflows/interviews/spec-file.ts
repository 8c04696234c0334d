import path from 'node:path';
import type { Interview } from '../../interview/interview-state';
import { MAX_BYTES } from '../../common/limits';
import type { InterviewEvent } from '../../interview/step';
import { findSpecEdits } from '../../specs/parser/find-spec-edits';
import { interviewIdLine, renderSpec } from '../../specs/renderer/render-spec';
import type { ProjectFiles } from '../../storage/project-files';
import { specPathCandidates } from '../../storage/slugify';
import type { FrontEnd } from '../front-end';

/** A file as the user sees it, saved or not. */
export async function readCurrentText(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  file: string,
): Promise<string | undefined> {
  // Read even behind unsaved changes, so that a file that does not decode is refused.
  const saved = await files.read(file, MAX_BYTES.spec);
  return frontEnd.unsavedText(path.join(files.root, file)) ?? saved;
}

export function renderSpecNow(interview: Interview): string {
  return renderSpec(interview, new Date().toISOString());
}

/** Takes the first free name. A crash between writing and recording it leaves ours to be found. */
async function writeNew(
  files: ProjectFiles,
  interview: Interview,
  text: string,
): Promise<InterviewEvent> {
  for (const file of specPathCandidates(interview.title, interview.research?.slug)) {
    if (await files.create(file, text)) return { type: 'spec-written', path: file, text };
    const existing = await files.read(file, MAX_BYTES.spec).catch(() => undefined);
    if (interview.spec === null && existing?.includes(interviewIdLine(interview))) {
      return { type: 'spec-written', path: file, text: existing };
    }
  }
  throw new Error('There are always more names to try.');
}

/** Replaces an earlier spec only if the user agreed to it while it held what it holds now. */
export async function writeSpec(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  interview: Interview,
): Promise<InterviewEvent> {
  const { spec, conflict } = interview;
  const text = renderSpecNow(interview);
  if (!spec || conflict?.choice === 'keep-both') return writeNew(files, interview, text);
  const existing = await readCurrentText(files, frontEnd, spec.path);
  const isAgreed = conflict?.choice === 'replace' && conflict.existing === existing;
  if (existing !== undefined && !isAgreed) return { type: 'spec-in-the-way', existing };
  await files.write(spec.path, text);
  return { type: 'spec-written', path: spec.path, text };
}

export async function createReopenEvent(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  { spec }: Interview,
): Promise<Extract<InterviewEvent, { type: 'reopened' }>> {
  const edited = spec ? await readCurrentText(files, frontEnd, spec.path) : undefined;
  const edits = spec && edited !== undefined ? findSpecEdits(spec.text, edited) : [];
  return { type: 'reopened', edits, specText: edited ?? null };
}
