import { lstat, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { MAX_BYTES } from '../common/limits';
import { SPECS_FOLDER } from '../common/omc-paths';
import { toProblem } from '../common/problem-error';
import { plural } from '../common/text-helpers';
import type { DecisionIndex, EarlierDecision } from '../interview/earlier-decision';
import type { DecidedLine } from '../specs/decisions/decided-lines';
import { parseSpecDecisions, type SpecDecisions } from '../specs/decisions/parse-spec-decisions';
import { isQuoteOf } from '../specs/decisions/superseded-decisions';
import { withFileErrors } from '../storage/file-errors';
import type { ProjectFiles } from '../storage/project-files';
import { isEarlierSpecPath, keepSettledLines } from '../workspace/earlier-specs';
import { relativePathInside } from '../workspace/relative-paths';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import { SKIP_REASONS, type Workspace } from '../workspace/workspace-reader';

const MAX_SPECS = 1000;
/** Few enough that the parses in between do not hold up the event loop. */
const READS_AT_ONCE = 8;

/** What the index needs of a `Project`, whose workspace in turn reads specs through the index. */
interface IndexedProject {
  readonly files: ProjectFiles;
  workspace(): Workspace | null;
  secretMasker(): Promise<SecretMasker>;
}

interface SpecFile {
  path: string;
  size: number;
  modified: number;
}

type ParsedSpec = SpecFile & SpecDecisions;

/** What was last read of each project's specs, by path. It is not masked, since secrets change. */
const parsedSpecs = new WeakMap<IndexedProject, Map<string, ParsedSpec>>();

/** Runs `read`. Where that fails, the spec is named in `notes`. */
async function orNote<T>(file: string, notes: string[], read: () => Promise<T[]>): Promise<T[]> {
  try {
    return await withFileErrors(`read ${file}`, read);
  } catch (error) {
    const { cause } = toProblem(error);
    notes.push(`${cause.includes(file) ? '' : `${file}: `}${cause} Its decisions are left out.`);
    return [];
  }
}

async function listSpecPaths(
  workspace: Workspace,
  folder: string,
  notes: string[],
): Promise<string[]> {
  const listing = await workspace.list(folder);
  if ('skipped' in listing) {
    if (listing.skipped !== 'missing' && listing.skipped !== 'ignored')
      notes.push(`${folder} ${SKIP_REASONS[listing.skipped]}. Its decisions are left out.`);
    return [];
  }
  const inner = listing.folders.map((each) => listSpecPaths(workspace, each, notes));
  return [
    ...listing.files.filter((file) => /\.md$/i.test(file)),
    ...(await Promise.all(inner)).flat(),
  ];
}

/** A listing checks only names, and a link may lead to a file that must not be read. */
async function mayFollowLink(
  workspace: Workspace,
  link: string,
  notes: string[],
): Promise<boolean> {
  const real = await realpath(path.join(workspace.root, link));
  const name = relativePathInside(await realpath(workspace.root), real);
  // That spec is listed under its own name.
  if (name !== undefined && isEarlierSpecPath(name)) return false;
  const target = await workspace.read(name ?? real);
  if (!('skipped' in target)) return true;
  const reason = SKIP_REASONS[target.skipped];
  notes.push(`${link} links to a file that ${reason}. Its decisions are left out.`);
  return false;
}

async function statSpec(workspace: Workspace, file: string, notes: string[]): Promise<SpecFile[]> {
  const absolute = path.join(workspace.root, file);
  const entry = await lstat(absolute);
  if (entry.isSymbolicLink() && !(await mayFollowLink(workspace, file, notes))) return [];
  const { size, mtimeMs } = entry.isSymbolicLink() ? await stat(absolute) : entry;
  return [{ path: file, size, modified: mtimeMs }];
}

async function listSpecFiles(workspace: Workspace, notes: string[]): Promise<SpecFile[]> {
  const paths = await listSpecPaths(workspace, SPECS_FOLDER, notes);
  const found = paths.map((file) => orNote(file, notes, () => statSpec(workspace, file, notes)));
  const files = (await Promise.all(found)).flat().sort((a, b) => b.modified - a.modified);
  if (files.length > MAX_SPECS) {
    const rest = plural(files.length - MAX_SPECS, 'spec');
    notes.push(
      `Only the ${MAX_SPECS} specs that changed last were read, which leaves out ${rest}.`,
    );
  }
  return files.slice(0, MAX_SPECS);
}

async function parseSpecFiles(
  project: IndexedProject,
  files: SpecFile[],
  notes: string[],
): Promise<ParsedSpec[]> {
  const cache = parsedSpecs.get(project) ?? new Map<string, ParsedSpec>();
  parsedSpecs.set(project, cache);
  const cached = (file: SpecFile): ParsedSpec | undefined => {
    const known = cache.get(file.path);
    return known?.size === file.size && known.modified === file.modified ? known : undefined;
  };
  const parse = async (file: SpecFile): Promise<ParsedSpec[]> => {
    const known = cached(file);
    if (known) return [known];
    const text = await project.files.read(file.path, MAX_BYTES.spec);
    if (text === undefined) return [];
    // Another caller may have parsed it in the meantime.
    const spec = cached(file) ?? { ...file, ...parseSpecDecisions(text, file.path) };
    cache.set(file.path, spec);
    return [spec];
  };
  const specs: ParsedSpec[] = [];
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const batch = files.slice(start, start + READS_AT_ONCE);
    const parsed = batch.map((file) => orNote(file.path, notes, () => parse(file)));
    specs.push(...(await Promise.all(parsed)).flat());
  }
  const present = new Set(specs.map((spec) => spec.path));
  for (const file of cache.keys()) if (!present.has(file)) cache.delete(file);
  return specs;
}

