import type { Nodes } from 'mdast';
import { memoize } from '../../common/memoize';
import { applyEdits, removeLines } from '../editing/text-edits';
import { bulletList, joinBlocks } from '../markdown-builder';
import { entityTable } from '../renderer/score-sections';
import { CARRIED_HEADING, EMPTY_SECTION_TEXT } from '../spec-headings';
import { isCarried, isRecordKeeping } from '../spec-layouts';
import type { CarriedSection } from '../spec-types';
import { nodeWording } from './block-entries';
import { classifyEntries, isListRole } from './classify-entries';
import { isDefinition } from './markdown-blocks';
import { nodeSource, plainText, type Wording } from './node-text';
import { parseEntities } from './parse-entities';
import { headingWording, partEntries } from './parse-entries';
import { frontMatterLength } from './spec-blocks';
import { ancestry, partBody, type SpecDocument, type SpecPart } from './spec-document';
import { composeWording, isPlaceholder, isStruckOut, type SpecEntry } from './spec-entry';
import { hasUnstruckWords } from './struck-text';

// What a spec says besides the statements that code reads.

const WITHDRAWN_TITLE = 'Struck Out, and Not Required';
const DEFINITIONS_TITLE = 'Links and Footnotes';

function isOurEntityTable(document: SpecDocument, part: SpecPart): boolean {
  const squash = (text: string): string => text.replace(/[\s-]+/g, '');
  const body = partBody(document, part);
  return (
    isPlaceholder(body) ||
    squash(body) === squash(entityTable(parseEntities(document.text, part.blocks)))
  );
}

const partsWithStatements = memoize((document: SpecDocument): Set<SpecPart> => {
  const parts = new Set(classifyEntries(document).map(({ part }) => part));
  return new Set([...parts].flatMap(ancestry));
});

/** A heading that governs nothing is still the author's words. */
function isIdleHeading(document: SpecDocument, part: SpecPart): boolean {
  const governs = part.naming === 'qualified' || (part.naming === 'inherited' && part.hasSubparts);
  return governs && isListRole(part.role) && !partsWithStatements(document).has(part);
}

/** Any other list of entities may say more than code reads out of it. */
function isCarriedPart(document: SpecDocument, part: SpecPart): boolean {
  if (isIdleHeading(document, part)) return true;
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

function ownSections(document: SpecDocument): CarriedSection[] {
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

function findDefinitions(node: Nodes): Nodes[] {
  if (isDefinition(node)) return [node];
  return 'children' in node ? node.children.flatMap(findDefinitions) : [];
}

function partDefinitions({ text }: SpecDocument, { blocks }: SpecPart): string[] {
  return blocks.flatMap(findDefinitions).map((node) => nodeSource(text, node));
}

/** True of a struck-out statement with a remark, a cell or a detail that is not struck out. */
function saysMore({ head, details }: SpecEntry): boolean {
  return [head, ...details].some(({ markdown }) => hasUnstruckWords(markdown));
}

/** The author's own sections, and then what stood among the statements without being one. */
export function carriedSections(document: SpecDocument): CarriedSection[] {
  const withdrawn = classifyEntries(document)
    .filter(({ entry, part }) => isStruckOut(entry) && saysMore(entry) && !isCarried(part.role))
    .map(({ entry }) => composeWording(entry.leads, entry.head, entry.details).markdown);
  const definitions = document.parts
    .map((part) => ({ part, found: partDefinitions(document, part) }))
    .filter(({ part, found }) => found.length > 0 && !isCarriedPart(document, part))
    .flatMap(({ found }) => found);
  const gathered = [
    { title: WITHDRAWN_TITLE, level: 0, markdown: bulletList(withdrawn) },
    { title: DEFINITIONS_TITLE, level: 0, markdown: definitions.join('\n\n') },
  ];
  return [...ownSections(document), ...gathered.filter(({ markdown }) => markdown !== '')];
}

/** The goal's sections, with their sub-headings. */
export function goalSections(document: SpecDocument): Wording {
  const parts = document.parts.filter(({ role }) => role === 'goal');
  const texts = parts
    .flatMap((part) => partEntries(document, part))
    .filter((entry) => !isStruckOut(entry) || saysMore(entry))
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

/** The statements of which no word is left. */
function struckEntries(document: SpecDocument): SpecEntry[] {
  return classifyEntries(document)
    .map(({ entry }) => entry)
    .filter((entry) => isStruckOut(entry) && !saysMore(entry));
}

export function specBody(document: SpecDocument): string {
  const { text, parts } = document;
  const records = parts.filter(({ role }) => isRecordKeeping(role));
  const removals = records.map((part) => {
    const definitions = partDefinitions(document, part).map((each) => `${each}\n\n`);
    return { start: part.start, end: part.end, insert: definitions.join('') };
  });
  const matter = { start: 0, end: frontMatterLength(text), insert: '' };
  // An item's span takes in the statements that are nested under it.
  const struck = struckEntries(document)
    .filter(({ start, end }) => !hasUnstruckWords(text.slice(start, end)))
    .map((entry) => removeLines(text, entry));
  return applyEdits(text, [matter, ...removals, ...struck])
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
