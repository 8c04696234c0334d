import * as z from 'zod';
import retiredOptions from '../data/retired-options.json';
import sharedConcerns from '../data/shared-concerns.json';
import standardConcerns from '../data/standard-concerns.json';
import { catalogueConcernSchema, parseTable, topicSchemas } from './catalogue-schema';
import type { CatalogueTopic, Concern, WorkKind } from './catalogue-schema';
import { CAPABILITY_FILES, GENERAL_FILE, PRODUCT_FILES, REPAIR_FILES } from './topic-files';

const schemas = topicSchemas(z.array(catalogueConcernSchema).parse(sharedConcerns));

export const REPAIR_KINDS = z.array(schemas.kind).parse(REPAIR_FILES);
export const PRODUCT_KINDS = z.array(schemas.kind).parse(PRODUCT_FILES);
export const WORK_KINDS = [...REPAIR_KINDS, ...PRODUCT_KINDS, schemas.kind.parse(GENERAL_FILE)];
export const CAPABILITIES = z.array(schemas.capability).parse(CAPABILITY_FILES.flat());

/** The concerns that belong to no topic, and the challenges. */
export const STANDARD_CONCERNS = parseTable(standardConcerns, catalogueConcernSchema);

/**
 * The concerns under which a stored interview may hold options that the catalogue lacks.
 * Each lists the labels whose sentence is a constraint. Any other is a criterion.
 */
const RETIRED_OPTIONS = new Map(Object.entries(parseTable(retiredOptions, z.array(z.string()))));

const TOPICS: CatalogueTopic[] = [...WORK_KINDS, ...CAPABILITIES];
const { keepWorking, stack, namedTechnology, awkwardInput, contrarianOnData, contrarianOnScreens } =
  STANDARD_CONCERNS;
const ALL_CONCERNS = [
  keepWorking,
  stack,
  namedTechnology,
  ...TOPICS.flatMap((topic) => topic.concerns),
];

export function kindById(id: string): WorkKind {
  const kind = WORK_KINDS.find((candidate) => candidate.id === id);
  if (!kind) throw new Error(`The catalogue has no kind of work "${id}".`);
  return kind;
}

export function findTopic(id: string): CatalogueTopic | undefined {
  return TOPICS.find((topic) => topic.id === id);
}

export function findConcern(id: string): Concern | undefined {
  return ALL_CONCERNS.find((concern) => concern.id === id);
}

export function isRetiredConcern(id: string): boolean {
  return RETIRED_OPTIONS.has(id) && id !== contrarianOnData.id && !findConcern(id);
}

/** Whether an option's sentence is something to test, rather than a rule to keep to. */
export function isCriterionOption(concernId: string, label: string): boolean {
  if (concernId === awkwardInput.id) return true;
  const wordings =
    concernId === contrarianOnData.id
      ? [contrarianOnData, contrarianOnScreens, ...TOPICS.map((topic) => topic.contrarian)]
      : [findConcern(concernId)];
  const known = wordings
    .flatMap((wording) => wording?.choices ?? [])
    .filter((choice) => choice.label === label);
  if (known.length > 0) return known.some(({ section }) => section === 'criteria');
  return RETIRED_OPTIONS.get(concernId)?.includes(label) === false;
}