/** A checkout gives every file one modification time, so a spec's own date comes first. */
function writtenAt({ written, modified }: ParsedSpec): number {
  return written === null ? modified : Date.parse(written);
}

async function readSpecs(project: IndexedProject, notes: string[]): Promise<ParsedSpec[]> {
  const workspace = project.workspace();
  return workspace ? parseSpecFiles(project, await listSpecFiles(workspace, notes), notes) : [];
}

/** A spec's decisions, masked, less those that another spec supersedes. */
function standingLines(spec: ParsedSpec, specs: ParsedSpec[], mask: SecretMasker): DecidedLine[] {
  const quotes = specs
    .flatMap((other) => (other === spec ? [] : other.supersedes))
    .filter((each) => each.spec === spec.path)
    .map(({ quote }) => mask(quote));
  return spec.lines
    .map((line) => ({ ...line, text: mask(line.text) }))
    .filter(({ text }) => !quotes.some((quote) => isQuoteOf(quote, text)));
}

function toDecisions(spec: ParsedSpec, specs: ParsedSpec[], mask: SecretMasker): EarlierDecision[] {
  const about = {
    spec: spec.path,
    title: mask(spec.title),
    date: spec.written?.slice(0, 10) ?? null,
  };
  return standingLines(spec, specs, mask).map(({ id, kind, text, line }) => ({
    ...about,
    id,
    kind,
    text,
    line,
  }));
}

/**
 * What people decided in the project's specs, less what another spec supersedes. `except` leaves out
 * one spec's own decisions: what it supersedes stays superseded.
 */
export async function listDecisions(
  project: IndexedProject,
  { except }: { except?: string | undefined } = {},
): Promise<DecisionIndex> {
  const notes: string[] = [];
  const specs = await readSpecs(project, notes);
  if (specs.length + notes.length === 0) return { decisions: [], notes };
  const mask = await project.secretMasker();
  const { root } = project.files;
  const skipped = except && relativePathInside(root, path.resolve(root, except));
  const decisions = specs
    .filter((spec) => spec.path !== skipped)
    .sort((a, b) => writtenAt(b) - writtenAt(a))
    .flatMap((spec) => toDecisions(spec, specs, mask));
  return { decisions, notes: notes.sort().map((note) => mask(note)) };
}

/** A spec's lines as a model may read them: blank, but for its title and the indexed decisions. */
export async function readDecidedLines(project: IndexedProject, file: string): Promise<string[]> {
  const specs = await readSpecs(project, []);
  const spec = specs.find((each) => each.path === file);
  if (!spec) return [];
  const mask = await project.secretMasker();
  const settled = new Set(standingLines(spec, specs, mask).flatMap((each) => each.sourceLines));
  if (spec.titleLine !== undefined) settled.add(spec.titleLine);
  const text = (await project.files.read(file, MAX_BYTES.spec)) ?? '';
  return keepSettledLines(mask(text, file).split(/\r\n|\r|\n/), settled);
}
