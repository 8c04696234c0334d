import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import { oneLine, truncate } from '../../common/text-helpers';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { withRenderedBody } from '../renderer/render-derived-spec';
import { seedFieldsSection, type SeedFields } from '../seed-fields';
import type { ListKey, Spec, SpecLine } from '../spec-types';
import { parseEntityType } from './parse-entities';
import {
  parseCriteria,
  parseFraction,
  parseSpecLine,
  plainEntry,
  type EntryWords,
} from './parse-lines';
import { foldKey, SeedFile } from './seed-file';
import { frontMatterLength } from './spec-blocks';

const MAX_TITLE = 60;
/** The keys that each list is read from. Our export writes the first. */
const LIST_NAMES: Record<ListKey, string[]> = {
  constraints: ['constraints'],
  nonGoals: ['non_goals', 'out_of_scope'],
  criteria: ['acceptance_criteria'],
  decisions: ['decisions'],
  openQuestions: ['open_questions'],
  clarifications: ['clarifications'],
  assumptions: ['assumptions'],
  context: ['technical_context'],
};
const READ_KEYS = [
  ...Object.values(LIST_NAMES).flat(),
  'goal',
  'title',
  'entities',
  'other_sections',
  'spec_status',
].map(foldKey);
const READ_SUBKEYS: Partial<Record<string, string[]>> = {
  metadata: ['ambiguity_score', 'interview_id'],
  brownfield_context: ['project_type'],
};
/** In a criterion that has keys, the one with its wording. */
const WORDING_KEYS = ['description', 'text', 'criterion'];
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;

const recordSchema = z.record(z.string(), z.unknown());
const sectionsSchema = z
  .array(z.object({ title: z.string(), level: z.int().min(0).catch(0), markdown: z.string() }))
  .catch([]);

