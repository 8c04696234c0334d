import { lstat, stat } from 'node:fs/promises';
import path from 'node:path';
import { MAX_BYTES } from '../common/limits';
import { SPECS_FOLDER } from '../common/omc-paths';
import { toProblem } from '../common/problem-error';
import { plural } from '../common/text-helpers';
import type { DecisionIndex, EarlierDecision } from '../interview/earlier-decision';
import { parseSpecDecisions, type SpecDecisions } from '../specs/decisions/parse-spec-decisions';
import { isQuoteOf } from '../specs/decisions/superseded-decisions';
import { withFileErrors } from '../storage/file-errors';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import { SKIP_REASONS, type Workspace } from '../workspace/workspace-reader';
import { projectPath } from './load-spec';
import type { Project } from './project';

const MAX_SPECS = 1000;
/** Few enough that the parses in between do not hold up the event loop. */
const READS_AT_ONCE = 8;

interface SpecFile {
  path: string;
  size: number;
  modified: number;
}

type ParsedSpec = SpecFile & SpecDecisions;

/** What was last read of each project's specs, by path. It is not masked, since secrets change. */
const parsedSpecs = new WeakMap<Project, Map<string, ParsedSpec>>();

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

async function statSpec(workspace: Workspace, file: string, notes: string[]): Promise<SpecFile[]> {
  const absolute = path.join(workspace.root, file);
  // A listing checks only names, and a link may lead to a file that must not be read.
  const target = (await lstat(absolute)).isSymbolicLink() && (await workspace.read(file));
  if (target && 'skipped' in target) {
    const reason = SKIP_REASONS[target.skipped];
    notes.push(`${file} links to a file that ${reason}. Its decisions are left out.`);
    return [];
  }
  const { size, mtimeMs } = await stat(absolute);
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
  project: Project,
  files: SpecFile[],
  notes: string[],
): Promise<ParsedSpec[]> {
  const cache = parsedSpecs.get(project);
  const parse = async (file: SpecFile): Promise<ParsedSpec[]> => {
    const known = cache?.get(file.path);
    if (known?.size === file.size && known.modified === file.modified) return [known];
    const text = await project.files.read(file.path, MAX_BYTES.spec);
    return text === undefined ? [] : [{ ...file, ...parseSpecDecisions(text, file.path) }];
  };
  const specs: ParsedSpec[] = [];
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const batch = files.slice(start, start + READS_AT_ONCE);
    const parsed = batch.map((file) => orNote(file.path, notes, () => parse(file)));
    specs.push(...(await Promise.all(parsed)).flat());
  }
  parsedSpecs.set(project, new Map(specs.map((spec) => [spec.path, spec])));
  return specs;
}

/** A checkout gives every file one modification time, so a spec's own date comes first. */
function writtenAt({ written, modified }: ParsedSpec): number {
  return written === null ? modified : Date.parse(written);
}

function standingDecisions(
  spec: ParsedSpec,
  specs: ParsedSpec[],
  mask: SecretMasker,
): EarlierDecision[] {
  const quotes = specs
    .flatMap((other) => (other === spec ? [] : other.supersedes))
    .filter((each) => each.spec === spec.path)
    .map(({ quote }) => mask(quote));
  const about = {
    spec: spec.path,
    title: mask(spec.title),
    date: spec.written?.slice(0, 10) ?? null,
  };
  return spec.lines
    .map((line) => ({ ...about, ...line, text: mask(line.text) }))
    .filter(({ text }) => !quotes.some((quote) => isQuoteOf(quote, text)));
}

/**
 * What people decided in the project's specs, less what another spec supersedes. `except` leaves out
 * one spec's own decisions: what it supersedes stays superseded.
 */
export async function listDecisions(
  project: Project,
  { except }: { except?: string | undefined } = {},
): Promise<DecisionIndex> {
  const workspace = project.workspace();
  const notes: string[] = [];
  const files = workspace ? await listSpecFiles(workspace, notes) : [];
  if (files.length === 0) return { decisions: [], notes };
  const specs = await parseSpecFiles(project, files, notes);
  const mask = await project.secretMasker();
  const skipped = except === undefined ? undefined : projectPath(project, except);
  const decisions = specs
    .filter((spec) => spec.path !== skipped)
    .sort((a, b) => writtenAt(b) - writtenAt(a))
    .flatMap((spec) => standingDecisions(spec, specs, mask));
  return { decisions, notes: notes.sort().map((note) => mask(note)) };
}
