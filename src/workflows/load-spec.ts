import { stat } from 'node:fs/promises';
import path from 'node:path';
import { MAX_BYTES } from '../common/limits';
import { isPlanPath, SPECS_FOLDER } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import { codeSpan } from '../specs/markdown-builder';
import { isSeed } from '../specs/parser/parse-seed';
import { parseSpec } from '../specs/parser/parse-spec';
import { renderDerivedSpec } from '../specs/renderer/render-derived-spec';
import type { Spec } from '../specs/spec-types';
import { withFileErrors } from '../storage/file-errors';
import { specPathCandidates } from '../storage/slugify';
import { readTextFile } from '../storage/text-file';
import { joinChangeFiles, readChangeFiles } from './openspec-change';
import type { Project } from './project';

const PLANS_SPEC = /^[-*+] Spec: (`+) ?(.+?) ?\1\s*$/m;

export interface LoadedSpec {
  /** Relative, with forward slashes, inside the project; else absolute. */
  path: string;
  text: string;
  spec: Spec;
  /** The other files of a spec that has several. */
  companions: string[];
}

async function toLoadedSpec(project: Project, file: string, text: string): Promise<LoadedSpec> {
  const change = await readChangeFiles(project, file);
  const spec = parseSpec(
    change.length > 1 ? joinChangeFiles(change) : text,
    change[0]?.path ?? file,
  );
  return {
    path: file,
    text,
    spec,
    companions: change.map((each) => each.path).filter((each) => each !== file),
  };
}

/** Relative, with forward slashes, inside the project; else absolute. */
export function projectPath({ files }: Project, file: string): string {
  const absolute = path.resolve(files.root, file);
  const parts = path.relative(files.root, absolute).split(path.sep);
  return parts[0] === '..' || path.isAbsolute(parts.join(path.sep)) ? absolute : parts.join('/');
}

/** A file outside the project is read only because the user named it. */
function readNamed(project: Project, file: string): Promise<string | undefined> {
  return path.isAbsolute(file)
    ? withFileErrors(`read ${file}`, () => readTextFile(file, file, MAX_BYTES.spec))
    : project.files.read(file, MAX_BYTES.spec);
}

/** For a path that a file gave, and not the user: it is read only inside the project. */
export async function loadSpecInProject(
  project: Project,
  named: string,
): Promise<LoadedSpec | undefined> {
  const file = projectPath(project, named);
  const text = await project.files.read(file, MAX_BYTES.spec);
  return text === undefined ? undefined : toLoadedSpec(project, file, text);
}

async function loadSpecForPlan(project: Project, plan: string, named: string): Promise<LoadedSpec> {
  const loaded = await loadSpecInProject(project, named);
  if (loaded) return loaded;
  throw new ProblemError(
    'file-not-found',
    `${plan} is a plan for ${projectPath(project, named)}, which does not exist.`,
    'Restore that spec, or correct the plan’s "Spec:" line.',
  );
}

/** Reads a spec, a seed, or the spec of one of our plans. */
export async function loadSpec(project: Project, given: string): Promise<LoadedSpec> {
  const file = projectPath(project, given);
  const text = await readNamed(project, file);
  if (text === undefined) {
    throw new ProblemError(
      'file-not-found',
      `There is no file ${file}.`,
      `Specs are kept in ${SPECS_FOLDER}.`,
    );
  }
  const named = isPlanPath(file) ? PLANS_SPEC.exec(text)?.[2] : undefined;
  if (named !== undefined) return loadSpecForPlan(project, file, named);
  return toLoadedSpec(project, file, text);
}

/** The paths of the project's specs, newest first. */
export async function listSpecs({ files }: Project): Promise<string[]> {
  const names = (await files.list(SPECS_FOLDER)).filter((name) => /\.md$/i.test(name));
  const found = await Promise.all(
    names.map(async (name) => {
      const file = `${SPECS_FOLDER}/${name}`;
      const stats = await stat(path.join(files.root, file)).catch(() => undefined);
      return stats?.isFile() ? [{ file, time: stats.mtimeMs }] : [];
    }),
  );
  return found
    .flat()
    .sort((a, b) => b.time - a.time)
    .map(({ file }) => file);
}

/** Writes a seed as a Markdown spec, and gives its path. The same seed again finds the same file. */
export async function importSeed(project: Project, given: string): Promise<string> {
  const seed = await loadSpec(project, given);
  if (!isSeed(seed.text, seed.path)) {
    throw new ProblemError(
      'wrong-file-type',
      `${given} is not an Ouroboros seed.`,
      'Use it as it is.',
    );
  }
  const text = renderDerivedSpec(
    seed.spec,
    `Imported from: the Ouroboros seed ${codeSpan(path.basename(seed.path))}`,
  );
  for (const file of specPathCandidates(seed.spec.title)) {
    if (await project.files.create(file, text)) return file;
    const existing = await project.files.read(file, MAX_BYTES.spec).catch(() => undefined);
    if (existing === text) return file;
  }
  throw new Error('There are always more names to try.');
}
