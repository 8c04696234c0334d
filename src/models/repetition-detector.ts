import { findJson } from './reply-json';

/** A sound reply may repeat a shape or a short row, but not one passage word for word this often. */
const REPEATS = 4;
const SHORTEST_LOOP = 800;
const LONGEST_PASSAGE = 2000;
const CHECK_EVERY = 100;

/** Of 176 replies by a capable model, none had more than 30% of old phrases in such a stretch. */
const MAX_OLD_SHARE = 0.75;
/**
 * Valid questions can be alike too, so repeated phrases count only after a fast model would have
 * finished.
 */
const PATIENCE_MS = 60_000;
const STRETCH_LETTERS = 600;
const PHRASE_LETTERS = 20;
const LOOK_BACK = 10_000;
/** These hold the words of the user or of a file, which may well be alike from entry to entry. */
const QUOTATION = /"(?:quote|decision|value)"\s*:\s*"(?:[^"\\]|\\.)*"?/g;
const FIELD_NAME_OR_NO_LETTER = /"\w+"\s*:|\P{L}/gu;

/** Follows a growing text, and tells when its end has become one passage over and over. */
export class RepetitionDetector {
  private checkedLength = 0;
  private objectBegan: number | undefined;

  /** A terse text has no reason to say a thing twice, so a loop with variations counts too. */
  constructor(private readonly isTerse = false) {}

  isLooping(text: string): boolean {
    // A retried request starts its text over.
    if (Math.abs(text.length - this.checkedLength) < CHECK_EVERY) return false;
    this.checkedLength = text.length;
    return endsInLoop(text) || (this.isTerse && this.isCircling(findJson(text)));
  }

  private isCircling(json: string | undefined): boolean {
    if (json === undefined) return false;
    this.objectBegan ??= performance.now();
    return performance.now() - this.objectBegan > PATIENCE_MS && endsInOldPhrases(json);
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

function endsInOldPhrases(json: string): boolean {
  const letters = json
    .slice(-LOOK_BACK)
    .replace(QUOTATION, '')
    .replace(FIELD_NAME_OR_NO_LETTER, '');
  if (letters.length < STRETCH_LETTERS) return false;
  let old = 0;
  for (let at = letters.length - STRETCH_LETTERS; at < letters.length; at += PHRASE_LETTERS) {
    if (letters.indexOf(letters.slice(at, at + PHRASE_LETTERS)) < at) old += PHRASE_LETTERS;
  }
  return old > STRETCH_LETTERS * MAX_OLD_SHARE;
}
