import path from 'node:path';
import { MAX_BYTES } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import type { Interview } from '../../interview/interview-state';
import { NO_HAND_EDITS } from '../../interview/review/apply-hand-edits';
import type { InterviewEvent } from '../../interview/step';
import { findHandEdits } from '../../specs/editing/find-hand-edits';
import { checkNoConflict } from '../../specs/parser/conflict-markers';
import { isSeed } from '../../specs/parser/parse-seed';
import { interviewIdLine } from '../../specs/renderer/render-spec';
import type { ProjectFiles } from '../../storage/project-files';
import { specPathCandidates } from '../../storage/slugify';
import type { FrontEnd } from '../front-end';
import { nextSpecText, type NextSpecText } from './next-spec-text';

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

/** Takes the first free name. A crash between writing and recording it leaves ours to be found. */
async function writeNew(
  files: ProjectFiles,
  interview: Interview,
  { text, rendered }: NextSpecText,
): Promise<InterviewEvent> {
  for (const file of specPathCandidates(interview.title, interview.research?.slug)) {
    if (await files.create(file, text)) return { type: 'spec-written', path: file, text: rendered };
    const existing = await files.read(file, MAX_BYTES.spec).catch(() => undefined);
    if (interview.spec === null && existing?.includes(interviewIdLine(interview))) {
      return { type: 'spec-written', path: file, text: existing };
    }
  }
  throw new Error('There are always more names to try.');
}

/**
 * Merges the spec into its file. The user is asked first where a line of theirs is in conflict, and
 * before any change to a refined spec.
 */
export async function writeSpec(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  interview: Interview,
): Promise<InterviewEvent> {
  const { spec, source, conflict } = interview;
  const file = spec?.path ?? source?.path;
  if (!file) return writeNew(files, interview, nextSpecText(interview, undefined, 'ours'));
  const existing = await readCurrentText(files, frontEnd, file);
  if (existing !== undefined) checkNoConflict(existing, file);
  const isRefining = Boolean(source?.path);
  if (isRefining && existing === undefined) {
    throw new ProblemError(
      'file-not-found',
      `${file} is gone.`,
      'Restore it, then retry. Your answers are kept.',
    );
  }
  const choice =
    conflict && (conflict.existing === existing || conflict.choice === 'keep-both')
      ? conflict.choice
      : null;
  const next = nextSpecText(
    interview,
    existing,
    isRefining || choice === 'keep-mine' ? 'theirs' : 'ours',
  );
  const needsConsent = isRefining ? next.text !== existing : next.conflicts.length > 0;
  if (needsConsent && choice === null) return { type: 'spec-in-the-way', existing: existing ?? '' };
  if (choice === 'keep-both') return writeNew(files, interview, next);
  if (next.text !== existing) await files.rewrite(file, next.text, { isChosen: isRefining });
  return { type: 'spec-written', path: file, text: next.rendered };
}

export async function createReopenEvent(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  { spec }: Interview,
): Promise<Extract<InterviewEvent, { type: 'reopened' }>> {
  const edited = spec ? await readCurrentText(files, frontEnd, spec.path) : undefined;
  if (!spec || edited === undefined) return { type: 'reopened', edits: NO_HAND_EDITS };
  checkNoConflict(edited, spec.path);
  return {
    type: 'reopened',
    edits: isSeed(edited, spec.path) ? NO_HAND_EDITS : findHandEdits(spec.text, edited),
  };
}
