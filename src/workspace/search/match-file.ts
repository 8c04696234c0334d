import type { TextFile } from '../workspace-reader';
import { isCodeFile } from '../file-roles';
import { definedName } from './defined-names';
import type { SearchQuery } from './search-query';
import { splitWords } from './search-terms';

const MAX_LINE_LENGTH = 1000;

/** A line that holds some of the idea's terms. */
export interface LineHit {
  index: number;
  share: number;
  /** `fit` is high when the name has many of the idea's terms and few other words. */
  definition?: { name: string; fit: number };
}

export interface FileMatch {
  file: TextFile;
  hits: LineHit[];
  /** For each term, the lines that hold it. */
  counts: number[];
  /** The terms in the names that the file defines. */
  defined: number[];
}

/** The share of the idea's terms that a name has, reduced by its other words. */
export function nameRelevance(query: SearchQuery, name: string): number {
  const terms = query.terms.in(name);
  if (terms.length === 0) return 0;
  return (
    query.weightOf(terms) *
    Math.sqrt(terms.length / Math.max(splitWords(name).length, terms.length))
  );
}

export function matchFile(query: SearchQuery, file: TextFile): FileMatch {
  const reading: FileMatch = { file, hits: [], counts: query.weights.map(() => 0), defined: [] };
  const mayDefine = isCodeFile(file.path);
  for (const [index, line] of file.lines.entries()) {
    const terms = query.terms.in(line.slice(0, MAX_LINE_LENGTH));
    if (terms.length === 0) continue;
    for (const term of new Set(terms)) reading.counts[term] = (reading.counts[term] ?? 0) + 1;
    const name = (mayDefine && definedName(line)) || '';
    const fit = nameRelevance(query, name);
    reading.defined.push(...query.terms.in(name));
    reading.hits.push({
      index,
      share: query.weightOf(terms),
      definition: fit > 0 ? { name, fit } : undefined,
    });
  }
  return reading;
}

/** A definition counts for more than a mention. */
export function hitScore({ share, definition }: LineHit): number {
  return share + (definition?.fit ?? 0);
}
