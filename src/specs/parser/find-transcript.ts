import { SPEC_HEADINGS } from '../spec-headings';

/** The head of a transcript as we write it. */
const OPENING = new RegExp(
  String.raw`^## ${SPEC_HEADINGS.transcript}(\r?\n)\1<details>\1<summary>[^<\r\n]*</summary>\1\1`,
  'm',
);
/** The first line that is neither blank nor one of a round's. */
const OTHER_LINE = /\n(?!>|\*\*(?:Idea|Q|A|Ambiguity):\*\*|(?:### Round \d+|_[\w .’:-]+_)?\r?\n)/g;

/** Where the heading of a transcript of ours is, and the rounds under it, up to a blank line. */
export function findTranscriptRounds(
  text: string,
): { heading: number; start: number; end: number } | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const [head, eol = '\n'] = opening;
  const start = opening.index + head.length;
  OTHER_LINE.lastIndex = start - 1;
  const other = OTHER_LINE.exec(text)?.index ?? text.length;
  const end = text.lastIndexOf(eol + eol, other + 1 - 2 * eol.length) + 2 * eol.length;
  return { heading: opening.index, start, end };
}
