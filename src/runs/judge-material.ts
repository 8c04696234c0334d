import type { Excerpt } from '../interview/workspace-context';
import { excerptSection, promptSection } from '../interviewers/model/prompt-sections';
import { estimateTokens } from '../models/estimate-tokens';
import type { Spec } from '../specs/spec-types';
import { exploreWorkspace } from '../workspace/explore-workspace';
import { classifyFile, isCodeFile } from '../workspace/file-roles';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import type { Workspace } from '../workspace/workspace-reader';
import { diffLines, isShown, type FolderChanges } from './baseline/folder-changes';
import { isTestPath } from './recheck/check-names';

const MAX_PARTS = 8;
/** A longer file is shown only around its changes. */
const MAX_WHOLE_FILE_LINES = 400;
const LINES_AROUND_CHANGE = 30;
const MAX_LINE_LENGTH = 2000;
const SAMPLE_TESTS = 3;
const SAMPLE_TEST_LINES = 80;

export interface MaterialSource {
  spec: Spec;
  workspace: Workspace;
  /** Null when there is nothing to compare with. */
  changes: FolderChanges | null;
  mask: SecretMasker;
}

/** What the judge is given to read. */
export interface JudgeMaterial {
  /** The changes, source first. Each part is the sections of one call. */
  parts: string[][];
  /** Unchanged code that may matter, best first. */
  related: Excerpt[];
  /** Changed files that are in no part, or not in full. */
  unseen: string[];
}

/** Lock files, minified code and binaries. Reading them would tell a judge nothing. */
function isUnreadableKind(file: string): boolean {
  return classifyFile(file) === 'asset' && !isTestPath(file);
}

function readingRank(file: string): number {
  if (isTestPath(file)) return isCodeFile(file) ? 1 : 3;
  const role = classifyFile(file);
  return role === 'source' ? 0 : role === 'config' ? 2 : role === 'foreign' ? 5 : 4;
}

/** Splits lines into runs of at most `room` tokens. */
function splitToFit(lines: string[], room: number): string[][] {
  const runs: string[][] = [];
  let left = 0;
  for (const line of lines) {
    const cost = estimateTokens(line) + 3;
    if (cost > left) {
      runs.push([]);
      left = room;
    }
    runs.at(-1)?.push(line);
    left -= cost;
  }
  return runs;
}

function excerptsAroundChanges(path: string, lines: string[], diff: string[]): Excerpt[] {
  if (lines.length <= MAX_WHOLE_FILE_LINES || diff.length === 0)
    return [{ path, firstLine: 1, lines }];
  const excerpts: Excerpt[] = [];
  let shownTo = 0;
  for (const [, start, count] of diff.join('\n').matchAll(/^@@ \S+ \+(\d+),(\d+)/gm)) {
    const from = Math.max(shownTo, Number(start) - 1 - LINES_AROUND_CHANGE);
    shownTo = Number(start) + Number(count) + LINES_AROUND_CHANGE;
    excerpts.push({ path, firstLine: from + 1, lines: lines.slice(from, shownTo) });
  }
  return excerpts;
}

function excerptSections({ path, firstLine, lines }: Excerpt, room: number): string[] {
  let next = firstLine;
  return splitToFit(lines, room).map((run) => {
    next += run.length;
    return excerptSection({ path, firstLine: next - run.length, lines: run });
  });
}

/** One changed file, in sections that each fit a part. */
async function changeSections(
  { workspace, mask }: MaterialSource,
  changes: FolderChanges,
  path: string,
  room: number,
): Promise<{ sections: string[]; isWhole: boolean }> {
  const name = JSON.stringify(path);
  const { before, now, moves } = changes;
  const movedTo = moves.get(path);
  if (
    movedTo !== undefined &&
    isShown(changes, movedTo) &&
    before.files.get(path) === now.files.get(movedTo)
  )
    return { sections: [`# ${name} was moved to ${JSON.stringify(movedTo)}`], isWhole: true };
  const isDeleted = !now.files.has(path);
  const file = isDeleted ? { lines: [] } : await workspace.read(path);
  if ('skipped' in file || isUnreadableKind(path)) return { sections: [], isWhole: false };

  const lines = mask(file.lines.join('\n'), path).split('\n');
  const diff = (before.files.has(path) ? await diffLines(changes, path, mask) : []) ?? [];
  const longest = Math.min(MAX_LINE_LENGTH, room);
  const clip = (all: string[]): string[] => all.map((line) => line.slice(0, longest));
  const excerpts = isDeleted ? [] : excerptsAroundChanges(path, clip(lines), diff);
  const sections = [
    ...(isDeleted ? [`# ${name} was deleted`] : []),
    ...splitToFit(clip(diff), room).map((run) => promptSection(`Diff of ${name}`, run)),
    ...excerpts.flatMap((excerpt) => excerptSections(excerpt, room)),
  ];
  const written = diff.length > 0 ? diff.filter((line) => line.startsWith('+')) : lines;
  return { sections, isWhole: written.every((line) => line.length <= longest) };
}

async function packChanges(
  source: MaterialSource,
  room: number,
  signal: AbortSignal,
): Promise<Omit<JudgeMaterial, 'related'>> {
  const { changes } = source;
  const parts: string[][] = [[]];
  const unseen: string[] = [];
  if (!changes) return { parts, unseen };
  let left = room;
  const place = (section: string): boolean => {
    const cost = estimateTokens(section) + 1;
    if (cost > left) {
      if (parts.length === MAX_PARTS) return false;
      parts.push([]);
      left = room;
    }
    parts.at(-1)?.push(section);
    left -= cost;
    return true;
  };
  const paths = changes.paths.filter((file) => isShown(changes, file));
  for (const path of paths.sort((a, b) => readingRank(a) - readingRank(b))) {
    signal.throwIfAborted();
    // Half a part each, so that a file's diff and its text mostly stay together.
    const { sections, isWhole } = await changeSections(source, changes, path, Math.floor(room / 2));
    if (!sections.every(place) || !isWhole) unseen.push(path);
  }
  return { parts, unseen };
}

/** A verdict that rests on a command must quote a test, so some are shown even if none is related. */
async function sampleTests({ workspace, changes }: MaterialSource): Promise<Excerpt[]> {
  const tests = [...(changes?.now.shown ?? [])].filter(
    (file) => isTestPath(file) && isCodeFile(file),
  );
  const files = await Promise.all(tests.slice(0, SAMPLE_TESTS).map((file) => workspace.read(file)));
  return files.flatMap((file) =>
    'skipped' in file
      ? []
      : { path: file.path, firstLine: 1, lines: file.lines.slice(0, SAMPLE_TEST_LINES) },
  );
}

/** `room` is how many tokens of material one call can take. */
export async function gatherJudgeMaterial(
  source: MaterialSource,
  room: number,
  signal: AbortSignal,
): Promise<JudgeMaterial> {
  const { spec, workspace, changes } = source;
  const topic = [spec.goal, ...spec.criteria.map(({ text }) => text)].join('\n');
  const { excerpts } = await exploreWorkspace(workspace, topic, { signal });
  const samples = excerpts.some(({ path }) => isTestPath(path)) ? [] : await sampleTests(source);
  const changed = new Set(changes?.paths);
  const related = [...excerpts, ...samples].filter(({ path }) => !changed.has(path));
  return { ...(await packChanges(source, room, signal)), related };
}
