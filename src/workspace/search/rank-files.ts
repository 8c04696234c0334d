import { SKIP_REASONS, type Workspace } from '../workspace-reader';
import { recentCommits } from '../git-commands';
import { forEachYielding } from '../for-each-yielding';
import { classifyFile, type FileRole } from '../file-roles';
import { scoreFileHistories, type FileHistory } from './commit-history';
import { SearchQuery } from './search-query';
import { nameRelevance, matchFile, type FileMatch } from './match-file';
import { countTerms } from './count-terms';
import { TermMatcher, extractSearchTerms } from './search-terms';

const SHORTLIST = 50;
const USUAL_LINES = 300;

const ROLE_WEIGHTS: Record<FileRole, number> = {
  source: 1,
  config: 0.5,
  example: 0.45,
  test: 0.4,
  docs: 0.35,
  foreign: 0.2,
  asset: 0,
};

/** What each sign counts for, beside the words in a file's text, which count 1. */
const WEIGHTS = {
  name: 0.5,
  path: 0.25,
  line: 0.3,
  definition: 0.4,
  defined: 0.2,
  activity: 0.08,
  likeness: 0.4,
  mention: 1,
};

export interface FileRanking {
  query: SearchQuery;
  /** The best first. */
  matches: FileMatch[];
  notes: string[];
}

interface Candidate {
  path: string;
  role: FileRole;
  /** From the path and the history, which are known without reading the file. */
  priorScore: number;
  score: number;
}

/** Counts the idea's words in every file, then reads the most promising ones closely. */
export async function rankFiles(
  workspace: Workspace,
  listing: string[] | Promise<string[]>,
  idea: string,
  signal?: AbortSignal,
  onSlowScan?: () => void,
): Promise<FileRanking> {
  const terms = new TermMatcher(extractSearchTerms(idea));
  const [files, counts, commits] = await Promise.all([
    listing,
    countTerms(workspace, listing, terms.stems, signal, onSlowScan),
    recentCommits(workspace.programs, signal),
  ]);
  const query = new SearchQuery(terms, counts, files.length);
  const histories = scoreFileHistories(query, commits);
  const mentioned = new Set(idea.match(/[\w-]{1,80}\.\w{1,8}\b/g));
  const shortlist: Candidate[] = [];
  await forEachYielding(files, signal, (path) => {
    const found = counts.get(path);
    const inText = found ? query.saturated(found, 2) : 0;
    const inPath = pathScore(query, path, mentioned);
    const history = histories.get(path);
    if (inText + inPath === 0 && !history?.likeness) return;
    const priorScore = inPath + historyScore(history);
    const toBeat = shortlist[SHORTLIST - 1]?.score ?? 0;
    // A role only lowers a score, so most files are out before theirs is worked out.
    if (inText + priorScore <= toBeat) return;
    const role = classifyFile(path);
    const score = ROLE_WEIGHTS[role] * (inText + priorScore);
    if (score <= toBeat) return;
    shortlist.push({ path, role, priorScore, score });
    shortlist.sort((a, b) => b.score - a.score).splice(SHORTLIST);
  });
  return { query, ...(await rescoreShortlist(workspace, query, shortlist, signal)) };
}

async function rescoreShortlist(
  workspace: Workspace,
  query: SearchQuery,
  shortlist: Candidate[],
  signal?: AbortSignal,
): Promise<Omit<FileRanking, 'query'>> {
  const scored: { reading: FileMatch; score: number }[] = [];
  const notes: string[] = [];
  for (const { path, role, priorScore } of shortlist) {
    signal?.throwIfAborted();
    const file = await workspace.read(path);
    if ('skipped' in file) {
      if (role === 'source' && ['too-large', 'unreadable', 'binary'].includes(file.skipped)) {
        notes.push(`${path} ${SKIP_REASONS[file.skipped]}, so it was left out.`);
      }
      continue;
    }
    const reading = matchFile(query, file);
    const weight = ROLE_WEIGHTS[isGenerated(file.lines) ? 'foreign' : role];
    const score = weight * (textScore(query, reading) + priorScore);
    if (score > 0) scored.push({ reading, score });
  }
  scored.sort((a, b) => b.score - a.score);
  return { matches: scored.map(({ reading }) => reading), notes };
}

function pathScore(query: SearchQuery, path: string, mentioned: Set<string>): number {
  const share = query.shareIn(path);
  if (share === 0 && mentioned.size === 0) return 0;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const mention = mentioned.has(name) ? WEIGHTS.mention : 0;
  return (
    mention + WEIGHTS.path * share + WEIGHTS.name * nameRelevance(query, name.replace(/\.\w+$/, ''))
  );
}

function historyScore(history: FileHistory | undefined): number {
  if (!history) return 0;
  const likeness = history.likeness / (history.likeness + 0.5);
  return WEIGHTS.activity * Math.log1p(history.activity) + WEIGHTS.likeness * likeness;
}

function textScore(query: SearchQuery, { file, hits, counts, defined }: FileMatch): number {
  const length = 0.7 + (0.3 * file.lines.length) / USUAL_LINES;
  const bestLine = hits.reduce((best, { share }) => Math.max(best, share), 0);
  const bestName = hits.reduce((best, hit) => Math.max(best, hit.definition?.fit ?? 0), 0);
  return (
    query.saturated(counts, 1.2 * length) +
    WEIGHTS.line * bestLine +
    WEIGHTS.definition * bestName +
    WEIGHTS.defined * query.weightOf([...new Set(defined)])
  );
}

function isGenerated(lines: string[]): boolean {
  const marked = /@generated|auto-?generated|generated\b.{0,100}\bdo not (?:edit|modify)/i;
  return lines.slice(0, 5).some((line) => line.length > 2000 || marked.test(line));
}
