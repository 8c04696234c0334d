import { stripVTControlCharacters } from 'node:util';
import { checkNoConflict } from '../parser/conflict-markers';
import { nodeLine } from '../parser/markdown-blocks';
import { specTitle } from '../parser/parse-markdown-spec';
import { titleFromPath } from '../parser/parse-spec';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { namedRole } from '../spec-layouts';
import { type DecidedLine, findDecidedLines } from './decided-lines';
import { findSupersessions, type Supersession } from './superseded-decisions';

/** All that the decision index needs of one spec. */
export interface SpecDecisions {
  title: string;
  /** Undefined where the file's name gives the title. */
  titleLine: number | undefined;
  /** An ISO date, perhaps with a time. Null where the spec states none. */
  written: string | null;
  lines: DecidedLine[];
  supersedes: Supersession[];
}

const DATE_LINE =
  /^[ \t*_|+-]*(?:generated|created|date)[ \t*_:|"']+(\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?)/im;

function findDate({ text, parts }: SpecDocument): string | null {
  const dates = parts
    .filter(
      ({ title, naming, start }) =>
        namedRole(title) === 'metadata' || naming === 'title' || start === 0,
    )
    .map(({ start, end }) => DATE_LINE.exec(text.slice(start, end))?.[1] ?? '');
  return dates.find((date) => !Number.isNaN(Date.parse(date))) ?? null;
}

/** Reads a Markdown spec of any layout. `file` is its path. It throws on a merge conflict. */
export function parseSpecDecisions(text: string, file: string): SpecDecisions {
  checkNoConflict(text, file);
  const document = indexSpec(stripVTControlCharacters(text));
  const heading = document.parts.find(({ naming }) => naming === 'title')?.heading;
  return {
    titleLine: heading && nodeLine(heading),
    title: specTitle(document) || titleFromPath(file),
    written: findDate(document),
    lines: findDecidedLines(document),
    supersedes: findSupersessions(document),
  };
}
