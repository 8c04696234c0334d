import { percent } from '../../interview/clarity/scoring';
import { HEADINGS, NOTHING, TITLE_PREFIX } from '../headings';
import { blocks, bullets, inline, section } from '../markdown';
import { entityTable } from './score-sections';
import type { Spec, SpecLine } from '../spec';

function entry({ text, note }: SpecLine): string {
  return note === '' ? inline(text) : `${inline(text)} _(${note})_`;
}

function metadata({ interviewId, ambiguity, type, status }: Spec, origin: string): string {
  const facts = [
    interviewId !== null && `Interview ID: ${inline(interviewId)}`,
    ambiguity !== null && `Final Ambiguity Score: ${percent(ambiguity)}`,
    type !== null && `Type: ${inline(type)}`,
    status !== null && `Status: ${inline(status)}`,
    origin,
  ];
  return bullets(facts.filter((fact) => fact !== false));
}

/** The entity table has no column for these. */
function fieldDescriptions({ entities }: Spec): string[] {
  return entities.flatMap(({ name, fields }) =>
    fields
      .filter(({ description }) => description !== '')
      .map((field) => inline(`${name}.${field.name}: ${field.description}`)),
  );
}

/** A spec that came from a seed or from another spec, as the Markdown line `origin` says. It has no transcript. */
export function renderDerived(spec: Spec, origin: string): string {
  const list = (lines: readonly SpecLine[]): string => bullets(lines.map(entry));
  const text = blocks(
    `# ${TITLE_PREFIX} ${inline(spec.title)}`,
    section(HEADINGS.metadata, metadata(spec, origin)),
    section(HEADINGS.goal, inline(spec.goal)),
    section(HEADINGS.constraints, list(spec.constraints), NOTHING),
    section(HEADINGS.nonGoals, list(spec.nonGoals), NOTHING),
    section(HEADINGS.criteria, bullets(spec.criteria.map((c) => `[ ] ${c.id}: ${entry(c)}`))),
    section(HEADINGS.decisions, list(spec.decisions)),
    section(HEADINGS.openQuestions, list(spec.openQuestions)),
    section(HEADINGS.clarifications, list(spec.clarifications)),
    section(HEADINGS.assumptions, list(spec.assumptions)),
    section(HEADINGS.context, bullets([...spec.context.map(entry), ...fieldDescriptions(spec)])),
    section(HEADINGS.ontology, entityTable(spec.entities)),
  );
  return `${text}\n`;
}
