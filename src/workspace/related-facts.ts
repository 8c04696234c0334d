import { posix } from 'node:path';
import type { Fact } from '../interview/context';
import { clip } from '../interview/words';
import type { Query } from './finding/query';
import type { Reading } from './finding/reading';
import type { TextFile, Workspace } from './gate';
import { RECORD_FOLDERS } from './records';
import { roleOf } from './roles';

const MAX = { code: 5, guide: 3, decision: 6 };
const MAX_RECORDS = 200;
const MAX_QUOTE_LENGTH = 160;
const MAX_TEXT_LENGTH = 240;
const TOP_FILES = 6;

/** The share of the idea that a name, and a line of prose, must hold to count as related. */
const MIN_FIT = 0.15;
const MIN_SHARE = 0.3;

const GUIDE = /^(?:readme(?:\.(?:md|markdown|rst|txt|adoc))?|agents\.md|claude\.md)$/i;
const NOT_PROSE = /^\s*(?:#|```|<|\[?!\[|\[[^\]]*\]:|$)/;

interface Scored {
  fact: Fact;
  score: number;
}

async function readAll(workspace: Workspace, paths: string[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  for (const path of paths) {
    const file = await workspace.read(path);
    if (!('skipped' in file)) files.push(file);
  }
  return files;
}

/** The README and the instructions for agents. One is often a link to another, or a copy. */
export async function readGuides(workspace: Workspace, files: string[]): Promise<TextFile[]> {
  const guides = await readAll(workspace, files.filter((path) => GUIDE.test(path)).sort());
  const texts = guides.map(({ lines }) => lines.join('\n'));
  return guides.filter((_, index) => texts.indexOf(texts[index] ?? '') === index);
}

export async function readRecords(workspace: Workspace): Promise<TextFile[]> {
  const folders = await Promise.all(RECORD_FOLDERS.map((folder) => workspace.list(folder)));
  const paths = folders.flatMap((each) =>
    'skipped' in each ? [] : each.files.slice(0, MAX_RECORDS),
  );
  return readAll(workspace, paths);
}

export function codeFacts(readings: Reading[]): Fact[] {
  const sources = readings.filter(({ file }) => roleOf(file.path) === 'source');
  const scored = sources.slice(0, TOP_FILES).flatMap(({ file, hits }, place) =>
    hits.flatMap(({ index, definition }): Scored[] => {
      if (!definition || definition.fit < MIN_FIT) return [];
      const { name, fit } = definition;
      const said = { topic: 'code', value: name, text: `Defines \`${name}\`` } as const;
      return [{ fact: { ...said, ...citationOf(file, index) }, score: fit / (1 + place / 4) }];
    }),
  );
  return best(scored, MAX.code);
}

export function guideFacts(query: Query, guides: TextFile[]): Fact[] {
  const scored = guides.flatMap((file) =>
    statementsOf(file).flatMap(({ index, value }): Scored[] => {
      const score = relatedness(query, value);
      const said = { topic: 'guide', value, text: `${file.path} says: ${value}` } as const;
      return score > 0 ? [{ fact: { ...said, ...citationOf(file, index) }, score }] : [];
    }),
  );
  return best(scored, MAX.guide);
}

/** What a record settled is related through its own words, or through the record's title. */
export function decisionFacts(query: Query, records: TextFile[]): Fact[] {
  const scored = records.flatMap((file) => {
    const heading = file.lines.find((line) => line.startsWith('# ')) ?? posix.basename(file.path);
    const title = heading.replace(/^# (?:[\w -]*(?:spec|plan):)?/i, '').trim();
    const ofTitle = relatedness(query, title);
    return statementsOf(file).flatMap(({ index, value, section }): Scored[] => {
      const score = relatedness(query, value) + ofTitle / 2;
      const verb = /non-goal|not have/i.test(section) ? 'Ruled out' : 'Settled';
      const text = `${verb} earlier, for “${clip(title, 60)}”: ${value}`;
      const fact = { topic: 'decision', value, text, ...citationOf(file, index) } as const;
      return score > 0 ? [{ fact, score }] : [];
    });
  });
  return best(scored, MAX.decision);
}

/** One shared word is chance, unless it is half of the idea. Three seldom are. */
function relatedness(query: Query, text: string): number {
  const terms = [...new Set(query.terms.in(text))];
  const share = query.weightOf(terms);
  const needed = [Infinity, 0.5, MIN_SHARE][terms.length] ?? MIN_SHARE / 2;
  return share >= needed ? share : 0;
}

/** The lines of prose, without list marks and a spec's notes on where a line comes from. */
function statementsOf({ lines }: TextFile): { index: number; value: string; section: string }[] {
  let section = '';
  return lines.flatMap((line, index) => {
    if (line.startsWith('#')) section = line;
    if (NOT_PROSE.test(line)) return [];
    const bare = line
      .slice(0, 2 * MAX_TEXT_LENGTH)
      .replace(/^\s*(?:[-*+>]|\d+\.) +(?:\*\*D\d+\*\* )?/, '')
      .replace(/ _\((?:D\d+|idea|the user)[^()]*\)_$/, '');
    return [{ index, value: clip(bare, MAX_TEXT_LENGTH), section }];
  });
}

function citationOf(
  { path, lines }: TextFile,
  index: number,
): Pick<Fact, 'path' | 'line' | 'quote'> {
  const quote = (lines[index] ?? '').trim().slice(0, MAX_QUOTE_LENGTH);
  return { path, line: index + 1, quote: quote.replace(/[\uD800-\uDBFF]$/, '') };
}

function best(scored: Scored[], count: number): Fact[] {
  const facts = new Map<string, Fact>();
  for (const { fact } of scored.sort((a, b) => b.score - a.score)) {
    if (facts.size < count && !facts.has(fact.value)) facts.set(fact.value, fact);
  }
  return [...facts.values()];
}
