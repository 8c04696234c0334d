import type { Commit } from '../git-commands';
import type { SearchQuery } from './search-query';

/** A commit that changes more is a sweep, which says nothing about any one file. */
const MAX_FILES = 25;
const HALF_LIFE_IN_COMMITS = 150;

export interface FileHistory {
  /** How much the file has changed of late. */
  activity: number;
  /** How similar the subjects of its commits are to the idea. */
  likeness: number;
}

export function scoreFileHistories(
  query: SearchQuery,
  commits: Commit[],
): Map<string, FileHistory> {
  const histories = new Map<string, FileHistory>();
  for (const [age, { subject, files }] of commits.entries()) {
    if (files.length > MAX_FILES) continue;
    const focus = 1 / Math.sqrt(files.length);
    const share = query.shareIn(subject);
    for (const file of files) {
      const history = histories.get(file) ?? { activity: 0, likeness: 0 };
      history.activity += focus * 0.5 ** (age / HALF_LIFE_IN_COMMITS);
      history.likeness += focus * share ** 2;
      histories.set(file, history);
    }
  }
  return histories;
}
