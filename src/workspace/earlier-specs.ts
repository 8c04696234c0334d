import { PLANS_FOLDER, SPECS_FOLDER } from '../common/omc-paths';

export const SPEC_AND_PLAN_FOLDERS = [SPECS_FOLDER, PLANS_FOLDER];

const SETTLED_SECTION = /^(?:constraints|non-goals|(?:\w+ )?decisions?|guardrails|adr)\b/i;
const UNSETTLED_PART = /\b(?:alternatives?|options?|drivers|open|follow-ups?|rejected)\b/i;
const UNSETTLED_LINE =
  /[([][^()[\]]{0,200}\b(?:assumed|proposed|withdrawn)\b|\b(?:assumed|proposed)[*_]{0,2}:|^None stated\.$/i;
const HEADING = /^(#{1,6}) +(.*)/;
const STARTS_ENTRY = /^(?:[-*+]|\d+\.) |^$|^#/;

/** Earlier specs and plans, and their folders. */
export function isEarlierSpecPath(relativePath: string): boolean {
  return SPEC_AND_PLAN_FOLDERS.some(
    (folder) =>
      relativePath.startsWith(folder) &&
      /^\/(?:.+\/|.+\.md)?$/i.test(relativePath.slice(folder.length)),
  );
}

/**
 * An earlier spec or plan with every line blank but its title and what it settled. A transcript or
 * an assumption that could be read could be quoted, and a quote can settle an item.
 */
export function keepSettledLines(lines: string[]): string[] {
  let section = '';
  let part = '';
  let isPastEnd = false;
  return groupIntoEntries(lines).flatMap((entry) => {
    const [, marks, title = ''] = HEADING.exec(entry[0] ?? '') ?? [];
    if (marks !== undefined)
      [section, part] = marks.length <= 2 ? [title, title] : [section, title];
    // Answers are quoted in the transcript, and one of them may look like a heading.
    isPastEnd ||= marks !== undefined && /transcript/i.test(title);
    const isSettled =
      SETTLED_SECTION.test(section) &&
      !UNSETTLED_PART.test(part) &&
      !UNSETTLED_LINE.test(entry.join(' '));
    return !isPastEnd && (isSettled || marks === '#') ? entry : entry.map(() => '');
  });
}

/** A label at the end of a wrapped entry counts for all of its lines. */
function groupIntoEntries(lines: string[]): string[][] {
  const entries: string[][] = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && !STARTS_ENTRY.test(line) && !/^$|^#/.test(last[0] ?? '')) last.push(line);
    else entries.push([line]);
  }
  return entries;
}
