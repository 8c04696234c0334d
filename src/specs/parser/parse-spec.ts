import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { RootContent } from 'mdast';
import { ProblemError } from '../../common/problem-error';
import { oneLine } from '../../common/text-helpers';
import { parseEntities } from './parse-entities';
import { parseEntries } from './parse-entries';
import { SPEC_HEADINGS, EMPTY_SECTION_TEXT, TITLE_PREFIX } from '../spec-headings';
import { parseCriteria, parseItemLine, parseFraction, parseSpecLine } from './parse-lines';
import { plainText, type OutlineEntry } from './markdown-outline';
import type { SectionKey } from './section-names';
import { findSections, type SpecSection } from './find-sections';
import { isSeed, parseSeed } from './parse-seed';
import type { Spec } from '../spec-types';

export interface ParsedSpec {
  /** Its title, goal and criteria may be empty. */
  spec: Spec;
  /** The known sections that the file has, in its order. */
  sections: SpecSection[];
}

function parseGoal(blocks: readonly RootContent[]): string {
  const parts = blocks.map((node) => {
    if (node.type !== 'list' && node.type !== 'table') return plainText(node);
    const points = parseEntries([node]).map(({ text }) => text);
    return points.join('; ').replaceAll('.; ', '. ');
  });
  const goal = oneLine(parts.join(' '));
  return goal === EMPTY_SECTION_TEXT ? '' : goal;
}

function parseMetadata(
  entries: readonly OutlineEntry[],
): Pick<Spec, 'interviewId' | 'ambiguity' | 'type' | 'status' | 'ending'> {
  const valueOf = (name: string): string | null => {
    const pattern = new RegExp(`^(?:${name}) ?[:—] ?(.+)`, 'i');
    return entries.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
  };
  return {
    interviewId: valueOf('interview id'),
    ambiguity: parseFraction(valueOf('(?:final )?ambiguity(?: score)?') ?? ''),
    type: valueOf('(?:project )?type'),
    status: valueOf('status'),
    ending: valueOf('ending'),
  };
}

/** Reads whatever a Markdown spec has, however little. */
export function parseSpecLeniently(text: string): ParsedSpec {
  const { title, sections } = findSections(stripVTControlCharacters(text));
  const all = (key: SectionKey): SpecSection[] => sections.filter((found) => found.key === key);
  const entries = (key: SectionKey): OutlineEntry[] =>
    all(key).flatMap(({ blocks }) => parseEntries(blocks));
  const spec: Spec = {
    title: title.replace(new RegExp(`^${TITLE_PREFIX} ?`, 'i'), ''),
    goal: parseGoal(all('goal').flatMap(({ blocks }) => blocks)),
    constraints: entries('constraints').map(parseSpecLine),
    nonGoals: entries('nonGoals').map(parseSpecLine),
    criteria: parseCriteria(entries('criteria')),
    decisions: entries('decisions').map(parseItemLine),
    openQuestions: entries('openQuestions').map(parseItemLine),
    clarifications: entries('clarifications').map(parseSpecLine),
    assumptions: entries('assumptions').map(parseSpecLine),
    context: entries('context').map(parseSpecLine),
    entities: all('ontology').flatMap(({ blocks }) => parseEntities(blocks)),
    ...parseMetadata(entries('metadata')),
  };
  return { spec, sections };
}

function missingSectionError(
  name: string,
  key: 'goal' | 'criteria',
  { sections }: ParsedSpec,
): ProblemError {
  const wanted = key === 'goal' ? 'a sentence on what is to be built' : 'a bullet for each check';
  const found = sections.find((section) => section.key === key);
  return found
    ? new ProblemError(
        'incomplete-spec',
        `The ${SPEC_HEADINGS[key]} section of ${name}, at line ${found.line}, is empty.`,
        `Write ${wanted} there.`,
      )
    : new ProblemError(
        'incomplete-spec',
        `${name} has no ${SPEC_HEADINGS[key]} section.`,
        `Add the heading "## ${SPEC_HEADINGS[key]}", with ${wanted} under it.`,
      );
}

/** Reads a Markdown spec or an Ouroboros seed that can be built from. `name` is its file. */
export function parseSpec(text: string, name: string): Spec {
  if (isSeed(text, name)) return parseSeed(text, name);
  const reading = parseSpecLeniently(text);
  const { spec } = reading;
  if (spec.goal === '') throw missingSectionError(name, 'goal', reading);
  if (spec.criteria.length === 0) throw missingSectionError(name, 'criteria', reading);
  return { ...spec, title: spec.title || path.parse(name).name };
}
