import { escapeInline } from '../markdown-builder';
import type { TextSpan } from './markdown-blocks';
import type { Wording } from './node-text';
import { isStruckText } from './struck-text';

/** Words that govern a statement. */
export interface Lead extends Wording {
  /** It says what must or must not be, where another only names a subject. */
  isRule?: boolean;
}

/** One statement of a spec: where it stands, what it says, and what governs it. */
export interface SpecEntry extends TextSpan {
  form: 'item' | 'row' | 'paragraph' | 'heading' | 'code';
  /** Counted from 1. */
  line: number;
  /** The headings, lead-in and parent item that it must be read with, outermost first. */
  leads: Lead[];
  /** Its own first paragraph, with any box, id and source note. */
  head: Wording;
  headSpan: TextSpan;
  /** What belongs to it: nested bullets, the steps of a scenario, code blocks. */
  details: Wording[];
  /** Set on a table's row whose id or first cell is struck out. */
  isStruckRow?: boolean;
}

export const CHECKBOX_PATTERN = /^(?:\[[ xX✓]?\]|[☐☑☒✅])\s*/u;
const AFTER_ID = String.raw`(?:[:.)]| [-–—])?(?:\s+|$)`;
export const CRITERION_ID_PATTERN = new RegExp(
  String.raw`^\[?AC[- ]?(\d+)(?!\.\d)\]?${AFTER_ID}`,
  'i',
);
/** Another tool's id for a requirement, such as FR-001. */
export const TAG_PATTERN = new RegExp(
  String.raw`^\[?((?:N?FR|SC|TC|REQ|CON)-(?:[A-Z]{1,6}-)?\d+[a-z]?)\]?${AFTER_ID}`,
);
const NOTHING_SAID = /^\(?(?:none(?: stated)?|n\/a)\.?\)?$/i;

/** A box or an id makes a line a statement of its own, wherever it stands. */
export function hasOwnMark(text: string): boolean {
  return [CHECKBOX_PATTERN, CRITERION_ID_PATTERN, TAG_PATTERN].some((mark) => mark.test(text));
}

export function isPlaceholder(text: string): boolean {
  return NOTHING_SAID.test(text);
}

export function textAsWording(text: string): Wording {
  return { text, markdown: escapeInline(text) };
}

/** How much of the Markdown spells these words, with its emphasis and escapes. Undefined if it does not. */
function spelledLength(markdown: string, words: string): number | undefined {
  let at = 0;
  for (const character of words.replace(/\s/g, '')) {
    while (!markdown.startsWith(character, at) && /[\s*\\]/.test(markdown.charAt(at))) at++;
    if (!markdown.startsWith(character, at)) return undefined;
    at += character.length;
  }
  return at + (/^(?:\*\*(?=\s|$))?\s*/.exec(markdown.slice(at))?.[0].length ?? 0);
}

/** Removes so many characters from the start of the text, and the same words from its Markdown. */
export function dropStart({ text, markdown }: Wording, length: number): Wording {
  if (length === 0) return { text, markdown };
  const spelled = spelledLength(markdown, text.slice(0, length));
  if (spelled === undefined) return textAsWording(text.slice(length));
  // Bold that goes on past what is dropped has to be opened again.
  const isInBold = markdown.slice(0, spelled).split('**').length % 2 === 0;
  return { text: text.slice(length), markdown: (isInBold ? '**' : '') + markdown.slice(spelled) };
}

export function dropMatch(wording: Wording, pattern: RegExp): Wording {
  return dropStart(wording, pattern.exec(wording.text)?.[0].length ?? 0);
}

export function withoutMarks(head: Wording): Wording {
  return [CHECKBOX_PATTERN, CRITERION_ID_PATTERN, TAG_PATTERN].reduce(dropMatch, head);
}

/** True if it is struck out itself, or stands under a lead-in that is. */
export function isStruckOut({
  head,
  leads,
  isStruckRow = false,
}: Pick<SpecEntry, 'head' | 'leads' | 'isStruckRow'>): boolean {
  const isStruck = (each: Wording): boolean =>
    /~~|<\//.test(each.markdown) && isStruckText(withoutMarks(each).markdown);
  return isStruckRow || [head, ...leads].some(isStruck);
}

function isCodeBetween(above: string, below: string): boolean {
  return /^(?:```|~~~)/.test(below) || above.endsWith('```') || above.endsWith('~~~');
}

function introduce(lead: string, rest: string): string {
  if (lead === '' || rest === '') return lead + rest;
  if (isCodeBetween(lead, rest)) return `${lead}\n${rest}`;
  return /[.:;!?)]\**$/.test(lead) ? `${lead} ${rest}` : `${lead}: ${rest}`;
}

function joinWith(
  pieces: readonly string[],
  separator: (above: string, below: string) => string,
): string {
  const filled = pieces.filter((piece) => piece !== '');
  return filled
    .map((piece, index) =>
      index === 0 ? piece : separator(filled[index - 1] ?? '', piece) + piece,
    )
    .join('');
}

/** A statement as one whole: what governs it, then its own words, then its details. */
export function composeWording(
  leads: readonly Wording[],
  head: Wording,
  details: readonly Wording[],
): Wording {
  const opening = (form: keyof Wording): string =>
    [...leads, head].map((each) => each[form]).reduce(introduce);
  const detailText = joinWith(
    details.map(({ text }) => text),
    (above, below) => (isCodeBetween(above, below) ? '\n' : '; '),
  );
  // A list, a quote or a code block may follow a line directly. Anything else needs a blank line.
  const markdown = joinWith(
    [opening('markdown'), ...details.map((each) => each.markdown)],
    (_, below) => (/^(?:```|~~~|[-*+] |>)/.test(below) ? '\n' : '\n\n'),
  );
  return { text: introduce(opening('text'), detailText), markdown };
}
