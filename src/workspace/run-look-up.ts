import type { Excerpt } from '../interview/workspace-context';
import { ProblemError } from '../common/problem-error';
import { truncate, oneLine } from '../common/text-helpers';
import { createExcerpt } from './select-excerpts';
import { definedName } from './search/defined-names';
import { rankFiles } from './search/rank-files';
import { hitScore } from './search/match-file';
import { findLines } from './find-lines';
import { SKIP_REASONS, type TextFile, type Workspace } from './workspace-reader';
import { classifyFile } from './file-roles';
import { listWorkspaceFiles } from './list-files';

const MAX_HITS = 12;
const MAX_HITS_A_FILE = 4;
const MAX_RANGE = 120;
const MAX_SEARCH_LENGTH = 200;
const BEFORE = 2;
const AFTER = 4;

/** The share of a search's words that a line must hold, where no line holds it literally. */
const MIN_SHARE = 0.5;

/** `from` and `to` count from 1, and both lines are included. */
export type LookUp = { search: string } | { path: string; from: number; to: number };

interface Match {
  file: TextFile;
  index: number;
  score: number;
}

/** What a model asked to see. Empty when nothing is found; a refused path is a `ProblemError`. */
export async function runLookUp(
  workspace: Workspace,
  lookup: LookUp,
  signal?: AbortSignal,
): Promise<Excerpt[]> {
  signal?.throwIfAborted();
  if ('path' in lookup) return readRange(workspace, lookup);
  const text = oneLine(lookup.search.replaceAll('\0', ' ')).slice(0, MAX_SEARCH_LENGTH);
  if (text === '') return [];
  const { files } = await listWorkspaceFiles(workspace, signal);
  const literal = await findLiteral(workspace, files, text.toLowerCase(), signal);
  return excerptsAround(
    literal.length > 0 ? literal : await findWords(workspace, files, text, signal),
  );
}

async function readRange(
  workspace: Workspace,
  { path, from, to }: Extract<LookUp, { path: string }>,
): Promise<Excerpt[]> {
  const file = await workspace.read(path);
  if ('skipped' in file) {
    throw new ProblemError(
      'path-not-allowed',
      `The file ${truncate(path, MAX_SEARCH_LENGTH)} ${SKIP_REASONS[file.skipped]}.`,
      'Name another file of the workspace, or search for a word.',
    );
  }
  const start = Math.max(Math.trunc(Math.min(from, to)), 1) - 1;
  const end = Math.max(Math.min(Math.max(from, to), start + MAX_RANGE), 0);
  const excerpt = createExcerpt(file, start, end);
  return excerpt.lines.length > 0 ? [excerpt] : [];
}

async function findLiteral(
  workspace: Workspace,
  files: string[],
  text: string,
  signal?: AbortSignal,
): Promise<Match[]> {
  const { found } = await findLines(workspace, files, [text], signal);
  return found.flatMap(({ file, indexes }) =>
    indexes.map((index) => {
      const name = definedName(file.lines[index] ?? '')?.toLowerCase();
      const defines = name === text ? 4 : name?.includes(text) ? 2 : 0;
      return { file, index, score: defines + Number(classifyFile(file.path) === 'source') };
    }),
  );
}

/** The lines that hold most of a text's words. */
export async function findWords(
  workspace: Workspace,
  files: string[],
  text: string,
  signal?: AbortSignal,
): Promise<Match[]> {
  const { matches } = await rankFiles(workspace, files, text, signal);
  return matches.flatMap(({ file, hits }) =>
    hits
      .filter(({ share }) => share > MIN_SHARE)
      .map((hit) => ({ file, index: hit.index, score: hitScore(hit) })),
  );
}

function excerptsAround(places: Match[]): Excerpt[] {
  const chosen: Match[] = [];
  for (const place of places.sort((a, b) => b.score - a.score)) {
    if (chosen.length === MAX_HITS) break;
    const inFile = chosen.filter(({ file }) => file === place.file);
    const isShown = inFile.some(
      ({ index }) => place.index >= index - BEFORE && place.index <= index + AFTER,
    );
    if (!isShown && inFile.length < MAX_HITS_A_FILE) chosen.push(place);
  }
  return chosen.map(({ file, index }) => createExcerpt(file, index - BEFORE, index + AFTER + 1));
}
