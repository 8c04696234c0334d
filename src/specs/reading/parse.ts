import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { RootContent } from 'mdast';
import { ProblemError } from '../../interview/problem';
import { oneLine } from '../../interview/words';
import { entitiesIn } from './entities';
import { entriesIn } from './entries';
import { HEADINGS, NOTHING, TITLE_PREFIX } from '../headings';
import { criteriaOf, itemLine, shareOf, specLine } from './lines';
import { plainText, type Entry } from './outline';
import type { SectionKey } from './section-names';
import { findSections, type SpecSection } from './sections';
import { isSeed, parseSeed } from './seed';
import type { Spec } from '../spec';

export interface Reading {
  /** Its title, goal and criteria may be empty. */
  spec: Spec;
  /** The known sections that the file has, in its order. */
  sections: SpecSection[];
}

function goalOf(blocks: readonly RootContent[]): string {
  const parts = blocks.map((node) => {
    if (node.type !== 'list' && node.type !== 'table') return plainText(node);
    const points = entriesIn([node]).map(({ text }) => text);
    return points.join('; ').replaceAll('.; ', '. ');
  });
  const goal = oneLine(parts.join(' '));
  return goal === NOTHING ? '' : goal;
}

function metadataOf(
  entries: readonly Entry[],
): Pick<Spec, 'interviewId' | 'ambiguity' | 'type' | 'status' | 'ending'> {
  const valueOf = (name: string): string | null => {
    const pattern = new RegExp(`^(?:${name}) ?[:—] ?(.+)`, 'i');
    return entries.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
  };
  return {
    interviewId: valueOf('interview id'),
    ambiguity: shareOf(valueOf('(?:final )?ambiguity(?: score)?') ?? ''),
    type: valueOf('(?:project )?type'),
    status: valueOf('status'),
    ending: valueOf('ending'),
  };
}

/** Reads whatever a Markdown spec has, however little. */
export function readSpec(text: string): Reading {
  const { title, sections } = findSections(stripVTControlCharacters(text));
  const all = (key: SectionKey): SpecSection[] => sections.filter((found) => found.key === key);
  const entries = (key: SectionKey): Entry[] => all(key).flatMap(({ blocks }) => entriesIn(blocks));
  const spec: Spec = {
    title: title.replace(new RegExp(`^${TITLE_PREFIX} ?`, 'i'), ''),
    goal: goalOf(all('goal').flatMap(({ blocks }) => blocks)),
    constraints: entries('constraints').map(specLine),
    nonGoals: entries('nonGoals').map(specLine),
    criteria: criteriaOf(entries('criteria')),
    decisions: entries('decisions').map(itemLine),
    openQuestions: entries('openQuestions').map(itemLine),
    clarifications: entries('clarifications').map(specLine),
    assumptions: entries('assumptions').map(specLine),
    context: entries('context').map(specLine),
    entities: all('ontology').flatMap(({ blocks }) => entitiesIn(blocks)),
    ...metadataOf(entries('metadata')),
  };
  return { spec, sections };
}

function lacking(name: string, key: 'goal' | 'criteria', { sections }: Reading): ProblemError {
  const wanted = key === 'goal' ? 'a sentence on what is to be built' : 'a bullet for each check';
  const found = sections.find((section) => section.key === key);
  return found
    ? new ProblemError(
        'incomplete-spec',
        `The ${HEADINGS[key]} section of ${name}, at line ${found.line}, is empty.`,
        `Write ${wanted} there.`,
      )
    : new ProblemError(
        'incomplete-spec',
        `${name} has no ${HEADINGS[key]} section.`,
        `Add the heading "## ${HEADINGS[key]}", with ${wanted} under it.`,
      );
}

/** Reads a Markdown spec or an Ouroboros seed that can be built from. `name` is its file. */
export function parseSpec(text: string, name: string): Spec {
  if (isSeed(text, name)) return parseSeed(text, name);
  const reading = readSpec(text);
  const { spec } = reading;
  if (spec.goal === '') throw lacking(name, 'goal', reading);
  if (spec.criteria.length === 0) throw lacking(name, 'criteria', reading);
  return { ...spec, title: spec.title || path.parse(name).name };
}
