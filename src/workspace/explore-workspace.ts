import { plural } from '../common/text-helpers';
import { withoutLinks } from '../interview/attachments';
import type { Excerpt, WorkspaceContext } from '../interview/workspace-context';
import { classifyFile } from './file-roles';
import { listWorkspaceFiles } from './list-files';
import { readManifests } from './manifests/manifest-facts';
import { detectProjectType } from './project-type';
import { ProjectWorkspace } from './project-workspace';
import { codeFacts, decisionFacts, guideFacts, readGuides } from './related-facts';
import { findEntryPoints } from './search/entry-points';
import type { FileMatch } from './search/match-file';
import { type FileRanking, rankFiles } from './search/rank-files';
import { selectExcerpts } from './select-excerpts';
import type { Workspace } from './workspace-reader';

const MAX_NOTES = 8;
const MAX_FILES = 20;
const MAX_FACTS = 25;

/** With fewer related source files than this, the idea is new to the code. */
const ENOUGH_SOURCES = 5;

const RESTRICTED_NOTE =
  'Restricted Mode: git and ripgrep are off, so recent history and ignore rules from outside this folder were not used.';

const SLOW_SCAN_NOTICE =
  'Ripgrep was not found or did not finish, so this large workspace is searched more slowly. Put rg on your PATH to speed it up.';

export interface Exploration {
  context: WorkspaceContext;
  excerpts: Excerpt[];
}

export interface ExploreOptions {
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
  /** For what concerns this machine. A note would go into the spec. */
  onNotice?: (text: string) => void;
  /** The spec that the idea comes from, which is no earlier decision. */
  spec?: string;
}

/** What the workspace says about an idea. It rejects only on a cancel: a fault becomes a note. */
export async function exploreWorkspace(
  workspace: Workspace,
  idea: string,
  { signal, onProgress, onNotice, spec }: ExploreOptions = {},
): Promise<Exploration> {
  onProgress?.('Listing the files');
  const surveying = listWorkspaceFiles(workspace, signal);
  const listing = surveying.then(({ files }) => {
    onProgress?.(`Searching ${plural(files.length, 'file')}`);
    return files;
  });
  const onSlowScan = (): void => {
    if (!workspace.isRestricted) onNotice?.(SLOW_SCAN_NOTICE);
  };
  const [{ files, notes: unlisted }, ranking, manifests, guides, earlier] = await Promise.all([
    surveying,
    // A link to an issue shares its words with every other link to the project.
    rankFiles(workspace, listing, withoutLinks(idea), signal, onSlowScan),
    listing.then((all) => readManifests(workspace, all, signal)),
    listing.then((all) => readGuides(workspace, all)),
    workspace instanceof ProjectWorkspace
      ? workspace.earlierSpecs.listDecisions(spec)
      : { decisions: [], notes: [] },
  ]);
  const type = detectProjectType(idea, files);
  const matches =
    type === 'brownfield' ? await withEntryPoints(workspace, files, ranking) : ranking.matches;
  signal?.throwIfAborted();

  const related = [
    ...(await decisionFacts(workspace, ranking.query, earlier.decisions)),
    ...codeFacts(ranking.matches),
    ...guideFacts(ranking.query, guides),
  ];
  const facts = [...manifests.facts.slice(0, MAX_FACTS - related.length), ...related];
  const off = workspace.isRestricted ? [RESTRICTED_NOTE] : [];
  const notes = limitNotes([
    ...off,
    ...manifests.notes,
    ...unlisted,
    ...ranking.notes,
    ...earlier.notes,
  ]);
  const best = matches.slice(0, MAX_FILES);
  return {
    context: { type, facts, files: best.map(({ file }) => file.path), notes },
    excerpts: selectExcerpts(best, guides),
  };
}

async function withEntryPoints(
  workspace: Workspace,
  files: string[],
  { query, matches }: FileRanking,
): Promise<FileMatch[]> {
  const sources = matches.filter(({ file }) => classifyFile(file.path) === 'source');
  if (sources.length >= ENOUGH_SOURCES) return matches;
  const all = [...sources, ...(await findEntryPoints(workspace, files, query)), ...matches];
  return [...new Map(all.map((reading) => [reading.file.path, reading])).values()];
}

function limitNotes(notes: string[]): string[] {
  if (notes.length <= MAX_NOTES) return notes;
  const unshown = notes.length - MAX_NOTES;
  return [...notes.slice(0, MAX_NOTES), `Other parts were left out too (${unshown}).`];
}
