import { joinBlocks } from '../markdown-builder';
import { nodeSpan } from '../parser/markdown-blocks';
import { nodeSource } from '../parser/node-text';
import { indexSpec, type SpecDocument, type SpecPart } from '../parser/spec-document';
import { composeWording, textAsWording, withoutMarks } from '../parser/spec-entry';
import type { SectionKey } from '../spec-headings';
import { isRecordKeeping, type PartRole } from '../spec-layouts';
import { addSection, appendBlocks, findSection } from './add-entries';
import { addStatements } from './add-requirements';
import { criterionNumber } from './criterion-ids';
import { comparedLines, linesByKey, matchLines, type ComparedLine } from './match-lines';
import { removeEntry } from './remove-statement';
import { replaceWords, untick } from './replace-line';
import { applyEdits, insertAt, type TextEdit } from './text-edits';

// Merges one section line by line. It is used where both we and the user have changed the section.

/** Three versions of a spec: what we last wrote, the file as it is, and what we would write now. */
export interface SpecVersions {
  base: SpecDocument;
  theirs: SpecDocument;
  ours: SpecDocument;
}

export interface MergeOptions {
  /** Whether an item's answer has changed since `base` was written. */
  hasChanged: (itemId: string) => boolean;
  /** Whose line stays where both have changed it. */
  winner: 'theirs' | 'ours';
}

/** A line that the user rewrote, and whose answer has changed since. */
export interface LineConflict {
  theirs: string;
  /** Null when the answer has no line now. */
  ours: string | null;
}

interface LineChanges {
  edits: TextEdit[];
  additions: ComparedLine[];
  conflicts: LineConflict[];
}

function replaceLine(
  { theirs, ours }: SpecVersions,
  old: ComparedLine,
  fresh: ComparedLine,
): TextEdit {
  const { form, details, head, start, end } = fresh.entry;
  if (form !== 'row' && details.length === 0)
    return replaceWords(theirs.text, old.entry, withoutMarks(head).markdown);
  return { start: old.entry.start, end: old.entry.end, insert: ours.text.slice(start, end) };
}

/** The details under a line stay, whichever words it gets. */
function describeConflict(own: ComparedLine, fresh: ComparedLine | undefined): LineConflict {
  const withDetails = (words: string): string =>
    composeWording([], textAsWording(words), own.entry.details).text;
  return { theirs: withDetails(own.words), ours: fresh ? withDetails(fresh.words) : null };
}

function findChanges(
  versions: SpecVersions,
  role: PartRole,
  { hasChanged, winner }: MergeOptions,
): LineChanges {
  const base = comparedLines(versions.base, role);
  const theirs = comparedLines(versions.theirs, role);
  const ours = comparedLines(versions.ours, role);
  const [inTheirs, inOurs] = [matchLines(base, theirs), matchLines(base, ours)];
  const changes: LineChanges = { edits: [], additions: [], conflicts: [] };
  const editedItems = new Set<string>();
  for (const line of base) {
    const fresh = inOurs.get(line);
    const moved = isRecordKeeping(role) ? undefined : linesByKey(versions.theirs).get(line.key);
    const current = inTheirs.get(line);
    const isAnswerChanged = line.itemIds.some(hasChanged) && fresh?.key !== line.key;
    // Details that the user put under a line may not hold for a new answer.
    const keepsDetails =
      fresh !== undefined &&
      fresh.entry.details.length + line.entry.details.length === 0 &&
      !(isAnswerChanged && current?.entry.details.length);
    const isUntouched =
      current?.fullKey === line.fullKey || (current?.key === line.key && keepsDetails);
    if (!isUntouched) for (const id of line.itemIds) editedItems.add(id);
    if (fresh?.fullKey === line.fullKey) continue;
    const own = current ?? moved;
    if (!own) {
      if (fresh && isAnswerChanged) changes.additions.push(fresh);
      continue;
    }
    const isConflict = !isUntouched && isAnswerChanged && own.key !== fresh?.key;
    if (isConflict) changes.conflicts.push(describeConflict(own, fresh));
    if (isUntouched || (isConflict && winner === 'ours')) {
      const saysOtherwise = fresh?.key !== line.key && (fresh?.itemIds.some(hasChanged) ?? false);
      if (saysOtherwise) changes.edits.push(...untick(versions.theirs.text, own.entry.headSpan));
      changes.edits.push(
        fresh ? replaceLine(versions, own, fresh) : removeEntry(versions.theirs.text, own.entry),
      );
    }
  }
  const known = new Set([...inOurs.values(), ...theirs].map(({ key }) => key));
  // A new draft may word an answer afresh that the user has already put in their own words.
  const isOverruled = ({ itemIds }: ComparedLine): boolean =>
    itemIds.length > 0 && itemIds.every((id) => editedItems.has(id) && !hasChanged(id));
  changes.additions.push(...ours.filter((line) => !known.has(line.key) && !isOverruled(line)));
  return changes;
}

function addRows(
  document: SpecDocument,
  part: SpecPart,
  ours: SpecDocument,
  rows: ComparedLine[],
): TextEdit {
  const written = rows.map(({ entry }) => ours.text.slice(entry.start, entry.end)).join('\n');
  const source = findSection(ours, part.role)?.blocks.find((node) => node.type === 'table');
  const columns = (table: typeof source): number | undefined => table?.children[0]?.children.length;
  const table = part.blocks
    .filter((node) => node.type === 'table')
    .find((each) => columns(each) === columns(source));
  if (table) return insertAt(nodeSpan(table).end, `\n${written}`);
  const header = source ? nodeSource(ours.text, source).split('\n', 2) : [];
  return appendBlocks(document, part, [...header, written].join('\n'));
}

function addLines(
  text: string,
  role: SectionKey,
  ours: SpecDocument,
  lines: ComparedLine[],
): string {
  if (lines.length === 0) return text;
  const document = indexSpec(text);
  const part = findSection(document, role);
  const items = lines.filter(({ entry }) => entry.form !== 'row' && entry.form !== 'paragraph');
  if (items.length > 0) {
    const wordings = items.map(({ entry }) =>
      composeWording([], withoutMarks(entry.head), entry.details),
    );
    const lowestId = Math.max(1, Math.min(...items.map(({ entry }) => criterionNumber(entry))));
    const added = applyEdits(text, [addStatements(document, role, wordings, lowestId)]);
    return addLines(
      added,
      role,
      ours,
      lines.filter((line) => !items.includes(line)),
    );
  }
  const blocks = joinBlocks(...lines.map(({ entry }) => entry.head.markdown));
  if (!part) return applyEdits(text, [addSection(document, role, blocks)]);
  const isTable = lines.every(({ entry }) => entry.form === 'row');
  return applyEdits(text, [
    isTable ? addRows(document, part, ours, lines) : appendBlocks(document, part, blocks),
  ]);
}

export function mergeLines(
  versions: SpecVersions,
  role: SectionKey,
  options: MergeOptions,
): { text: string; conflicts: LineConflict[] } {
  const { edits, additions, conflicts } = findChanges(versions, role, options);
  const edited = applyEdits(versions.theirs.text, edits);
  return { text: addLines(edited, role, versions.ours, additions), conflicts };
}
