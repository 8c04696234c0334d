import type { Clarification } from '../../interview/user-prompter';
import type { RootContent } from 'mdast';
import { oneLine } from '../../common/text-helpers';
import { parseEntries } from '../parser/parse-entries';
import { SPEC_HEADINGS } from '../spec-headings';
import { escapeInline } from '../markdown-builder';
import { SECTION_KEYS } from '../parser/section-names';
import { findSections, type SpecSection } from '../parser/find-sections';

const MARK = / \[gated [\d-]+\]$/;
const LATER_SECTIONS = SECTION_KEYS.slice(SECTION_KEYS.indexOf('clarifications') + 1);

function clarificationText({ question, answer, isDelegated }: Clarification): string {
  return oneLine(`${question} → ${isDelegated ? 'delegated — ' : ''}${answer}`);
}

/** One entry as Markdown, without its bullet. */
export function clarificationLine(entry: Clarification, date: string): string {
  return `${escapeInline(clarificationText(entry))} [gated ${date}]`;
}

function unrecorded(entries: readonly Clarification[], found?: SpecSection): Clarification[] {
  const known = parseEntries(found?.blocks ?? []).map(({ text }) => text.replace(MARK, ''));
  const byWording = new Map(entries.map((entry) => [clarificationText(entry), entry]));
  for (const wording of known) byWording.delete(wording);
  return [...byWording.values()];
}

/** Adds the entries that are not there yet, and changes no other byte. */
export function withClarifications(
  text: string,
  entries: readonly Clarification[],
  date: string,
): string {
  if (text.startsWith('\uFEFF')) return `\uFEFF${withClarifications(text.slice(1), entries, date)}`;
  const { sections } = findSections(text);
  const found = sections.find(({ key }) => key === 'clarifications');
  const lines = unrecorded(entries, found).map((entry) => clarificationLine(entry, date));
  if (lines.length === 0) return text;
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const list = (marker: string): string => lines.map((line) => `${marker} ${line}`).join(eol);
  const insert = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const startOf = (node: RootContent): number => node.position?.start.offset ?? 0;

  if (found) {
    const last = found.blocks.at(-1) ?? found.heading;
    const end = last.position?.end.offset ?? text.length;
    const marker = last.type === 'list' ? /^[-*+]/.exec(text.slice(startOf(last)))?.[0] : undefined;
    return insert(end, marker ? eol + list(marker) : eol + eol + list('-'));
  }
  const criteria = sections.find(({ key }) => key === 'criteria');
  const depth = Math.min(criteria?.depth ?? 2, 6);
  const section = `${'#'.repeat(depth)} ${SPEC_HEADINGS.clarifications}${eol}${eol}${list('-')}${eol}`;
  const next = sections.find(
    (other) =>
      LATER_SECTIONS.includes(other.key) &&
      other.depth <= depth &&
      other.line > (criteria?.line ?? 0),
  );
  if (next) return insert(startOf(next.heading), section + eol);
  return text + (text.endsWith(eol) ? eol : eol + eol) + section;
}
