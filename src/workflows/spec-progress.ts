import { nameInSentence, TARGET_IDS } from '../handoff/targets';
import { MAX_BYTES } from '../interview/limits';
import { lastHandoff } from './handoffs/recording';
import { approvedPlan, planPaths } from './plans/approved';
import type { Project } from './project';
import { loadSpec } from './specs';

/** What has been made of a spec so far. */
export interface SpecProgress {
  plan: { path: string; isOutOfDate: boolean } | null;
  draft: string | null;
  handoff: { target: string; mode: string; at: string } | null;
}

function labelOf(target: string): string {
  const id = TARGET_IDS.find((each) => each === target);
  return id ? nameInSentence(id) : target;
}

/** For display, so a part that cannot be read counts as absent: acting on the spec names the fault. */
export async function readSpecProgress({
  project,
  path,
}: {
  project: Project;
  path: string;
}): Promise<SpecProgress> {
  const { draft } = planPaths(path);
  const absent = (): undefined => undefined;
  const [plan, draftText, handoff] = await Promise.all([
    loadSpec(project, path)
      .then((loaded) => approvedPlan(project, loaded))
      .catch(absent),
    project.files.read(draft, MAX_BYTES.spec).catch(absent),
    lastHandoff(project, path).catch(absent),
  ]);
  return {
    plan: plan ?? null,
    draft: draftText === undefined ? null : draft,
    handoff: handoff
      ? { target: labelOf(handoff.target), mode: handoff.mode, at: handoff.at }
      : null,
  };
}
