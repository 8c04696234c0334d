import { CHECKBOX_PATTERN, CRITERION_ID_PATTERN } from './parse-entries';
import type { OutlineEntry } from './markdown-outline';
import { splitSourceNote } from '../source-notes';
import type { Spec, SpecLine } from '../spec-types';

/** What is left of a note in an export, where decision ids mean nothing. */
const LABEL = /^(.*) \(((?:partly )?(?:assumed|delegated|proposed)(?:, [a-z ]+)*)\)$/;
const DECIDER = /^(.*?) \(((?:the user[, ]|seen at |delegated in |withdrawn, from ).*)\)$/;

export function parseSpecLine({ text, line }: OutlineEntry): SpecLine {
  const [, body, label] = LABEL.exec(text) ?? [];
  if (body !== undefined && label !== undefined) return { text: body, note: label, line };
  const split = splitSourceNote(text);
  return { text: split.text, note: split.note, line };
}

/** A decision or an open question. Its id leads the note: "D1; the user, in round 1". */
export function parseItemLine(entry: OutlineEntry): SpecLine {
  const [, id, rest] = /^(D\d+):? (.*)$/.exec(entry.text) ?? [];
  if (id === undefined || rest === undefined) return parseSpecLine(entry);
  const [, text = rest, decider] = DECIDER.exec(rest) ?? [];
  return { text, note: decider ? `${id}; ${decider}` : id, line: entry.line };
}

/** A criterion without an id, or with one that is taken, gets the next after the highest. */
export function parseCriteria(entries: readonly OutlineEntry[]): Spec['criteria'] {
  const read = entries
    .map(({ text, line }) => {
      const unboxed = text.replace(CHECKBOX_PATTERN, '');
      const number = Number(CRITERION_ID_PATTERN.exec(unboxed)?.[1] ?? 0);
      return {
        number,
        ...parseSpecLine({ text: unboxed.replace(CRITERION_ID_PATTERN, ''), line }),
      };
    })
    .filter(({ text }) => text !== '');
  let highest = read.reduce((most, { number }) => Math.max(most, number), 0);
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
