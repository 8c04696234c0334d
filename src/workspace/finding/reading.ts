import type { TextFile } from '../gate';
import { isCode } from '../roles';
import { definedName } from './definitions';
import type { Query } from './query';
import { wordsOf } from './terms';

const MAX_LINE_LENGTH = 1000;

/** A line that holds some of the idea's terms. */
export interface Hit {
  index: number;
  share: number;
  /** `fit` is high when the name says much of the idea, and little else. */
  definition?: { name: string; fit: number };
}

export interface Reading {
  file: TextFile;
  hits: Hit[];
  /** For each term, the lines that hold it. */
  counts: number[];
  /** The terms in the names that the file defines. */
  defined: number[];
}

/** How much of the idea a name says, lessened by the words that it has besides. */
export function fitOf(query: Query, name: string): number {
  const terms = query.terms.in(name);
  if (terms.length === 0) return 0;
  return (
    query.weightOf(terms) * Math.sqrt(terms.length / Math.max(wordsOf(name).length, terms.length))
  );
}

export function readFor(query: Query, file: TextFile): Reading {
  const reading: Reading = { file, hits: [], counts: query.weights.map(() => 0), defined: [] };
  const mayDefine = isCode(file.path);
  for (const [index, line] of file.lines.entries()) {
    const terms = query.terms.in(line.slice(0, MAX_LINE_LENGTH));
    if (terms.length === 0) continue;
    for (const term of new Set(terms)) reading.counts[term] = (reading.counts[term] ?? 0) + 1;
    const name = (mayDefine && definedName(line)) || '';
    const fit = fitOf(query, name);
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
export function strengthOf({ share, definition }: Hit): number {
  return share + (definition?.fit ?? 0);
}
