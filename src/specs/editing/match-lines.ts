import { memoize } from '../../common/memoize';
import { normaliseText } from '../../common/text-helpers';
import { MIN_LIKENESS, pairBest } from '../../common/word-matching';
import { classifyEntries, isListRole } from '../parser/classify-entries';
import { partEntries, roleEntries } from '../parser/parse-entries';
import { parseItemLine } from '../parser/parse-lines';
import type { SpecDocument } from '../parser/spec-document';
import { isPlaceholder, isStruckOut, withoutMarks, type SpecEntry } from '../parser/spec-entry';
import { isRecordKeeping, type PartRole } from '../spec-layouts';

// Finds a line of one version of a spec in another version, though it was moved or reworded.

/** A statement, with what tells it apart from the others. */
export interface ComparedLine {
  entry: SpecEntry;
  /** Its own words, without box, id, note or details. */
  words: string;
  /** The same for two lines that read alike. */
  key: string;
  /** The same only if their notes and details are alike too. */
  fullKey: string;
  /** What it is about, where it says: a decision's id, a label such as "Status", a row's first cell. */
  subject: string;
  /** The ledger items that it comes from. */
  itemIds: string[];
}

function fold(text: string): string {
  return normaliseText(text.replaceAll('`', ''));
}

export function toComparedLine(entry: SpecEntry, role: PartRole): ComparedLine {
  const { text: words, note } = parseItemLine({
    ...entry,
    head: withoutMarks(entry.head),
    leads: [],
    details: [],
  });
  const decision = /^D\d+(?=;|$)/.exec(entry.head.text.startsWith('D') ? note : '')?.[0];
  const label = role === 'metadata' ? /^[^:]{1,40}:/ : entry.form === 'row' ? /^[^;]+/ : undefined;
  const subject = decision ?? label?.exec(words)?.[0] ?? (role === 'goal' ? role : '');
  const key = fold(`${decision ?? ''} ${words}`);
  const fullKey = fold([key, note, ...entry.details.map(({ text }) => text)].join('\n'));
  return {
    entry,
    words,
    key,
    fullKey,
    subject,
    itemIds: decision ? [decision] : (note.match(/\bD\d+/g) ?? []),
  };
}

/** The statements of one role. What is struck out counts as deleted. */
export function comparedLines(document: SpecDocument, role: PartRole): ComparedLine[] {
  const entries = isListRole(role)
    ? classifyEntries(document)
        .filter(({ key }) => key === role)
        .map(({ entry }) => entry)
    : roleEntries(document, role).filter(({ head }) => !isPlaceholder(head.text));
  return entries.filter((entry) => !isStruckOut(entry)).map((entry) => toComparedLine(entry, role));
}

const wordSet = memoize(({ key }: ComparedLine) => new Set(key.match(/[\p{L}\p{N}]+/gu)));

function sharedWords(a: ComparedLine, b: ComparedLine): number {
  const shared = [...wordSet(a)].filter((word) => wordSet(b).has(word)).length;
  return (2 * shared) / (wordSet(a).size + wordSet(b).size || 1);
}

/** Zero for two lines that are not versions of one another. */
function likeness(a: ComparedLine, b: ComparedLine): number {
  const words = sharedWords(a, b);
  if (a.subject !== '' && a.subject === b.subject) return 2 + words;
  if (a.itemIds.some((id) => b.itemIds.includes(id))) return 1 + words;
  const areOfOtherItems = a.itemIds.length > 0 && b.itemIds.length > 0;
  return words >= MIN_LIKENESS && !areOfOtherItems ? words : 0;
}

/** Pairs lines one to one: those that read alike, and then the likest of the rest. */
export function matchLines(
  before: readonly ComparedLine[],
  after: readonly ComparedLine[],
): Map<ComparedLine, ComparedLine> {
  const byKey = new Map<string, ComparedLine[]>();
  for (const line of after) byKey.set(line.key, [...(byKey.get(line.key) ?? []), line]);
  const pairs = new Map<ComparedLine, ComparedLine>();
  for (const line of before) {
    const same = byKey.get(line.key)?.shift();
    if (same) pairs.set(line, same);
  }
  const rest = before.filter((line) => !pairs.has(line));
  return new Map([...pairs, ...pairBest(rest, [...byKey.values()].flat(), likeness)]);
}

/** Every line of a spec's body by its key, for one that was moved to another section. */
export const linesByKey = memoize((document: SpecDocument): Map<string, ComparedLine> => {
  const parts = document.parts.filter(({ role }) => !isRecordKeeping(role));
  const entries = parts
    .flatMap((part) => partEntries(document, part))
    .filter((entry) => !isStruckOut(entry));
  return new Map(
    entries.map((entry) => toComparedLine(entry, 'other')).map((line) => [line.key, line]),
  );
});
