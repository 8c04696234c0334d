import type { Context, Excerpt } from '../interview/context';
import { plural } from '../interview/words';
import { excerptsOf } from './excerpts';
import { backboneOf } from './finding/backbone';
import { rank, type Ranking } from './finding/rank';
import type { Reading } from './finding/reading';
import type { Workspace } from './gate';
import { readManifests } from './manifests/facts';
import { projectTypeOf } from './project-type';
import { codeFacts, decisionFacts, guideFacts, readGuides, readRecords } from './related-facts';
import { roleOf } from './roles';
import { survey } from './survey';

const MAX_NOTES = 8;
const MAX_FILES = 20;
const MAX_FACTS = 25;

/** With fewer related source files than this, the idea is new to the code. */
const ENOUGH_SOURCES = 5;

const RESTRICTED_NOTE =
  'Restricted Mode: git and ripgrep are off, so recent history and ignore rules from outside this folder were not used.';

export interface Exploration {
  context: Context;
  excerpts: Excerpt[];
}

export interface ExploreOptions {
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
  /** The spec that the idea comes from, which is no earlier decision. */
  spec?: string;
}

/** What the workspace says about an idea. It rejects only on a cancel: a fault becomes a note. */
export async function explore(
  workspace: Workspace,
  idea: string,
  { signal, onProgress, spec }: ExploreOptions = {},
): Promise<Exploration> {
  onProgress?.('Listing the files');
  const surveying = survey(workspace, signal);
  const listing = surveying.then(({ files }) => {
    onProgress?.(`Searching ${plural(files.length, 'file')}`);
    return files;
  });
  const [{ files, notes: unlisted }, ranking, manifests, guides, records] = await Promise.all([
    surveying,
    rank(workspace, listing, idea, signal),
    listing.then((all) => readManifests(workspace, all, signal)),
    listing.then((all) => readGuides(workspace, all)),
    readRecords(workspace),
  ]);
  const type = projectTypeOf(idea, files);
  const readings =
    type === 'brownfield' ? await withBackbone(workspace, files, ranking) : ranking.readings;
  signal?.throwIfAborted();

  const related = [
    ...decisionFacts(
      ranking.query,
      records.filter(({ path }) => path !== spec),
    ),
    ...codeFacts(ranking.readings),
    ...guideFacts(ranking.query, guides),
  ];
  const facts = [...manifests.facts.slice(0, MAX_FACTS - related.length), ...related];
  const off = workspace.isRestricted ? [RESTRICTED_NOTE] : [];
  const notes = fewNotes([...off, ...manifests.notes, ...unlisted, ...ranking.notes]);
  const best = readings.slice(0, MAX_FILES);
  return {
    context: { type, facts, files: best.map(({ file }) => file.path), notes },
    excerpts: excerptsOf(best, guides),
  };
}

async function withBackbone(
  workspace: Workspace,
  files: string[],
  { query, readings }: Ranking,
): Promise<Reading[]> {
  const sources = readings.filter(({ file }) => roleOf(file.path) === 'source');
  if (sources.length >= ENOUGH_SOURCES) return readings;
  const all = [...sources, ...(await backboneOf(workspace, files, query)), ...readings];
  return [...new Map(all.map((reading) => [reading.file.path, reading])).values()];
}

function fewNotes(notes: string[]): string[] {
  if (notes.length <= MAX_NOTES) return notes;
  const unshown = notes.length - MAX_NOTES;
  return [...notes.slice(0, MAX_NOTES), `Other parts were left out too (${unshown}).`];
}
