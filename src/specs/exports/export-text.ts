import { truncate } from '../../common/text-helpers';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { activeDecisions, linesAsBullets, renderCarried } from '../format-lines';
import { escapeInline, joinBlocks, markdownSection } from '../markdown-builder';
import { CARRIED_HEADING, SPEC_HEADINGS } from '../spec-headings';
import type { ListKey, Spec, SpecLine } from '../spec-types';

const MAX_TITLE = 60;

/** A heading with its body, or nothing where there is no body. */
export function optionalSection(heading: string, body: string): string {
  return body === '' ? '' : joinBlocks(heading, body);
}

/** A few words of a statement, for a heading. */
export function shortTitle(text: string): string {
  const title = truncate(text, MAX_TITLE);
  return title === text ? title : title.replace(/(?<=\S) \S*…$/, '…');
}

export function entityLine({ name, type, fields, relationships }: Entity): string {
  const names = fields.map((field) => (field.type ? `${field.name} (${field.type})` : field.name));
  const parts = [`${type} entity`, names.length > 0 ? `has ${names.join(', ')}` : ''];
  return `**${escapeInline(name)}**: ${escapeInline([...parts, ...relationships].filter(Boolean).join('; '))}`;
}

/** The sections that a format has no place for, under our own headings, and then the author's. */
export function remainingSections(spec: Spec, keys: readonly ListKey[]): string {
  const lists = { ...spec, decisions: activeDecisions(spec) };
  const heading = (key: ListKey): string =>
    key === 'assumptions' ? 'Assumptions' : SPEC_HEADINGS[key];
  return joinBlocks(
    ...keys.map((key) => markdownSection(heading(key), linesAsBullets(lists[key]))),
    markdownSection(CARRIED_HEADING, renderCarried(spec.carried, 3)),
  );
}

/** Only where the criterion's own words are a scenario. */
export function isScenario({ text }: SpecLine): boolean {
  return /^(?:given|when) [^]+\bthen /i.test(text);
}
