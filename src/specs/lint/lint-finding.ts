import type { TextSpan } from '../parser/markdown-blocks';

export type LintRule =
  | 'vague-word'
  | 'untestable-criterion'
  | 'placeholder'
  | 'open-question'
  | 'duplicate-id'
  | 'missing-goal'
  | 'missing-criteria'
  | 'stale-citation'
  | 'merge-conflict';

/** Lines and columns count from 1. The end is the first character left out. */
export interface LintRange {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface LintFinding extends LintRange {
  rule: LintRule;
  message: string;
  /** The whole entry as plain text. Empty for a missing section. */
  text: string;
  /** The entry's wording, without bullet, box, id and source note. Null for a missing section. */
  entry: LintRange | null;
  /** Which of the entry's placeholders it is, from 0. */
  blank?: number;
  /** What to ask the user, whose answer `applyLintFixes` puts in. */
  question: string;
}

/** What a rule has to say, and about which characters. */
export interface RuleViolation extends Pick<
  LintFinding,
  'rule' | 'message' | 'question' | 'blank'
> {
  at: TextSpan;
}

export function matchSpan(match: RegExpExecArray, base: number): TextSpan {
  return { start: base + match.index, end: base + match.index + match[0].length };
}

export function createRangeConverter(text: string): (span: TextSpan) => LintRange {
  const starts = [0, ...[...text.matchAll(/\r\n|\r|\n/g)].map((eol) => matchSpan(eol, 0).end)];
  const place = (offset: number): [line: number, column: number] => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return [low + 1, offset - (starts[low] ?? 0) + 1];
  };
  return ({ start, end }) => {
    const [[line, column], [endLine, endColumn]] = [place(start), place(end)];
    return { line, column, endLine, endColumn };
  };
}
