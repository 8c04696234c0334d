import { targetNameInSentence, TARGET_IDS } from '../handoff/handoff-targets';
import { MAX_BYTES } from '../common/limits';
import { lastHandoff } from './handoffs/record-handoff';
import { findApprovedPlan, planPaths } from './plans/approved-plan';
import type { Project } from './project';
import { loadSpec } from './load-spec';

/** What has been made of a spec so far. */
export interface SpecProgress {
  plan: { path: string; isOutOfDate: boolean } | null;
  draft: string | null;
  handoff: { target: string; mode: string; at: string } | null;
}

function targetLabel(target: string): string {
  const id = TARGET_IDS.find((each) => each === target);
  return id ? targetNameInSentence(id) : target;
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
      .then((loaded) => findApprovedPlan(project, loaded))
      .catch(absent),
    project.files.read(draft, MAX_BYTES.spec).catch(absent),
    lastHandoff(project, path).catch(absent),
  ]);
  return {
    plan: plan ?? null,
    draft: draftText === undefined ? null : draft,
    handoff: handoff
      ? { target: targetLabel(handoff.target), mode: handoff.mode, at: handoff.at }
      : null,
  };
}
