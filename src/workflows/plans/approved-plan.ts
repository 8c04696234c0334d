import path from 'node:path';
import { MAX_BYTES } from '../../common/limits';
import { OMC_PATHS, parseSpecPath } from '../../common/omc-paths';
import type { PlanSource } from '../../plans/render-plan';
import { codeSpan } from '../../specs/markdown-builder';
import { matchesDigest } from '../../specs/spec-digest';
import { shortHash, slugify } from '../../storage/slugify';
import type { Project } from '../project';

export interface PlanPaths {
  draft: string;
  plan: string;
  state: string;
  reads: string;
}

/** A spec from elsewhere may share its file name with another, so its path is hashed in. */
export function planPaths(specPath: string): PlanPaths {
  const ours = parseSpecPath(specPath);
  const slug = ours ?? `${slugify(path.parse(specPath).name)}-${shortHash(specPath)}`;
  return {
    draft: OMC_PATHS.planDraft(slug),
    plan: OMC_PATHS.plan(slug),
    state: OMC_PATHS.planState(slug),
    reads: OMC_PATHS.planReads(slug),
  };
}

/** A plan that another tool wrote names no spec, and is taken as it is. */
export async function findApprovedPlan(
  project: Project,
  source: PlanSource,
): Promise<{ path: string; isOutOfDate: boolean } | undefined> {
  const { plan } = planPaths(source.path);
  const text = await project.files.read(plan, MAX_BYTES.spec);
  if (text === undefined) return undefined;
  const isOurs = text.includes(`Spec: ${codeSpan(source.path)}`);
  return {
    path: plan,
    isOutOfDate: isOurs && !matchesDigest(source.spec, /Spec digest: ([\w-]+)/.exec(text)?.[1]),
  };
}
