import { stringify } from 'yaml';
import * as z from 'zod';
import { SEEDS_FOLDER } from '../../common/omc-paths';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { activeDecisions, lineText } from '../format-lines';
import { getSeedFields, parseSeedFields } from '../seed-fields';
import type { Spec } from '../spec-types';
import type { ExportFormat } from './export-format';

const UNSTATED = 'unspecified';
/** PyYAML refuses these, or reads them as line breaks, unless they are escaped. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g;

/** A seed has one flat list of fields, so each is named after its entity. */
function toSeedFields({ name, type, fields, relationships }: Entity): object[] {
  return [
    { name, type: 'object', description: [`${type} entity`, ...relationships].join('; ') },
    ...fields.map((field) => ({
      name: `${name}.${field.name}`,
      type: field.type || UNSTATED,
      description: field.description || `A field of ${name}`,
    })),
  ];
}

const mappingSchema = z.record(z.string(), z.unknown()).catch({});
const givenSchema = z.looseObject({ fields: z.array(z.looseObject({ name: z.string() })) });

/** A seed's own schema comes back as it was, unless its entity has since gained or lost a field. */
function buildOntology({ title, entities }: Spec, given: unknown): object {
  const defaults = { name: title, description: `The key entities of ${title}` };
  const own = givenSchema.safeParse(given).data;
  const names = (fields: readonly { name: string }[]): string =>
    fields.map(({ name }) => name).join();
  if (!own || entities.length !== 1 || names(own.fields) !== names(entities[0]?.fields ?? [])) {
    return { ...defaults, ...mappingSchema.parse(given), fields: entities.flatMap(toSeedFields) };
  }
  const fields = own.fields.map((field) => ({
    ...(!('field_type' in field) && { type: UNSTATED }),
    description: field.name,
    ...field,
  }));
  return { ...defaults, ...own, fields };
}

function toSeed(spec: Spec): object {
  const { acceptance_criteria: criterionFields = {}, ...fields } = getSeedFields(spec);
  const lists = {
    non_goals: spec.nonGoals.map(lineText),
    open_questions: spec.openQuestions.map(lineText),
    clarifications: spec.clarifications.map(lineText),
    decisions: activeDecisions(spec).map(lineText),
    assumptions: spec.assumptions.map(lineText),
    technical_context: spec.context.map(lineText),
    other_sections: spec.carried.filter((section) => !parseSeedFields(section)),
  };
  const isTyped = spec.type === 'brownfield' || spec.type === 'greenfield';
  const ontology = buildOntology(spec, fields.ontology_schema);
  return {
    goal: spec.goal,
    constraints: spec.constraints.map(lineText),
    acceptance_criteria: spec.criteria.map((line) => {
      const description = `${line.id}: ${lineText(line)}`;
      return criterionFields[line.id] ? { description, ...criterionFields[line.id] } : description;
    }),
    ...Object.fromEntries(Object.entries(lists).filter(([, lines]) => lines.length > 0)),
    ...fields,
    brownfield_context: isTyped
      ? { project_type: spec.type, ...mappingSchema.parse(fields.brownfield_context) }
      : fields.brownfield_context,
    ontology_schema: ontology,
    entities: spec.entities,
    spec_status: spec.status ?? undefined,
    metadata: {
      ...mappingSchema.parse(fields.metadata),
      ambiguity_score: spec.ambiguity ?? undefined,
      interview_id: spec.interviewId ?? undefined,
    },
  };
}

export const ouroborosFormat: ExportFormat = {
  label: 'Ouroboros seed',
  signs: ['.ouroboros', 'seed.yaml', SEEDS_FOLDER],
  render({ spec, slug }) {
    const path = `${SEEDS_FOLDER}/${slug}.yaml`;
    const text = stringify(toSeed(spec), {
      defaultStringType: 'QUOTE_DOUBLE',
      defaultKeyType: 'PLAIN',
      doubleQuotedAsJSON: true,
      aliasDuplicateObjects: false,
      lineWidth: 0,
    }).replace(UNPRINTABLE, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const notes = [
      spec.ambiguity === null && 'The spec has no ambiguity score, so Ouroboros will take 0.15.',
      spec.nonGoals.length +
        spec.openQuestions.length +
        spec.clarifications.length +
        spec.carried.length >
        0 &&
        'Non-goals, open questions, clarifications and your own sections are extra keys, which Ouroboros may not act on.',
      `Run it with: ouroboros run ${path}`,
    ];
    return { files: [{ path, text }], notes: notes.filter((note) => note !== false) };
  },
};
