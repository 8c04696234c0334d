import { stripVTControlCharacters } from 'node:util';
import type { Spec } from '../spec-types';
import { classifyEntries, type ClassifiedEntry } from './classify-entries';
import type { Wording } from './node-text';
import { parseEntities } from './parse-entities';
import { roleEntries } from './parse-entries';
import { parseCriteria, parseFraction, parseItemLine, parseSpecLine } from './parse-lines';
import { carriedSections, goalSections, nameLeftOut, specBody } from './spec-body';
import { indexSpec, type SpecDocument } from './spec-document';
import { composeWording, isStruckOut, textAsWording, type SpecEntry } from './spec-entry';

type Metadata = Pick<
  Spec,
  | 'interviewId'
  | 'ambiguity'
  | 'type'
  | 'status'
  | 'ending'
  | 'isChecklistOnly'
  | 'isRelayed'
  | 'research'
>;

const TITLE_PREFIXES =
  /^(?:Deep Interview Spec:|Feature Specification:|Change(?: Proposal)?:|Requirements Document(?::| [-–—])?) ?/i;

function parseResearch(entries: readonly SpecEntry[]): Pick<Spec, 'research'> {
  const find = (name: string): string | undefined => {
    const pattern = new RegExp(`^${name}: (\`+) ?(.+?) ?\\1$`);
    return entries.map(({ head }) => pattern.exec(head.markdown)?.[2]).find(Boolean);
  };
  const [evaluator, keepPolicy] = [find('Evaluator'), find('Keep Policy')];
  return evaluator && keepPolicy ? { research: { evaluator, keepPolicy } } : {};
}

function parseMetadata(document: SpecDocument): Metadata {
  const entries = roleEntries(document, 'metadata');
  const lines = entries.map(({ head }) => head.text.replace(/^[^:]+: ([^;]+); [^:]+: /, '$1: '));
  const find = (name: string): string | null => {
    const pattern = new RegExp(`^(?:${name}) ?[:—] ?(.+)`, 'i');
    return lines.map((line) => pattern.exec(line)?.[1]).find(Boolean) ?? null;
  };
  return {
    ...parseResearch(entries),
    interviewId: find('interview id'),
    ambiguity: parseFraction(find('(?:final )?ambiguity(?: score)?') ?? ''),
    type: find('(?:project )?type'),
    // A remark may follow, as in "PASSED (second edition)".
    status: find('status')?.replace(/^\W*PASSED\b.*/i, 'PASSED') ?? null,
    ending: find('ending'),
    isRelayed: find('relayed') !== null,
    isChecklistOnly: /Built-in interviewer(?: \(no model was used\))?$/.test(
      find('interviewer') ?? '',
    ),
  };
}

function unquoted({ text, markdown }: Wording): Wording {
  const isQuoted = /^"[^]*"$/.test(text) && /^"[^]*"$/.test(markdown);
  return isQuoted
    ? { text: text.slice(1, -1), markdown: markdown.slice(1, -1) }
    : { text, markdown };
}

/** Another tool's layout may have no goal but its title. */
function findGoal(document: SpecDocument, stated: readonly SpecEntry[], title: string): Wording {
  const sections = goalSections(document);
  const entry = stated.at(-1);
  if (sections.text !== '') return sections;
  if (entry) return unquoted(composeWording([], entry.head, entry.details));
  return textAsWording(document.layout.id === 'plain' ? '' : title);
}

export function specTitle({ parts }: SpecDocument): string {
  return (parts.find(({ naming }) => naming === 'title')?.title ?? '').replace(TITLE_PREFIXES, '');
}

export function documentToSpec(document: SpecDocument): Spec {
  const all = classifyEntries(document).filter(({ entry }) => !isStruckOut(entry));
  const struck = classifyEntries(document)
    .map(({ entry }) => entry)
    .filter(isStruckOut);
  const entries = (key: ClassifiedEntry['key']): SpecEntry[] =>
    all.filter((each) => each.key === key).map(({ entry }) => entry);
  const title = specTitle(document);
  const goal = findGoal(document, entries('goal'), title);
  const ontology = document.parts.filter(({ role }) => role === 'ontology');
  return {
    title,
    goal: goal.text,
    goalMarkdown: goal.markdown,
    constraints: entries('constraints').map(parseSpecLine),
    nonGoals: entries('nonGoals').map(parseSpecLine),
    criteria: parseCriteria(entries('criteria'), struck),
    decisions: entries('decisions').map(parseItemLine),
    openQuestions: entries('openQuestions').map(parseItemLine),
    clarifications: entries('clarifications').map(parseSpecLine),
    assumptions: entries('assumptions').map(parseSpecLine),
    context: entries('context').map(parseSpecLine),
    entities: ontology.flatMap(({ blocks }) => parseEntities(document.text, blocks)),
    carried: carriedSections(document),
    body: specBody(document),
    leftOut: nameLeftOut(document),
    ...parseMetadata(document),
  };
}

/** Reads whatever a Markdown spec has, however little. Its title, goal and criteria may be empty. */
export function parseMarkdownSpec(text: string): Spec {
  return documentToSpec(indexSpec(stripVTControlCharacters(text)));
}
