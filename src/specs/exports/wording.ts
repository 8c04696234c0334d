import type { Entity } from '../../interview/clarity/ontology';
import { clip } from '../../interview/words';
import { blocks, bullets, inline } from '../markdown';
import type { Spec, SpecLine } from '../spec';

const MAX_TITLE = 60;
/** Fewer words before a colon are a topic, as in "Limit settings: …", and no event. */
const MIN_EVENT_WORDS = 4;

/** What a note says about who decided, without the ids that mean nothing outside the spec. */
function labelOf({ note }: SpecLine): string {
  // A decision's note may quote the user, who may have used any of these words.
  const own = note.replace(/“.*|`.*/, '');
  const labels = own.replace('details', 'partly').match(/assumed|delegated|(partly )?proposed/g);
  return [...new Set(labels)].join(', ');
}

/** The line's text, or other wording of it, with the line's label. */
export function labelled(line: SpecLine, text = line.text): string {
  const label = labelOf(line);
  return label === '' ? text : `${text} (${label})`;
}

export function texts(lines: readonly SpecLine[]): string[] {
  return lines.map((line) => labelled(line));
}

export function list(lines: readonly SpecLine[]): string {
  return bullets(texts(lines).map(inline));
}

/** A heading with its body, or nothing where there is no body. */
export function headed(heading: string, body: string): string {
  return body === '' ? '' : blocks(heading, body);
}

export function titleOf({ text }: SpecLine): string {
  const title = clip(text, MAX_TITLE);
  return title === text ? title : title.replace(/(?<=\S) \S*…$/, '…');
}

/** A withdrawn decision does not apply, and would read as one that does. */
export function standingDecisions({ decisions }: Spec): SpecLine[] {
  return decisions.filter(({ note }) => !/^D\d+; withdrawn/.test(note));
}

export function entityLine({ name, type, fields, relationships }: Entity): string {
  const names = fields.map((field) => (field.type ? `${field.name} (${field.type})` : field.name));
  const parts = [`${type} entity`, names.length > 0 ? `has ${names.join(', ')}` : ''];
  return `**${inline(name)}**: ${inline([...parts, ...relationships].filter(Boolean).join('; '))}`;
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
export function scenarioOf({ text }: SpecLine): Scenario | undefined {
  const [, given, event, outcome] =
    /^(?:given (.+?),? )?when (.+?),? then (.+)$/i.exec(text) ??
    /^()(?:when )?(.+?): (.+)$/i.exec(text) ??
    [];
  if (event === undefined || outcome === undefined || !isWhole(event)) return undefined;
  const isEvent = /^(given|when) /i.test(text) || event.split(' ').length >= MIN_EVENT_WORDS;
  return isEvent ? { given: given || undefined, when: event, then: outcome } : undefined;
}

/** A scenario's steps, each after its keyword in bold. Wording that is none stays whole. */
export function stepsOf(line: SpecLine, keywords: readonly [string, string, string]): string[] {
  const scenario = scenarioOf(line);
  if (!scenario) return [inline(labelled(line))];
  const steps = [scenario.given, scenario.when, labelled(line, scenario.then)];
  return keywords.flatMap((keyword, index) => {
    const step = steps[index];
    return step === undefined ? [] : [`**${keyword}** ${inline(step)}`];
  });
}