export function isSeed(text: string, name: string): boolean {
  if (/\.ya?ml$/i.test(name)) return true;
  const afterFrontMatter = text.slice(frontMatterLength(text));
  const hasKey = /^(?:\uFEFF?|[ \t{]*["'])(?:goal|acceptance_criteria)["']? *:/m.test(
    afterFrontMatter,
  );
  // A Markdown spec may quote a seed, and its headings are comments to YAML.
  return hasKey && !/^(?:```|~~~|#+ *acceptance criteria\s*$)/im.test(text);
}

function parseSeedEntity(seed: SeedFile, node: unknown): Entity {
  const textAt = (parent: unknown, key: string): string => seed.text(seed.at(parent, key));
  return {
    name: textAt(node, 'name'),
    type: parseEntityType(textAt(node, 'type')),
    fields: seed.items(seed.at(node, 'fields')).map((field) => ({
      name: textAt(field, 'name') || seed.text(field),
      type: textAt(field, 'type') || textAt(field, 'field_type'),
      description: textAt(field, 'description'),
    })),
    relationships: seed.items(seed.at(node, 'relationships')).map((each) => seed.text(each)),
  };
}

/** Our seeds list their entities apart. Anyone else's schema describes one. */
function parseSeedEntities(seed: SeedFile): Entity[] {
  const nodes = seed.at(seed.root, 'entities') ?? seed.at(seed.root, 'ontology_schema');
  return seed
    .items(nodes)
    .map((node) => parseSeedEntity(seed, node))
    .filter(({ name }) => name !== '');
}

/** Undoes what pasting from a chat or a page adds. Every line keeps its number. */
function stripPasteArtifacts(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/^(\s*)```\w*(\n[^]*\n)```\s*$/, '$1$2');
}

/** A list is a sequence, or a block of text with one entry to a line or a bullet. */
function listEntries(seed: SeedFile, key: ListKey): EntryWords[] {
  const entries = LIST_NAMES[key].flatMap((name) => {
    const list = seed.at(seed.root, name);
    return seed.items(list).flatMap((node) => {
      const worded =
        key === 'criteria'
          ? WORDING_KEYS.map((each) => seed.at(node, each)).find(Boolean)
          : undefined;
      const text = seed.text(worded ?? node);
      const separator = BULLET.test(text) ? /\n(?=(?:[-*•]|\d+[.)])\s)/ : '\n';
      const texts =
        node === list ? text.split(separator).map((each) => each.replace(BULLET, '')) : [text];
      return texts.map((each) => plainEntry(each, seed.line(node)));
    });
  });
  return entries.filter(({ head }) => head.text !== '');
}

function withoutReadParts([key, value]: [string, unknown]): [string, unknown][] {
  const fields = recordSchema.safeParse(value).data;
  // Our export makes this schema from the entities, which are read.
  if (
    key === 'ontology_schema' &&
    fields?.description === `The key entities of ${String(fields?.name)}`
  )
    return [];
  const read = READ_SUBKEYS[key];
  if (!read || !fields) return [[key, value]];
  const rest = Object.entries(fields).filter(([name]) => !read.includes(name));
  return rest.length > 0 ? [[key, Object.fromEntries(rest)]] : [];
}

/** What a spec has no place for, such as `task_type` or a criterion's `verify_command`. */
function unreadFields(seed: SeedFile, criteria: Spec['criteria']): SeedFields {
  const data = Object.entries(recordSchema.catch({}).parse(seed.toData()));
  const unread = data
    .filter(([key]) => !READ_KEYS.includes(foldKey(key)))
    .flatMap(withoutReadParts);
  const listed = data.find(([key]) => foldKey(key) === foldKey('acceptance_criteria'))?.[1];
  const byCriterion = z
    .array(z.unknown())
    .catch([])
    .parse(listed)
    .flatMap((item) => {
      const pairs = Object.entries(recordSchema.catch({}).parse(item));
      const wording = pairs.find(([key]) => WORDING_KEYS.includes(key))?.[1];
      const id =
        typeof wording === 'string' &&
        criteria.find(({ text }) => text !== '' && oneLine(wording).includes(oneLine(text)))?.id;
      // Ouroboros adds `semantic_ac_key` to each criterion when it saves a seed.
      const others = pairs.filter(([key]) => ![...WORDING_KEYS, 'semantic_ac_key'].includes(key));
      return id && others.length > 0 ? [[id, Object.fromEntries(others)] as const] : [];
    });
  return {
    ...Object.fromEntries(unread),
    ...(byCriterion.length > 0 && { acceptance_criteria: Object.fromEntries(byCriterion) }),
  };
}

export function incompleteSeedError(
  name: string,
  key: 'goal' | 'acceptance_criteria',
): ProblemError {
  const wanted = key === 'goal' ? 'what is to be built' : 'a list of checks under it';
  return new ProblemError(
    'incomplete-spec',
    `${name} has no ${key}.`,
    `Add "${key}:", with ${wanted}.`,
  );
}

export function parseSeed(text: string, name: string): Spec {
  const seed = new SeedFile(stripPasteArtifacts(text), name);
  const value = (...keys: string[]): string => seed.text(seed.at(seed.root, ...keys));
  const lines = (key: ListKey): SpecLine[] => listEntries(seed, key).map(parseSpecLine);
  const goal = plainEntry(value('goal'), 1).head;
  const criteria = parseCriteria(listEntries(seed, 'criteria'));
  const sections = sectionsSchema.parse(recordSchema.catch({}).parse(seed.toData()).other_sections);
  return withRenderedBody({
    title: value('title') || value('ontology_schema', 'name') || truncate(goal.text, MAX_TITLE),
    goal: goal.text,
    goalMarkdown: goal.markdown,
    constraints: lines('constraints'),
    nonGoals: lines('nonGoals'),
    criteria,
    decisions: lines('decisions'),
    openQuestions: lines('openQuestions'),
    clarifications: lines('clarifications'),
    assumptions: lines('assumptions'),
    context: lines('context'),
    entities: parseSeedEntities(seed),
    carried: [...sections, ...seedFieldsSection(unreadFields(seed, criteria))],
    leftOut: /(?:^|\s)# /m.test(text) ? ['YAML comments'] : [],
    interviewId: value('metadata', 'interview_id') || null,
    ambiguity: parseFraction(value('metadata', 'ambiguity_score')),
    type: value('brownfield_context', 'project_type') || null,
    status: value('spec_status') || null,
    ending: null,
    isChecklistOnly: false,
    isRelayed: false,
  });
}
