import { diffArrays } from 'diff';
import { escapeInline } from '../markdown-builder';
import type { TextSpan } from '../parser/markdown-blocks';
import { applyEdits, type TextEdit } from './text-edits';

// The review shows a statement as plain text. These find where its changed words stand in the
// Markdown, so that cells, sub-bullets, links and code around them stay as they are.

interface Token extends TextSpan {
  word: string;
}

/** What is different between two texts: `removed` follows `previous`, and `added` takes its place. */
interface WordChange {
  previous: Token | undefined;
  removed: Token[];
  next: Token | undefined;
  /** With the spaces around it. */
  added: string;
}

/** Past this many changed words, a line is written anew. */
const MAX_CHANGES = 2000;

function tokenise(text: string): Token[] {
  return [...text.matchAll(/[\p{L}\p{N}]+|\S/gu)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
}

/** The token of `after` for each token of `before` that both have. */
function align(before: Token[], after: Token[]): Map<Token, Token> {
  const words = (tokens: Token[]): string[] => tokens.map(({ word }) => word);
  const runs = diffArrays(words(before), words(after), { maxEditLength: MAX_CHANGES }) ?? [];
  const pairs = new Map<Token, Token>();
  let [old, now] = [0, 0];
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count; step++) {
      const [first, second] = [
        added ? undefined : before[old++],
        removed ? undefined : after[now++],
      ];
      if (first && second) pairs.set(first, second);
    }
  }
  return pairs;
}

function listChanges(from: Token[], to: string): WordChange[] {
  const kept = align(from, tokenise(to));
  const changes: WordChange[] = [];
  let previous: Token | undefined;
  let removed: Token[] = [];
  for (const next of [...from, undefined]) {
    if (next && !kept.has(next)) {
      removed.push(next);
      continue;
    }
    const start = previous && kept.get(previous)?.end;
    const added = to.slice(start, next && kept.get(next)?.start);
    if (added.trim() !== '' || removed.length > 0) changes.push({ previous, removed, next, added });
    [previous, removed] = [next, []];
  }
  return changes;
}

function toEdit(
  text: string,
  written: ReadonlyMap<Token, Token>,
  { previous, removed, next, added }: WordChange,
  escape: (words: string) => string,
): TextEdit[] {
  const [before, after] = [previous && written.get(previous), next && written.get(next)];
  const gone = removed.flatMap((token) => written.get(token) ?? []);
  const start = gone[0]?.start ?? before?.end ?? after?.start;
  const words = escape(added.trim());
  if (start === undefined || (gone.length === 0 && words === '')) return [];
  const end = gone.at(-1)?.end ?? start;
  // Where only spaces part the change from its neighbour, they change with it.
  const isGap = (from: number, to: number): boolean => /^ *$/.test(text.slice(from, to));
  const left = before && isGap(before.end, start) ? before.end : undefined;
  const right = after && isGap(end, after.start) ? after.start : undefined;
  const lead = left !== undefined && /^\s/.test(added) ? ' ' : '';
  const trail = right !== undefined && /\s$/.test(added) ? ' ' : '';
  const insert = words === '' ? lead && trail : lead + words + trail;
  return [{ start: left ?? start, end: right ?? end, insert }];
}

const ESCAPES: ((words: string) => string)[] = [
  (words) => words,
  escapeInline,
  (words) => escapeInline(words).replace(/(?<!\\)\|/g, '\\|'),
];
const EMPTY_BULLET = /\r?\n[ \t]*(?:[-*+]|\d+[.)])[ \t]*$/gm;

/**
 * The ways to make the words in `span`, which read as `from`, read as `to`, from the least escaped
 * to the most. The caller reads each back, and takes the first that says `to`.
 */
export function patchWords(text: string, span: TextSpan, from: string, to: string): string[] {
  const own = text.slice(span.start, span.end);
  const shown = tokenise(from);
  const written = align(shown, tokenise(own));
  const changes = listChanges(shown, to);
  return ESCAPES.map((escape) => {
    const edits = changes.flatMap((change) => toEdit(own, written, change, escape));
    return applyEdits(text, [
      { ...span, insert: applyEdits(own, edits).replace(EMPTY_BULLET, '') },
    ]);
  });
}
