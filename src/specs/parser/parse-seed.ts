import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
} from 'yaml';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { ProblemError } from '../../common/problem-error';
import { truncate, oneLine } from '../../common/text-helpers';
import { parseEntityType } from './parse-entities';
import { parseCriteria, parseFraction, parseSpecLine } from './parse-lines';
import type { OutlineEntry } from './markdown-outline';
import type { Spec, SpecLine } from '../spec-types';

const MAX_TITLE = 60;
const MAX_DEPTH = 8;
/** An id that Ouroboros adds to each criterion when it saves a seed. */
const GENERATED_KEY = 'semantic_ac_key';
const NULL = /^(?:~|null|Null|NULL)?$/;

export function isSeed(text: string, name: string): boolean {
  if (/\.ya?ml$/i.test(name)) return true;
  const hasKey = /^(?:\uFEFF?|[ \t{]*["'])(?:goal|acceptance_criteria)["']? *:/m.test(text);
  // A Markdown spec may quote a seed, and its headings are comments to YAML.
  return hasKey && !/^(?:```|~~~|#+ *acceptance criteria\s*$)/im.test(text);
}

/** A seed's values as text: `3.10` stays "3.10", and an unquoted `a: b` stays "a: b". */
class SeedFile {
  private readonly counter = new LineCounter();
  private readonly document: Document;

  constructor(text: string, name: string) {
    const options = { schema: 'failsafe', lineCounter: this.counter, prettyErrors: false };
    this.document = parseDocument(text, options);
    try {
      const [error] = this.document.errors;
      if (error)
        throw new Error(`line ${this.counter.linePos(error.pos[0]).line}: ${error.message}`);
      // Refuses aliases that lead nowhere or multiply without bound.
      this.document.toJS({ mapAsMap: true });
    } catch (error) {
      throw new ProblemError(
        'invalid-yaml',
        `${name} is not valid YAML (${error instanceof Error ? error.message : String(error)}).`,
        'Correct it there. Indent with spaces, and quote text that holds ": " or " #".',
      );
    }
  }

  get root(): unknown {
    return this.document.contents;
  }

  /** Keys match whatever their case and separators. */
  at(parent: unknown, ...keys: string[]): unknown {
    const fold = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');
    return keys.reduce((node, key) => {
      const map = this.resolve(node);
      if (!isMap(map)) return undefined;
      return map.items.find((pair) => fold(this.text(pair.key)) === fold(key))?.value;
    }, parent);
  }

  text(value: unknown, depth = 0): string {
    const node = depth < MAX_DEPTH ? this.resolve(value) : undefined;
    const inner = (child: unknown): string => this.text(child, depth + 1);
    if (isSeq(node)) return node.items.map(inner).join(', ');
    if (isMap(node)) {
      const pairs = node.items.map((pair) => [inner(pair.key), inner(pair.value)] as const);
      return pairs
        .filter(([key, text]) => key !== GENERATED_KEY && (text !== '' || pairs.length === 1))
        .map(([key, text]) => (/^(description|text)$/.test(key) ? text : `${key}: ${text}`.trim()))
        .join('; ');
    }
    if (!isScalar(node)) return '';
    const text = typeof node.value === 'string' ? oneLine(node.value) : '';
    return node.type === 'PLAIN' && NULL.test(text) ? '' : text;
  }

  items(value: unknown): unknown[] {
    const node = this.resolve(value);
    if (isSeq(node)) return node.items;
    return node ? [node] : [];
  }

  entries(...keys: string[]): OutlineEntry[] {
    return this.items(this.at(this.root, ...keys))
      .map((node) => {
        const offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
        return { text: this.text(node), line: this.counter.linePos(offset).line };
      })
      .filter(({ text }) => text !== '');
  }

  private resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }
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

/** What a spec has no section for is kept as context. */
const CONTEXT: [label: string, ...keys: string[]][] = [
  ['', 'technical_context'],
  ['Reference: ', 'brownfield_context', 'context_references'],
  ['Existing pattern: ', 'brownfield_context', 'existing_patterns'],
  ['Existing dependency: ', 'brownfield_context', 'existing_dependencies'],
  ['Evaluation principle: ', 'evaluation_principles'],
  ['Exit condition: ', 'exit_conditions'],
];

/** Undoes what pasting from a chat or a page adds. Every line keeps its number. */
function stripPasteArtifacts(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/^(\s*)```\w*(\n[^]*\n)```\s*$/, '$1$2');
}

export function parseSeed(text: string, name: string): Spec {
  const seed = new SeedFile(stripPasteArtifacts(text), name);
  const value = (...keys: string[]): string => seed.text(seed.at(seed.root, ...keys));
  const lines = (key: string): SpecLine[] => seed.entries(key).map(parseSpecLine);
  const goal = value('goal');
  const criteria = parseCriteria(seed.entries('acceptance_criteria'));
  if (goal === '') {
    throw new ProblemError(
      'incomplete-spec',
      `${name} has no goal.`,
      'Add "goal:", with what is to be built.',
    );
  }
  if (criteria.length === 0) {
    throw new ProblemError(
      'incomplete-spec',
      `${name} has no acceptance_criteria.`,
      'Add "acceptance_criteria:", with a list of checks under it.',
    );
  }
  return {
    title: value('title') || value('ontology_schema', 'name') || truncate(goal, MAX_TITLE),
    goal,
    constraints: lines('constraints'),
    nonGoals: lines('non_goals'),
    criteria,
    decisions: lines('decisions'),
    openQuestions: lines('open_questions'),
    clarifications: lines('clarifications'),
    assumptions: lines('assumptions'),
    context: CONTEXT.flatMap(([label, ...keys]) =>
      seed.entries(...keys).map((entry) => parseSpecLine({ ...entry, text: label + entry.text })),
    ),
    entities: parseSeedEntities(seed),
    interviewId: value('metadata', 'interview_id') || null,
    ambiguity: parseFraction(value('metadata', 'ambiguity_score')),
    type: value('brownfield_context', 'project_type') || null,
    status: value('spec_status') || null,
    ending: null,
  };
}
