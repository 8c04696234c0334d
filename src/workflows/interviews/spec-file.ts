import path from 'node:path';
import { MAX_BYTES } from '../../common/limits';
import { isUnderOmc } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import type { Interview } from '../../interview/interview-state';
import { NO_HAND_EDITS } from '../../interview/review/apply-hand-edits';
import { applyDraft } from '../../interview/review/apply-draft';
import type { InterviewEvent } from '../../interview/step';
import { findHandEdits } from '../../specs/editing/find-hand-edits';
import { checkNoConflict } from '../../specs/parser/conflict-markers';
import { isSeed } from '../../specs/parser/parse-seed';
import { parseSpecLeniently } from '../../specs/parser/parse-spec';
import { interviewIdLine } from '../../specs/renderer/render-spec';
import type { Spec } from '../../specs/spec-types';
import { catchProblem } from '../../storage/file-errors';
import type { ProjectFiles } from '../../storage/project-files';
import { specPathCandidates } from '../../storage/slugify';
import type { FrontEnd } from '../front-end';
import { joinChangeFiles, readChangeFiles } from '../openspec-change';
import type { Project } from '../project';
import { nextSpecText, withLinesOf, type NextSpecText } from './next-spec-text';

const INTERVIEW_ID_LINE = /^[-*] Interview ID: \S/m;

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

/** Reads `text` as the file's content. The other files of an OpenSpec change are read with it. */
export async function readAsSpec(project: Project, text: string, file: string): Promise<Spec> {
  const change = (await readChangeFiles(project, file)).map((each) =>
    each.path === file ? { text } : each,
  );
  return parseSpecLeniently(change.length > 1 ? joinChangeFiles(change) : text, file);
}

type DraftedEvent = Extract<InterviewEvent, { type: 'drafted' }>;

/** Adds to a draft how the lines of an existing spec will read, so that the review can show them. */
export async function withSourcePreview(
  project: Project,
  frontEnd: FrontEnd,
  interview: Interview,
  event: DraftedEvent,
): Promise<DraftedEvent> {
  const { source, spec } = interview;
  if (!source) return event;
  const file = spec?.path ?? source.path;
  const existing = file ? await readCurrentText(project.files, frontEnd, file) : undefined;
  if (file && existing !== undefined) checkNoConflict(existing, file);
  const drafted = applyDraft(interview, event.draft, event.through);
  const next = nextSpecText(drafted, existing, 'theirs');
  const read = await readAsSpec(project, next.text, file ?? 'spec.md');
  return { ...event, source: withLinesOf(next.source ?? source, read, drafted) };
}

/** The name of a deleted spec is free, so a later interview may have taken it. */
function isAnothersSpec({ id, source }: Interview, text: string): boolean {
  return !source?.path && INTERVIEW_ID_LINE.test(text) && !text.includes(id);
}

/** The notes on a refined spec were shown with its difference. */
function writtenEvent(file: string, { rendered, source, notes }: NextSpecText): InterviewEvent {
  return { type: 'spec-written', path: file, text: rendered, source, notices: source ? [] : notes };
}

/** Takes the first free name. A crash between writing and recording it leaves ours to be found. */
async function writeNew(
  files: ProjectFiles,
  interview: Interview,
  { text, rendered }: NextSpecText,
): Promise<InterviewEvent> {
  const { slug, title, research } = interview;
  for (const file of specPathCandidates(slug ?? title, research?.slug)) {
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
  if (existing !== undefined && isAnothersSpec(interview, existing))
    return writeNew(files, interview, nextSpecText(interview, undefined, 'ours'));
  if (isRefining && existing === undefined) {
    await files.checkRoot();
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
  // A crash may have come between writing the agreed text and recording that.
  const agreed =
    isRefining && conflict && !choice && nextSpecText(interview, conflict.existing, 'theirs');
  if (agreed && agreed.text === existing) return writtenEvent(file, agreed);
  const next = nextSpecText(interview, existing, choice === 'keep-mine' ? 'theirs' : 'ours');
  const needsConsent = isRefining
    ? next.text !== existing || next.notes.length > 0
    : next.conflicts.length > 0;
  if (needsConsent && choice === null) return { type: 'spec-in-the-way', existing: existing ?? '' };
  if (choice === 'keep-both') return writeNew(files, interview, next);
  // An editor shows what we write only if it has no unsaved changes, and `next` includes those.
  await frontEnd.saveDocument?.(path.join(files.root, file));
  if (next.text !== existing) await files.rewrite(file, next.text, { isChosen: isRefining });
  return writtenEvent(file, next);
}

/** The spec's file is gone, or holds the spec of another interview. */
export async function isSpecMissing(files: ProjectFiles, interview: Interview): Promise<boolean> {
  const { spec } = interview;
  if (!spec) return false;
  // A file that cannot be read is there, and whatever uses it names the fault.
  const text = await catchProblem(files.read(spec.path, MAX_BYTES.spec));
  return typeof text === 'string' ? isAnothersSpec(interview, text) : text === undefined;
}

/** Writes a missing spec from what the interview holds. It never replaces a file. */
export async function writeMissingSpec(
  files: ProjectFiles,
  interview: Interview,
): Promise<InterviewEvent> {
  const { spec, stage } = interview;
  if (!spec || stage.at !== 'done' || !(await isSpecMissing(files, interview))) {
    throw new ProblemError(
      'not-available',
      'This interview has no missing spec.',
      'Resume it, or reopen it to change its spec.',
    );
  }
  const next = nextSpecText(interview, undefined, 'ours');
  const isWritten = isUnderOmc(spec.path)
    ? await files.create(spec.path, next.text)
    : await files.writeChosen(spec.path, next.text, { isNew: true });
  return isWritten ? writtenEvent(spec.path, next) : writeNew(files, interview, next);
}

export async function createReopenEvent(
  files: ProjectFiles,
  frontEnd: FrontEnd,
  interview: Interview,
): Promise<Extract<InterviewEvent, { type: 'reopened' }>> {
  const { spec } = interview;
  const edited = spec ? await readCurrentText(files, frontEnd, spec.path) : undefined;
  if (!spec || edited === undefined || isAnothersSpec(interview, edited))
    return { type: 'reopened', edits: NO_HAND_EDITS };
  checkNoConflict(edited, spec.path);
  return {
    type: 'reopened',
    edits: isSeed(edited, spec.path) ? NO_HAND_EDITS : findHandEdits(spec.text, edited),
  };
}
