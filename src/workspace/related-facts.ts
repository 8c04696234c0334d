import { truncate } from '../common/text-helpers';
import type { EarlierDecision } from '../interview/earlier-decision';
import type { Citation } from '../interview/question-schema';
import type { WorkspaceFact } from '../interview/workspace-context';
import { classifyFile } from './file-roles';
import type { FileMatch } from './search/match-file';
import type { SearchQuery } from './search/search-query';
import { passageText, splitParagraphs, splitSentences } from './split-prose';
import type { TextFile, Workspace } from './workspace-reader';

const MAX = { code: 5, guide: 3, decision: 6 };
const MAX_QUOTE_LENGTH = 160;
const MAX_TEXT_LENGTH = 240;
const TOP_FILES = 6;

/** The share of the idea that a name, and a line of prose, must hold to count as related. */
const MIN_FIT = 0.15;
const MIN_SHARE = 0.3;

const GUIDE = /^(?:readme(?:\.(?:md|markdown|rst|txt|adoc))?|agents\.md|claude\.md)$/i;
/** What stands around a decision's words on its line: a bullet, an id and a source note. */
const AROUND_DECISION = /^\s*(?:[-*+]|\d+\.) +(?:\*\*D\d+\*\* )?| _\((?:D\d+|idea|the user).*\)_$/g;

interface Scored {
  fact: WorkspaceFact;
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

export function codeFacts(matches: FileMatch[]): WorkspaceFact[] {
  const sources = matches.filter(({ file }) => classifyFile(file.path) === 'source');
  const scored = sources.slice(0, TOP_FILES).flatMap(({ file, hits }, place) =>
    hits.flatMap(({ index, definition }): Scored[] => {
      if (!definition || definition.fit < MIN_FIT) return [];
      const { name, fit } = definition;
      const said = { topic: 'code', value: name, text: `Defines \`${name}\`` } as const;
      return [{ fact: { ...said, ...citeLine(file, index) }, score: fit / (1 + place / 4) }];
    }),
  );
  return best(scored, MAX.code);
}

export function guideFacts(query: SearchQuery, guides: TextFile[]): WorkspaceFact[] {
  const scored = guides.flatMap((file) => {
    const sentences = splitParagraphs(file.lines).flatMap(splitSentences);
    return sentences.flatMap((sentence): Scored[] => {
      const value = truncate(passageText(sentence), MAX_TEXT_LENGTH);
      const score = relatedness(query, value);
      const said = { topic: 'guide', value, text: `${file.path} says: ${value}` } as const;
      const fact = { ...said, ...citeLine(file, sentence.index, sentence.parts[0]) };
      return score > 0 ? [{ fact, score }] : [];
    });
  });
  return best(scored, MAX.guide);
}

/** A decision is related through its own words, or through its spec's title. */
export async function decisionFacts(
  workspace: Workspace,
  query: SearchQuery,
  decisions: EarlierDecision[],
): Promise<WorkspaceFact[]> {
  const related = decisions
    .map((each) => ({
      ...each,
      score: relatedness(query, each.text) + relatedness(query, each.title) / 2,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX.decision);
  const specs = await readAll(workspace, [...new Set(related.map(({ spec }) => spec))]);
  const scored = related.flatMap(({ spec, title, text, line, score }): Scored[] => {
    const file = specs.find(({ path }) => path === spec);
    const words = file?.lines[line - 1]?.replace(AROUND_DECISION, '');
    if (!file || !words) return [];
    const value = truncate(text, MAX_TEXT_LENGTH);
    const said = { value, text: `Decided earlier, for “${truncate(title, 60)}”: ${value}` };
    return [{ fact: { topic: 'decision', ...said, ...citeLine(file, line - 1, words) }, score }];
  });
  return best(scored, MAX.decision);
}

/** One shared word is chance, unless it is half of the idea. Three seldom are. */
function relatedness(query: SearchQuery, text: string): number {
  const terms = [...new Set(query.terms.in(text))];
  const share = query.weightOf(terms);
  const needed = [Infinity, 0.5, MIN_SHARE][terms.length] ?? MIN_SHARE / 2;
  return share >= needed ? share : 0;
}

function citeLine({ path, lines }: TextFile, index: number, words = lines[index]): Citation {
  const quote = (words ?? '').trim().slice(0, MAX_QUOTE_LENGTH);
  return { path, line: index + 1, quote: quote.replace(/[\uD800-\uDBFF]$/, '') };
}

function best(scored: Scored[], count: number): WorkspaceFact[] {
  const facts = new Map<string, WorkspaceFact>();
  for (const { fact } of scored.sort((a, b) => b.score - a.score)) {
    if (facts.size < count && !facts.has(fact.value)) facts.set(fact.value, fact);
  }
  return [...facts.values()];
}
