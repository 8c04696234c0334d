import { formatPercent } from '../../interview/clarity/ambiguity-score';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { lineMarkdown, linesAsBullets, renderCarried } from '../format-lines';
import { bulletList, escapeInline, joinBlocks, markdownSection } from '../markdown-builder';
import { CARRIED_HEADING, EMPTY_SECTION_TEXT, SPEC_HEADINGS, TITLE_PREFIX } from '../spec-headings';
import type { ListKey, Spec } from '../spec-types';
import { entityTable } from './score-sections';

type SpecContent = Omit<Spec, 'body'>;

/** The metadata of a spec that came from a seed or from another spec, as the Markdown line `origin` says. */
export function derivedFacts(
  { interviewId, ambiguity, type, status }: Spec,
  origin: string,
): string {
  const facts = [
    interviewId !== null && `Interview ID: ${escapeInline(interviewId)}`,
    ambiguity !== null && `Final Ambiguity Score: ${formatPercent(ambiguity)}`,
    type !== null && `Type: ${escapeInline(type)}`,
    status !== null && `Status: ${escapeInline(status)}`,
    origin,
  ];
  return bulletList(facts.filter((fact) => fact !== false));
}

/** The entity table has no column for these, so they go under Technical Context. */
export function fieldDescriptions(entities: readonly Entity[]): string[] {
  return entities.flatMap(({ name, fields }) =>
    fields
      .filter(({ description }) => description !== '')
      .map((field) => `${name}.${field.name}: ${field.description}`),
  );
}

function renderBody(spec: SpecContent, metadata: string): string {
  const descriptions = fieldDescriptions(spec.entities).filter(
    (text) => !spec.context.some((line) => line.text === text),
  );
  const list = (key: ListKey, whenEmpty = ''): string =>
    markdownSection(SPEC_HEADINGS[key], linesAsBullets(spec[key]), whenEmpty);
  return joinBlocks(
    `# ${TITLE_PREFIX} ${escapeInline(spec.title)}`,
    metadata,
    markdownSection(SPEC_HEADINGS.goal, spec.goalMarkdown),
    list('constraints', EMPTY_SECTION_TEXT),
    list('nonGoals', EMPTY_SECTION_TEXT),
    markdownSection(
      SPEC_HEADINGS.criteria,
      bulletList(spec.criteria.map((line) => `[ ] ${line.id}: ${lineMarkdown(line)}`)),
    ),
    list('decisions'),
    list('openQuestions'),
    list('clarifications'),
    list('assumptions'),
    markdownSection(
      SPEC_HEADINGS.context,
      bulletList([...spec.context.map(lineMarkdown), ...descriptions.map(escapeInline)]),
    ),
    markdownSection(SPEC_HEADINGS.ontology, entityTable(spec.entities)),
    markdownSection(CARRIED_HEADING, renderCarried(spec.carried, 3)),
  );
}

/** Gives a spec that was not read from Markdown the Markdown that planners and judges read. */
export function withRenderedBody(spec: SpecContent): Spec {
  return { ...spec, body: renderBody(spec, '') };
}

export function renderDerivedSpec(spec: Spec, origin: string): string {
  return `${renderBody(spec, markdownSection(SPEC_HEADINGS.metadata, derivedFacts(spec, origin)))}\n`;
}
