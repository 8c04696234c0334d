import path from 'node:path';
import { MAX_BYTES } from '../../interview/limits';
import { digestLine, type PlanSource } from '../../plans/render';
import { code } from '../../specs/markdown';
import { shortHash, slugOf } from '../../storage/slug';
import type { Project } from '../project';

export interface PlanPaths {
  draft: string;
  plan: string;
  state: string;
}

/** A spec from elsewhere may share its file name with another, so its path is hashed in. */
export function planPaths(specPath: string): PlanPaths {
  const ours = /^\.omc\/specs\/deep-interview-([a-z0-9-]+)\.md$/.exec(specPath)?.[1];
  const slug = ours ?? `${slugOf(path.parse(specPath).name)}-${shortHash(specPath)}`;
  return {
    draft: `.omc/drafts/ralplan-${slug}.md`,
    plan: `.omc/plans/ralplan-${slug}.md`,
    state: `.omc/state/plans/${slug}.json`,
  };
}

/** A plan that another tool wrote names no spec, and is taken as it is. */
export async function approvedPlan(
  project: Project,
  source: PlanSource,
): Promise<{ path: string; isOutOfDate: boolean } | undefined> {
  const { plan } = planPaths(source.path);
  const text = await project.files.read(plan, MAX_BYTES.spec);
  if (text === undefined) return undefined;
  const isOurs = text.includes(`Spec: ${code(source.path)}`);
  return { path: plan, isOutOfDate: isOurs && !text.includes(digestLine(source.spec)) };
}
