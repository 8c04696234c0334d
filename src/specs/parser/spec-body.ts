import { applyEdits, removeLines } from '../editing/text-edits';
import { joinBlocks } from '../markdown-builder';
import { entityTable } from '../renderer/score-sections';
import { CARRIED_HEADING, EMPTY_SECTION_TEXT } from '../spec-headings';
import { isCarried, isRecordKeeping } from '../spec-layouts';
import type { CarriedSection } from '../spec-types';
import { nodeWording } from './block-entries';
import { classifyEntries } from './classify-entries';
import { nodeSource, plainText, type Wording } from './node-text';
import { parseEntities } from './parse-entities';
import { headingWording, parseEntries, partEntries } from './parse-entries';
import { frontMatterLength } from './spec-blocks';
import { partBody, type SpecDocument, type SpecPart } from './spec-document';
import { composeWording, isPlaceholder, isStruckOut, type SpecEntry } from './spec-entry';

// What a spec says besides the statements that code reads.

function isOurEntityTable(document: SpecDocument, part: SpecPart): boolean {
  const squash = (text: string): string => text.replace(/[\s-]+/g, '');
  const body = partBody(document, part);
  return (
    isPlaceholder(body) ||
    squash(body) === squash(entityTable(parseEntities(document.text, part.blocks)))
  );
}

/** Any other list of entities may say more than code reads out of it. */
function isCarriedPart(document: SpecDocument, part: SpecPart): boolean {
  // A heading that governs nothing is still the author's words.
  if (
    part.naming === 'qualified' &&
    !part.hasSubparts &&
    parseEntries(document.text, part.blocks).length === 0
  )
    return true;
  return part.role === 'ontology' ? !isOurEntityTable(document, part) : isCarried(part.role);
}

/** Ends a code block or a comment that the author left open at the end of the file. */
function closedBody(document: SpecDocument, part: SpecPart): string {
  const body = partBody(document, part);
  const last = part.blocks.at(-1);
  if (last?.type === 'html' && /<!--(?![^]*-->)/.test(last.value)) return `${body}\n-->`;
  if (last?.type !== 'code') return body;
  const written = nodeSource(document.text, last).trim();
  const closed = nodeWording(document.text, last).markdown;
  return closed.startsWith(written) ? body + closed.slice(written.length) : body;
}

export function carriedSections(document: SpecDocument): CarriedSection[] {
  const levels = new Map<SpecPart | undefined, number>();
  return document.parts.flatMap((part) => {
    const markdown = isCarriedPart(document, part) ? closedBody(document, part) : undefined;
    const title =
      part.naming === 'title' || part.title === CARRIED_HEADING
        ? ''
        : headingWording(document, part).markdown;
    if (markdown === undefined || title + markdown === '') return [];
    const level = (levels.get(part.parent) ?? -1) + 1;
    levels.set(part, level);
    return [{ title, level, markdown }];
  });
}

/** The goal's sections, with their sub-headings. */
export function goalSections(document: SpecDocument): Wording {
  const parts = document.parts.filter(({ role }) => role === 'goal');
  const texts = parts
    .flatMap((part) => partEntries(document, part))
    .filter((entry) => !isStruckOut(entry))
    .map((entry) => {
      const { text } = composeWording(entry.leads, entry.head, entry.details);
      return entry.form === 'paragraph' || /[.!?;]$/.test(text) ? text : `${text};`;
    });
  const bodies = parts.flatMap((part) => [
    part.naming === 'inherited'
      ? `**${headingWording(document, part).markdown.replace(/^\*\*|\*\*:?$/g, '')}**`
      : '',
    closedBody(document, part),
  ]);
  const [only, ...more] = parts.flatMap(({ blocks }) => blocks);
  const isOneLine =
    only?.type === 'paragraph' && more.length === 0 && parts.length === 1 && texts.length === 1;
  const text = isOneLine ? plainText(only) : texts.join(' ').replace(/;$/, '');
  return text === '' || text === EMPTY_SECTION_TEXT
    ? { text: '', markdown: '' }
    : { text, markdown: joinBlocks(...bodies) };
}

function struckEntries(document: SpecDocument): SpecEntry[] {
  return classifyEntries(document)
    .map(({ entry }) => entry)
    .filter(isStruckOut);
}

export function specBody(document: SpecDocument): string {
  const { text, parts } = document;
  const records = parts.filter(({ role }) => isRecordKeeping(role));
  const removals = [{ start: 0, end: frontMatterLength(text) }, ...records].map(
    ({ start, end }) => ({ start, end, insert: '' }),
  );
  const struck = struckEntries(document).map((entry) => removeLines(text, entry));
  return applyEdits(text, [...removals, ...struck])
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF/, '')
    .trim();
}

export function nameLeftOut(document: SpecDocument): string[] {
  const { text, parts } = document;
  const records = parts.filter(
    ({ role, naming }) => isRecordKeeping(role) && naming !== 'inherited',
  );
  const struck = struckEntries(document).map(({ line }) => line);
  const hasComment = parts.some(
    (part) =>
      !isCarried(part.role) &&
      !isRecordKeeping(part.role) &&
      partBody(document, part).includes('<!--'),
  );
  return [
    ...(frontMatterLength(text) > 0 ? ['the front matter'] : []),
    ...records.map(({ title }) => title),
    ...(struck.length > 0
      ? [
          `what is struck out (line ${struck.slice(0, 20).join(', ')}${struck.length > 20 ? ' and more' : ''})`,
        ]
      : []),
    ...(hasComment ? ['HTML comments'] : []),
  ];
}
