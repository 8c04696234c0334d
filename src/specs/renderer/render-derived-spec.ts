import { formatPercent } from '../../interview/clarity/ambiguity-score';
import { SPEC_HEADINGS, EMPTY_SECTION_TEXT, TITLE_PREFIX } from '../spec-headings';
import { joinBlocks, bulletList, escapeInline, markdownSection } from '../markdown-builder';
import { entityTable } from './score-sections';
import type { Spec, SpecLine } from '../spec-types';

function entry({ text, note }: SpecLine): string {
  return note === '' ? escapeInline(text) : `${escapeInline(text)} _(${note})_`;
}

function metadata({ interviewId, ambiguity, type, status }: Spec, origin: string): string {
  const facts = [
    interviewId !== null && `Interview ID: ${escapeInline(interviewId)}`,
    ambiguity !== null && `Final Ambiguity Score: ${formatPercent(ambiguity)}`,
    type !== null && `Type: ${escapeInline(type)}`,
    status !== null && `Status: ${escapeInline(status)}`,
    origin,
  ];
  return bulletList(facts.filter((fact) => fact !== false));
}

/** The entity table has no column for these. */
function fieldDescriptions({ entities }: Spec): string[] {
  return entities.flatMap(({ name, fields }) =>
    fields
      .filter(({ description }) => description !== '')
      .map((field) => escapeInline(`${name}.${field.name}: ${field.description}`)),
  );
}

/** A spec that came from a seed or from another spec, as the Markdown line `origin` says. It has no transcript. */
export function renderDerivedSpec(spec: Spec, origin: string): string {
  const list = (lines: readonly SpecLine[]): string => bulletList(lines.map(entry));
  const text = joinBlocks(
    `# ${TITLE_PREFIX} ${escapeInline(spec.title)}`,
    markdownSection(SPEC_HEADINGS.metadata, metadata(spec, origin)),
    markdownSection(SPEC_HEADINGS.goal, escapeInline(spec.goal)),
    markdownSection(SPEC_HEADINGS.constraints, list(spec.constraints), EMPTY_SECTION_TEXT),
    markdownSection(SPEC_HEADINGS.nonGoals, list(spec.nonGoals), EMPTY_SECTION_TEXT),
    markdownSection(
      SPEC_HEADINGS.criteria,
      bulletList(spec.criteria.map((c) => `[ ] ${c.id}: ${entry(c)}`)),
    ),
    markdownSection(SPEC_HEADINGS.decisions, list(spec.decisions)),
    markdownSection(SPEC_HEADINGS.openQuestions, list(spec.openQuestions)),
    markdownSection(SPEC_HEADINGS.clarifications, list(spec.clarifications)),
    markdownSection(SPEC_HEADINGS.assumptions, list(spec.assumptions)),
    markdownSection(
      SPEC_HEADINGS.context,
      bulletList([...spec.context.map(entry), ...fieldDescriptions(spec)]),
    ),
    markdownSection(SPEC_HEADINGS.ontology, entityTable(spec.entities)),
  );
  return `${text}\n`;
}
