import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { exceedsBytes, formatSize, MAX_BYTES } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import type { Attachment } from '../../interview/attachments';
import { withFileErrors } from '../../storage/file-errors';
import { readTextFile } from '../../storage/text-file';
import { IgnoreRules } from '../../workspace/ignore-rules';
import { isSecretFile } from '../../workspace/secrets/secret-files';
import { projectPath } from '../load-spec';
import { Project } from '../project';

const IMAGE = /\.(?:png|jpe?g|gif|webp|bmp|ico|tiff?|heic|avif)$/i;

function checkAttachable(project: Project, name: string): void {
  if (IMAGE.test(name)) {
    throw new ProblemError(
      'wrong-file-type',
      `${path.basename(name)} is an image, and images are not supported yet.`,
      'Describe it in the idea.',
    );
  }
  // A log that git ignores is worth attaching, so only the user's own exclusions count.
  const excluded = new IgnoreRules(() => Promise.resolve(''), project.excluded());
  if (isSecretFile(name) || (!path.isAbsolute(name) && excluded.excludes(name))) {
    const why = isSecretFile(name) ? 'usually holds secrets' : 'is excluded by your settings';
    throw new ProblemError(
      'path-not-allowed',
      `${path.basename(name)} ${why}, so it is not attached.`,
      'Copy what matters from it into the idea.',
    );
  }
}

/** A file, or some of its lines, as an attachment. `unsaved` is its text where that is not on disk. */
export async function readAttachment(
  project: Project,
  given: string,
  { unsaved, lines }: { unsaved?: string; lines?: { first: number; last: number } } = {},
): Promise<Attachment> {
  const file = projectPath(project, given);
  const absolute = path.resolve(project.files.root, file);
  checkAttachable(project, file);
  checkAttachable(project, projectPath(project, await realpath(absolute).catch(() => absolute)));
  const whole =
    unsaved ??
    (await withFileErrors(`read ${given}`, () => readTextFile(absolute, given, MAX_BYTES.idea)));
  if (whole === undefined)
    throw new ProblemError('file-not-found', `There is no file ${given}.`, 'Check its path.');
  // A secret is known by what surrounds it, so the whole is masked before any lines are taken.
  const masked = (await project.secretMasker())(stripVTControlCharacters(whole), file).split(
    /\r\n?|\n/,
  );
  const text = masked.slice((lines?.first ?? 1) - 1, lines?.last).join('\n');
  if (text.trim() === '')
    throw new ProblemError(
      'invalid-input',
      `There is no text in ${given}.`,
      'Attach another file.',
    );
  return {
    name: path.isAbsolute(file) ? path.basename(file) : file,
    firstLine: lines?.first ?? 1,
    text,
  };
}

export function checkAttachmentsFit(attachments: readonly Attachment[]): void {
  if (!exceedsBytes(attachments.map(({ text }) => text).join(''), MAX_BYTES.idea)) return;
  throw new ProblemError(
    'too-large',
    `Attachments may have ${formatSize(MAX_BYTES.idea)} in all.`,
    'Attach fewer files, or a selection.',
  );
}
