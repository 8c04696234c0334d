import path from 'node:path';
import type { Interview } from '../../interview/interview';
import { MAX_BYTES } from '../../interview/limits';
import type { Event } from '../../interview/step';
import { findEdits } from '../../specs/reading/edits';
import { idLine, renderSpec } from '../../specs/writing/render';
import type { ProjectFiles } from '../../storage/folder';
import { specPaths } from '../../storage/slug';
import type { FrontEnd } from '../front-end';

/** A file as the user sees it, saved or not. */
export async function currentText(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  file: string,
): Promise<string | undefined> {
  // Read even behind unsaved changes, so that a file that does not decode is refused.
  const saved = await files.read(file, MAX_BYTES.spec);
  return frontEnd.unsavedText(path.join(files.root, file)) ?? saved;
}

export function specText(interview: Interview): string {
  return renderSpec(interview, new Date().toISOString());
}

/** Takes the first free name. A crash between writing and recording it leaves ours to be found. */
async function writeNew(files: ProjectFiles, interview: Interview, text: string): Promise<Event> {
  for (const file of specPaths(interview.title, interview.research?.slug)) {
    if (await files.create(file, text)) return { type: 'spec-written', path: file, text };
    const existing = await files.read(file, MAX_BYTES.spec).catch(() => undefined);
    if (interview.spec === null && existing?.includes(idLine(interview))) {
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
): Promise<Event> {
  const { spec, conflict } = interview;
  const text = specText(interview);
  if (!spec || conflict?.choice === 'keep-both') return writeNew(files, interview, text);
  const existing = await currentText(files, frontEnd, spec.path);
  const isAgreed = conflict?.choice === 'replace' && conflict.existing === existing;
  if (existing !== undefined && !isAgreed) return { type: 'spec-in-the-way', existing };
  await files.write(spec.path, text);
  return { type: 'spec-written', path: spec.path, text };
}

export async function reopening(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  { spec }: Interview,
): Promise<Extract<Event, { type: 'reopened' }>> {
  const edited = spec ? await currentText(files, frontEnd, spec.path) : undefined;
  const edits = spec && edited !== undefined ? findEdits(spec.text, edited) : [];
  return { type: 'reopened', edits, specText: edited ?? null };
}
