import { diffArrays } from 'diff';
import { findRuns, pairRewordings } from '../../common/word-matching';
import { untick } from './replace-line';
import { applyEdits, diffAsEdit } from './text-edits';

/** Each line that `after` has in other words than `before`, with those words. */
function rewordedLines(before: string[], after: string[]): Map<string, string> {
  const runs = diffArrays(before, after);
  const pairs = runs.flatMap(({ removed, value }, index): [string, string][] => {
    const next = runs[index + 1];
    if (!removed || !next?.added) return [];
    return value.length === next.value.length
      ? value.map((line, at) => [line, next.value[at] ?? line])
      : [...pairRewordings(value, next.value)];
  });
  return new Map(pairs);
}

function splitWords(line: string): string[] {
  return line.match(/[\p{L}\p{N}]+|[^]/gu) ?? [];
}

/** Makes our change to `old` in their version of it, if the words that we change stand there once. */
function carryChange(old: string, ours: string, theirs: string): string {
  const { start, end, insert } = diffAsEdit(old, ours);
  const lead = /[\p{L}\p{N}]*$/u.exec(old.slice(0, start))?.[0] ?? '';
  const tail = /^[\p{L}\p{N}]*/u.exec(old.slice(end))?.[0] ?? '';
  const [words, gone] = [splitWords(theirs), splitWords(lead + old.slice(start, end) + tail)];
  const [at, ...others] = findRuns(words, gone);
  if (at === undefined || others.length > 0) return theirs;
  const line = words.toSpliced(at, gone.length, lead + insert + tail).join('');
  return applyEdits(
    line,
    untick(line, { start: Math.max(0, line.indexOf('[')), end: line.length }),
  );
}

/**
 * Takes our changes to lines of `base` into the file, wherever they stand and in any format, even
 * where the user has changed other words of the line. It adds and removes no line.
 */
export function carryChanges(texts: Record<'base' | 'theirs' | 'ours', string>): string {
  const split = (text: string): string[] => text.split(/(\r\n|\r|\n)/);
  const lines = (text: string): string[] => split(text).filter((_, index) => index % 2 === 0);
  const [base, theirs] = [lines(texts.base), lines(texts.theirs)];
  const theirWording = rewordedLines(base, theirs);
  const changed = new Map<string, string>();
  for (const [old, fresh] of rewordedLines(base, lines(texts.ours))) {
    const own = theirs.includes(old) ? old : theirWording.get(old);
    if (own === undefined || findRuns(theirs, [own]).length > 1 || own.trim() === '') continue;
    changed.set(own, own === old ? fresh : carryChange(old, fresh, own));
  }
  return split(texts.theirs)
    .map((line) => changed.get(line) ?? line)
    .join('');
}
