import type { Context, Excerpt } from '../interview/context';
import type { Workspace } from './gate';
import { readManifests } from './manifests/facts';
import { projectTypeOf } from './project-type';
import { survey } from './survey';

const MAX_NOTES = 8;

export interface Exploration {
  context: Context;
  excerpts: Excerpt[];
}

/** What the workspace says about an idea. It rejects only on a cancel: a fault becomes a note. */
export async function explore(
  workspace: Workspace,
  idea: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Exploration> {
  const tree = await survey(workspace, signal);
  const manifests = await readManifests(workspace, tree.files, signal);
  const notes = [...manifests.notes, ...tree.notes];
  const unshown = notes.splice(MAX_NOTES);
  if (unshown.length > 0) notes.push(`Other parts were left out too (${unshown.length}).`);
  return {
    context: { type: projectTypeOf(idea, tree.files), facts: manifests.facts, files: [], notes },
    excerpts: [],
  };
}
