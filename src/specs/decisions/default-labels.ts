// How a spec shows that nobody decided a line.

const LABEL = '(?:assumed|delegated|proposed|withdrawn|adopted)';
const SOURCES = String.raw`(?:(?:D\d+|idea|partly|details|relayed)[,; ]+)*`;

const MARKS = [
  // "(D1, D4 delegated)", "[assumed]", "(delegated in round 2: …)"
  String.raw`[([]${SOURCES}${LABEL}(?:[,;:)\]]| [-–—] | in (?:round|the idea)| by )`,
  String.raw`\(seen at |\(default\)|\[NEEDS CLARIFICATION`,
  // "Assumed: …", and a clarification's "… → delegated — …"
  String.raw`(?:^[\s*_+-]*|[→:][\s*_]+)(?:${LABEL}|assumption)[*_]*(?::| [-–—] )`,
];
const DEFAULT_MARK = new RegExp(MARKS.join('|'), 'i');

const UNDECIDED_HEADING =
  /\b(?:alternatives?|rejected|considered|assumptions|assumed|proposed|withdrawn)\b|^\W*(?:options?\W*$|(?:decision )?drivers|open (?:questions?|issues|decisions)|follow-ups?)/i;

/** The text may be plain or Markdown. */
export function isLabelledAsDefault(text: string): boolean {
  return DEFAULT_MARK.test(text);
}

/** A sub-heading such as "Alternatives considered", whose lines were weighed and not chosen. */
export function isUndecidedHeading(title: string): boolean {
  return UNDECIDED_HEADING.test(title);
}
