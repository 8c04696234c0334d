import { byteLength, MAX_BYTES } from '../../common/limits';

/** A spec over its limit could not be read back, and this leaves room for later additions. */
const MAX_WRITTEN_BYTES = 0.9 * MAX_BYTES.spec;
/** Below this, cutting further would save little. */
const SHORTEST_CUT = 500;
const CUT_NOTE = '… (cut here for the spec’s size limit: the interview’s state file has it whole)';

/** Gives a text that the user wrote, whole or cut with a note that says so. */
export type Truncator = (text: string) => string;

function cutAt(length: number): Truncator {
  return (text) =>
    text.length <= length ? text : text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '') + CUT_NOTE;
}

/** Renders every text whole if the spec has room for that, and else cuts the longest. */
export function renderWithinSizeLimit(render: (cut: Truncator) => string): string {
  let text = render((whole) => whole);
  let length: number = MAX_BYTES.answer;
  while (byteLength(text) > MAX_WRITTEN_BYTES && length > SHORTEST_CUT) {
    length = Math.floor(length * Math.min(0.9, MAX_WRITTEN_BYTES / byteLength(text)));
    text = render(cutAt(Math.max(length, SHORTEST_CUT)));
  }
  return text;
}
