import path from 'node:path';
import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { plural } from '../common/text-helpers';
import { EXPORT_FORMATS, FORMAT_IDS, type FormatId } from '../specs/exports/format-registry';
import { activeDecisions } from '../specs/format-lines';
import type { Spec } from '../specs/spec-types';
import { catchProblem } from '../storage/file-errors';
import { slugify } from '../storage/slugify';
import type { FrontEnd } from './front-end';
import { loadSpec } from './load-spec';
import type { Project } from './project';

/** An export may say each line of a spec several times. */
const MAX_EXPORT_BYTES = 5 * MAX_BYTES.spec;

export interface ExportFile {
  /** Relative to the project. */
  path: string;
  text: string;
  /** What the file holds as the user sees it, where there is one. */
  existing: string | undefined;
  /** It is open with changes that are not saved. */
  isUnsaved: boolean;
}

/** Absent in the terminal, where no file is open. */
type OpenFiles = Pick<FrontEnd, 'unsavedText' | 'saveDocument'>;

export interface ExportPlan {
  files: ExportFile[];
  notes: string[];
}

export interface OfferedFormat {
  id: FormatId;
  label: string;
  isUsed: boolean;
}

async function has({ files }: Project, file: string): Promise<boolean> {
  const names = await catchProblem(files.list(path.posix.dirname(file)));
  return Array.isArray(names) && names.includes(path.posix.basename(file));
}

/** All five, with those that the workspace uses first. */
export async function listExportFormats(project: Project): Promise<OfferedFormat[]> {
  const formats = await Promise.all(
    FORMAT_IDS.map(async (id) => {
      const { label, signs } = EXPORT_FORMATS[id];
      const found = await Promise.all(signs.map((sign) => has(project, sign)));
      return { id, label, isUsed: found.includes(true) };
    }),
  );
  return formats.sort((a, b) => Number(b.isUsed) - Number(a.isUsed));
}

function exportWarnings(spec: Spec): string[] {
  const { status, openQuestions, decisions } = spec;
  const open = openQuestions.length;
  const withdrawn = decisions.length - activeDecisions(spec).length;
  const leftOut = [
    ...spec.leftOut,
    ...(withdrawn > 0 ? [plural(withdrawn, 'withdrawn decision')] : []),
  ];
  return [
    status !== null && status !== 'PASSED' && `The spec's status is ${status}.`,
    open > 0 && `The spec has ${plural(open, 'open question')}, kept in the export.`,
    leftOut.length > 0 && `Left out: ${leftOut.join('; ')}.`,
  ].filter((note) => note !== false);
}

async function readExisting(
  { files }: Project,
  file: string,
  openFiles: OpenFiles | undefined,
): Promise<Pick<ExportFile, 'existing' | 'isUnsaved'>> {
  const saved = await files.readChosen(file, MAX_EXPORT_BYTES);
  const unsaved = openFiles?.unsavedText(path.join(files.root, file));
  return { existing: unsaved ?? saved, isUnsaved: unsaved !== undefined };
}

/** What an export would write. Nothing is written. */
export async function planExport(
  project: Project,
  specFile: string,
  formatId: FormatId,
  openFiles?: OpenFiles,
): Promise<ExportPlan> {
  if (project.folder === null) {
    throw new ProblemError(
      'no-folder',
      'An export is written into a project.',
      'Open a folder first.',
    );
  }
  const format = EXPORT_FORMATS[formatId];
  const { spec, path: specPath } = await loadSpec(project, specFile);
  const { files, notes } = format.render({
    spec,
    // An export is shared, and a path outside the project would tell of this machine.
    path: path.isAbsolute(specPath) ? path.basename(specPath) : specPath,
    slug: slugify(spec.title),
    date: new Date().toISOString().slice(0, 10),
    neighbours: format.folder === undefined ? [] : await project.files.list(format.folder),
  });
  const planned = files.map(async (file) => ({
    ...file,
    ...(await readExisting(project, file.path, openFiles)),
  }));
  return { files: await Promise.all(planned), notes: [...exportWarnings(spec), ...notes] };
}

/** The files that the user must agree to lose. */
export function filesToOverwrite({ files }: ExportPlan): ExportFile[] {
  return files.filter(({ text, existing }) => existing !== undefined && existing !== text);
}

function fileChangedError({ path: file }: ExportFile): ProblemError {
  return new ProblemError(
    'out-of-date',
    `${file} changed after the export was prepared, and was left as it is.`,
    'Export again to see what would be replaced.',
  );
}

/** Checks every file before it writes any, and gives their paths. */
export async function writeExport(
  project: Project,
  { files }: ExportPlan,
  openFiles?: OpenFiles,
): Promise<string[]> {
  for (const file of files) {
    const { existing } = await readExisting(project, file.path, openFiles);
    if (existing !== file.existing) throw fileChangedError(file);
  }
  await project.files.checkRoot();
  // An editor shows what we write only if it has no unsaved changes.
  for (const file of files)
    await openFiles?.saveDocument?.(path.join(project.files.root, file.path));
  for (const file of files.filter(({ text, existing }) => text !== existing)) {
    const isNew = file.existing === undefined;
    if (!(await project.files.writeChosen(file.path, file.text, { isNew })))
      throw fileChangedError(file);
  }
  return files.map((file) => file.path);
}
