/** A sound reply may repeat a shape or a short row, but not one passage word for word this often. */
const REPEATS = 4;
const SHORTEST_LOOP = 800;
const LONGEST_PASSAGE = 2000;
const CHECK_EVERY = 100;

/** Follows a growing text, and tells when its end has become one passage over and over. */
export class RepetitionWatch {
  private checkedLength = 0;

  isLooping(text: string): boolean {
    // A retried request starts its text over.
    if (Math.abs(text.length - this.checkedLength) < CHECK_EVERY) return false;
    this.checkedLength = text.length;
    return endsInLoop(text);
  }
}

function endsInLoop(text: string): boolean {
  for (let passage = 1; passage <= LONGEST_PASSAGE; passage++) {
    const span = Math.max(passage * REPEATS, SHORTEST_LOOP);
    if (span > text.length) return false;
    if (text.endsWith(text.slice(-span, -passage))) return true;
  }
  return false;
}
