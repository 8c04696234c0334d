import type { Excerpt } from '../interview/workspace-context';
import { hitScore, type FileMatch } from './search/match-file';
import type { TextFile } from './workspace-reader';

/** About 3,000 tokens. */
const MAX_CHARACTERS = 10_500;
const GUIDE_CHARACTERS = 900;
const FILE_CHARACTERS = 1700;
const MAX_LINE_LENGTH = 200;
const MAX_FILES = 10;
const SHORT_FILE_LINES = 40;
const WINDOWS_A_FILE = 2;
const BEFORE = 3;
const AFTER = 14;

/** The lines from index `start` up to `end`, with long ones clipped. */
export function createExcerpt({ path, lines }: TextFile, start: number, end: number): Excerpt {
  const first = Math.max(start, 0);
  const last = lines.at(-1) === '' ? Math.min(end, lines.length - 1) : end;
  const clipped = lines.slice(first, last).map((line) => {
    if (line.length <= MAX_LINE_LENGTH) return line;
    return `${line.slice(0, MAX_LINE_LENGTH - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
  });
  return { path, firstLine: first + 1, lines: clipped };
}

/** The related windows of the best files, then the head of each guide. */
export function selectExcerpts(matches: FileMatch[], guides: TextFile[]): Excerpt[] {
  const heads = guides.map(guideExcerpt);
  const windows: Excerpt[] = [];
  let room = MAX_CHARACTERS - heads.reduce((sum, head) => sum + excerptSize(head), 0);
  const code = matches.filter(({ file }) => !guides.some(({ path }) => path === file.path));
  for (const window of code.slice(0, MAX_FILES).flatMap(excerptsAroundHits)) {
    if (excerptSize(window) > room) continue;
    room -= excerptSize(window);
    windows.push(window);
  }
  return [...windows, ...heads].filter(({ lines }) => lines.length > 0);
}

/** A README often opens with a logo and badges, which would use up its room. */
function guideExcerpt(guide: TextFile): Excerpt {
  const isDecoration = (line: string): boolean => /^\s*(\[?!\[|<)/.test(line);
  const prose = guide.lines.findIndex((line) => /^\s*[\p{L}*_>]/u.test(line));
  const start = guide.lines.slice(0, Math.max(prose, 0)).findLastIndex(isDecoration) + 1;
  return cut(createExcerpt(guide, start, start + SHORT_FILE_LINES), GUIDE_CHARACTERS);
}

function excerptsAroundHits({ file, hits }: FileMatch): Excerpt[] {
  if (hits.length === 0 || file.lines.length <= SHORT_FILE_LINES) {
    return [cut(createExcerpt(file, 0, SHORT_FILE_LINES), FILE_CHARACTERS)];
  }
  const centres: number[] = [];
  for (const { index } of hits.toSorted((a, b) => hitScore(b) - hitScore(a))) {
    if (centres.length === WINDOWS_A_FILE) break;
    if (centres.every((centre) => Math.abs(centre - index) >= BEFORE + AFTER)) centres.push(index);
  }
  return centres.map((centre) =>
    cut(createExcerpt(file, centre - BEFORE, centre + AFTER), FILE_CHARACTERS / centres.length),
  );
}

function excerptSize({ lines }: Excerpt): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

function cut(excerpt: Excerpt, characters: number): Excerpt {
  let size = 0;
  const lines = excerpt.lines.filter((line) => (size += line.length + 1) <= characters);
  return { ...excerpt, lines };
}
