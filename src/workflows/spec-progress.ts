import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { TARGET_IDS, targetNameInSentence } from '../handoff/handoff-targets';
import { catchProblem } from '../storage/file-errors';
import { lastHandoff } from './handoffs/record-handoff';
import { loadSpec } from './load-spec';
import { findApprovedPlan, planPaths } from './plans/approved-plan';
import type { Project } from './project';

/** What has been made of a spec so far. */
export interface SpecProgress {
  /** It lacks a goal or a criterion, so nothing can be built from it. */
  isRough: boolean;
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
  const loaded = await catchProblem(loadSpec(project, path));
  const [plan, draftText, handoff] = await Promise.all([
    loaded instanceof ProblemError ? undefined : findApprovedPlan(project, loaded).catch(absent),
    project.files.read(draft, MAX_BYTES.spec).catch(absent),
    lastHandoff(project, path).catch(absent),
  ]);
  return {
    isRough: loaded instanceof ProblemError && loaded.code === 'incomplete-spec',
    plan: plan ?? null,
    draft: draftText === undefined ? null : draft,
    handoff: handoff
      ? { target: targetLabel(handoff.target), mode: handoff.mode, at: handoff.at }
      : null,
  };
}
