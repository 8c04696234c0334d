import { stringify } from 'yaml';
import { SEEDS_FOLDER } from '../../common/omc-paths';
import type { Entity } from '../../interview/clarity/entity-ontology';
import type { Spec } from '../spec-types';
import type { ExportFormat } from './export-format';
import { labelledText, activeDecisions, labelledTexts } from './export-text';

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

function toSeed(spec: Spec): object {
  const lists = {
    non_goals: labelledTexts(spec.nonGoals),
    open_questions: labelledTexts(spec.openQuestions),
    clarifications: labelledTexts(spec.clarifications),
    decisions: labelledTexts(activeDecisions(spec)),
    assumptions: labelledTexts(spec.assumptions),
    technical_context: labelledTexts(spec.context),
  };
  const isTyped = spec.type === 'brownfield' || spec.type === 'greenfield';
  return {
    goal: spec.goal,
    constraints: labelledTexts(spec.constraints),
    acceptance_criteria: spec.criteria.map((line) => `${line.id}: ${labelledText(line)}`),
    ...Object.fromEntries(Object.entries(lists).filter(([, lines]) => lines.length > 0)),
    brownfield_context: isTyped ? { project_type: spec.type } : undefined,
    ontology_schema: {
      name: spec.title,
      description: `The key entities of ${spec.title}`,
      fields: spec.entities.flatMap(toSeedFields),
    },
    entities: spec.entities,
    spec_status: spec.status ?? undefined,
    metadata: {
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
      spec.nonGoals.length + spec.openQuestions.length + spec.clarifications.length > 0 &&
        'Non-goals, open questions and clarifications are extra keys, which Ouroboros may not act on.',
      `Run it with: ouroboros run ${path}`,
    ];
    return { files: [{ path, text }], notes: notes.filter((note) => note !== false) };
  },
};
