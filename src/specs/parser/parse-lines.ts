import { codeSpan, escapeBlocks } from '../markdown-builder';
import { splitSourceNote } from '../source-notes';
import type { Spec, SpecLine } from '../spec-types';
import type { Wording } from './node-text';
import {
  CHECKBOX_PATTERN,
  composeWording,
  CRITERION_ID_PATTERN,
  dropMatch,
  TAG_PATTERN,
  textAsWording,
  type SpecEntry,
} from './spec-entry';
import { STRUCK_RUN, withoutStrikeMarks } from './struck-text';

/** What is left of a note in an export, where decision ids mean nothing. */
const LABEL = /\s\(((?:(?:partly )?(?:assumed|delegated|proposed)(?:, )?)+)\)$/;
const DECIDER = /\s\(((?:the user[, ]|seen at |delegated in |withdrawn, from |adopted, not ).*)\)$/;
const ITEM_ID = /^(D\d+):? /;

/** Removes a note in brackets from the end of both forms. */
function dropNote({ text, markdown }: Wording, note: string): Wording {
  if (note === '') return { text, markdown };
  const kept = text.slice(0, -`(${note})`.length).trimEnd();
  const start = markdown.lastIndexOf(`(${note.slice(0, 8)}`);
  return start < 0
    ? textAsWording(kept)
    : {
        text: kept,
        markdown: markdown
          .slice(0, start)
          .replace(/(?<=\s)[_*]$/, '')
          .trimEnd(),
      };
}

export type EntryWords = Pick<SpecEntry, 'leads' | 'head' | 'details' | 'line'>;

function toLine({ leads, details, line }: EntryWords, head: Wording, note: string): SpecLine {
  const tag = TAG_PATTERN.exec(head.text)?.[1] ?? '';
  return { ...composeWording(leads, dropMatch(head, TAG_PATTERN), details), tag, note, line };
}

/** We write a note in italics. Without them or a label, "(D3)" is one of the author's words. */
function findSourceNote({ text, markdown }: Wording): string {
  const { note } = splitSourceNote(text);
  return /assumed|delegated|proposed/.test(note) || /[_*]\([^()]*\)[_*]$/.test(markdown)
    ? note
    : '';
}

export function parseSpecLine(entry: EntryWords): SpecLine {
  const { head } = entry;
  const note = LABEL.exec(head.text)?.[1] ?? findSourceNote(head);
  return toLine(entry, dropNote(head, note), note);
}

/** A decision or an open question. Its id leads the note: "D1; the user, in round 1". */
export function parseItemLine(entry: EntryWords): SpecLine {
  const id = ITEM_ID.exec(entry.head.text)?.[1];
  // "D3 charts are used" starts with a word, and not with an id.
  if (id === undefined || /^D\d+ /.test(entry.head.markdown)) return parseSpecLine(entry);
  const head = dropMatch(entry.head, ITEM_ID);
  const decider = DECIDER.exec(head.text)?.[1] ?? '';
  return toLine(entry, dropNote(head, decider), decider ? `${id}; ${decider}` : id);
}

function struckNumber({ head }: EntryWords): number {
  const unboxed = withoutStrikeMarks(head.text).replace(CHECKBOX_PATTERN, '');
  return Number(CRITERION_ID_PATTERN.exec(unboxed)?.[1] ?? 0);
}

/** A criterion without an id, or with one that is taken, gets the next after the highest, struck out or not. */
export function parseCriteria(
  entries: readonly EntryWords[],
  struck: readonly EntryWords[] = [],
): Spec['criteria'] {
  const read = entries
    .map((entry) => {
      const unboxed = dropMatch(entry.head, CHECKBOX_PATTERN);
      const number = Number(CRITERION_ID_PATTERN.exec(unboxed.text)?.[1] ?? 0);
      return {
        number,
        ...parseSpecLine({ ...entry, head: dropMatch(unboxed, CRITERION_ID_PATTERN) }),
      };
    })
    .filter(({ text }) => text !== '');
  const numbers = [...read.map(({ number }) => number), ...struck.map(struckNumber)];
  let highest = numbers.reduce((most, number) => Math.max(most, number), 0);
  const taken = new Set([0]);
  return read.map(({ number, ...line }) => {
    const free = taken.has(number) ? ++highest : number;
    taken.add(free);
    return { id: `AC${free}`, ...line };
  });
}

/** A share from "9.6%", "9,6 %" or "0.096". Null for anything else. */
export function parseFraction(text: string): number | null {
  const [, digits, percent] = /^[~≈]?\s*(\d*[.,]?\d+(?:e-\d+)?)\s*(%?)/.exec(text) ?? [];
  if (digits === undefined) return null;
  const value = Number(digits.replace(',', '.'));
  const share = percent ? Number((value / 100).toFixed(6)) : value;
  return share <= 1 ? share : null;
}

/** Words that escaping would make hard to read or to search for, such as `__init__.py` and `2*3`. */
const CODE_LIKE =
  /```[^]*?```|`[^`\n]*`|(?<=^|[\s(])([\w./-]*(?:__\w+__|\w\*\w|\*[./]|\/\*)[\w./*-]*(?<![.]))/g;

/** Escapes all but the marks of what is struck out, which plain text has no other way to show. */
function escapeAroundStrikes(text: string): string {
  const escaped = escapeBlocks(text);
  if (text.search(STRUCK_RUN) < 0) return escaped;
  return escaped.replaceAll('\\~\\~', '~~').replace(/&lt;(?=\/?(?:del|s|strike)>)/gi, '<');
}

/** A statement from a format that holds plain text. */
export function plainEntry(text: string, line: number): EntryWords {
  const marked = text.replace(CODE_LIKE, (whole, word?: string) => (word ? codeSpan(word) : whole));
  return { leads: [], head: { text, markdown: escapeAroundStrikes(marked) }, details: [], line };
}
