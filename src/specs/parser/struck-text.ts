/** Words that are struck out, in Markdown or in HTML. */
export const STRUCK_RUN = /~~(?:(?!~~)[^])+~~|<(del|s|strike)>(?:(?!<\/?\1>)[^])*<\/\1>/gi;
const STARTS_STRUCK = /^[*_]*(?:~~|<(?:del|s|strike)>)/i;
/** A box, an id or a number only marks a line. */
const LINE_MARKS = /\[[xX]\]|\b(?:AC ?|[A-Z]{2,3}-)\d+|^[\s|]*\d+(?=[.)]\s|\s*\|)/gm;
/** Where a line of ours comes from, which people leave standing when they strike the line out. */
const SOURCE_NOTE =
  /[_*]\((?:D\d|idea|proposed|the user,|seen at |delegated|adopted|withdrawn).*\)[_*]|\((?:assumed|delegated|(?:partly )?proposed|D\d+[^()]*)\)/g;
/** It says that the line is gone, where another remark, such as "(now 5)", may say what holds now. */
const WITHDRAWAL =
  /^[^\p{L}\p{N}]*(?:dropped|removed|deleted|cut|cancell?ed|withdrawn|rejected|obsolete|descoped|deferred|postponed|superseded|duplicate|done|moved|no longer|not (?:needed|required|doing)|out of scope|won['’]?t (?:do|fix))\b/iu;

function unstruck(markdown: string): string {
  return markdown.replace(STRUCK_RUN, '').replace(SOURCE_NOTE, '');
}

export function hasUnstruckWords(markdown: string): boolean {
  return /[\p{L}\p{N}]/u.test(unstruck(markdown).replace(LINE_MARKS, ''));
}

/** True if all of it is struck out, but for a remark such as "(dropped)". */
export function isStruckText(markdown: string): boolean {
  if (!STARTS_STRUCK.test(markdown) || markdown.search(STRUCK_RUN) < 0) return false;
  const rest = unstruck(markdown);
  return !/[\p{L}\p{N}]/u.test(rest) || WITHDRAWAL.test(rest);
}

/** The words without the marks that strike them out. */
export function withoutStrikeMarks(text: string): string {
  return text.replace(/~~|<\/?(?:del|s|strike)>/gi, '');
}
