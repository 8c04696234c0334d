import type { Entity } from '../../interview/clarity/entity-ontology';
import { truncate } from '../../common/text-helpers';
import { joinBlocks, bulletList, escapeInline } from '../markdown-builder';
import type { Spec, SpecLine } from '../spec-types';

const MAX_TITLE = 60;
/** Fewer words before a colon are a topic, as in "Limit settings: …", and no event. */
const MIN_EVENT_WORDS = 4;

/** What a note says about who decided, without the ids that mean nothing outside the spec. */
function lineLabel({ note }: SpecLine): string {
  // A decision's note may quote the user, who may have used any of these words.
  const own = note.replace(/“.*|`.*/, '');
  const labels = own.replace('details', 'partly').match(/assumed|delegated|(partly )?proposed/g);
  return [...new Set(labels)].join(', ');
}

/** The line's text, or other wording of it, with the line's label. */
export function labelledText(line: SpecLine, text = line.text): string {
  const label = lineLabel(line);
  return label === '' ? text : `${text} (${label})`;
}

export function labelledTexts(lines: readonly SpecLine[]): string[] {
  return lines.map((line) => labelledText(line));
}

export function labelledBullets(lines: readonly SpecLine[]): string {
  return bulletList(labelledTexts(lines).map(escapeInline));
}

/** A heading with its body, or nothing where there is no body. */
export function optionalSection(heading: string, body: string): string {
  return body === '' ? '' : joinBlocks(heading, body);
}

export function shortTitle({ text }: SpecLine): string {
  const title = truncate(text, MAX_TITLE);
  return title === text ? title : title.replace(/(?<=\S) \S*…$/, '…');
}

/** A withdrawn decision does not apply, and would read as one that does. */
export function activeDecisions({ decisions }: Spec): SpecLine[] {
  return decisions.filter(({ note }) => !/^D\d+; withdrawn/.test(note));
}

export function entityLine({ name, type, fields, relationships }: Entity): string {
  const names = fields.map((field) => (field.type ? `${field.name} (${field.type})` : field.name));
  const parts = [`${type} entity`, names.length > 0 ? `has ${names.join(', ')}` : ''];
  return `**${escapeInline(name)}**: ${escapeInline([...parts, ...relationships].filter(Boolean).join('; '))}`;
}

interface Scenario {
  given?: string | undefined;
  when: string;
  then: string;
}

function isWhole(text: string): boolean {
  return !/[`"“([{]/.test(text.replace(/`[^`]*`|"[^"]*"|“[^”]*”|\([^()]*\)|\[[^[\]]*\]/g, ''));
}

/** Only where the criterion's own wording tells the event from the outcome. */
export function parseScenario({ text }: SpecLine): Scenario | undefined {
  const [, given, event, outcome] =
    /^(?:given (.+?),? )?when (.+?),? then (.+)$/i.exec(text) ??
    /^()(?:when )?(.+?): (.+)$/i.exec(text) ??
    [];
  if (event === undefined || outcome === undefined || !isWhole(event)) return undefined;
  const isEvent = /^(given|when) /i.test(text) || event.split(' ').length >= MIN_EVENT_WORDS;
  return isEvent ? { given: given || undefined, when: event, then: outcome } : undefined;
}

/** A scenario's steps, each after its keyword in bold. Wording that is none stays whole. */
export function scenarioSteps(
  line: SpecLine,
  keywords: readonly [string, string, string],
): string[] {
  const scenario = parseScenario(line);
  if (!scenario) return [escapeInline(labelledText(line))];
  const steps = [scenario.given, scenario.when, labelledText(line, scenario.then)];
  return keywords.flatMap((keyword, index) => {
    const step = steps[index];
    return step === undefined ? [] : [`**${keyword}** ${escapeInline(step)}`];
  });
}
