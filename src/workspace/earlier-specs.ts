import { SPECS_FOLDER } from '../common/omc-paths';

/** Earlier specs, and their folders. A plan is a model's work, so it is not among them. */
export function isEarlierSpecPath(relativePath: string): boolean {
  return (
    relativePath.startsWith(SPECS_FOLDER) &&
    /^\/(?:.+\/|.+\.md)?$/i.test(relativePath.slice(SPECS_FOLDER.length))
  );
}

/**
 * An earlier spec with every line blank but the settled ones, counted from 1. A transcript or a
 * default that could be read could be quoted, and a quote can settle an item. Only the decision
 * index knows which lines those are: see `ProjectWorkspace`.
 */
export function keepSettledLines(lines: string[], settled?: ReadonlySet<number>): string[] {
  return lines.map((line, index) => (settled?.has(index + 1) ? line : ''));
}
