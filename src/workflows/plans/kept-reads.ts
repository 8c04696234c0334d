import * as z from 'zod';
import { keptReadSchema, type KeptRead } from '../../interview/workspace-context';
import type { PlanSource } from '../../plans/render-plan';
import { CheckpointFile } from '../../storage/checkpoint-file';
import type { ProjectFiles } from '../../storage/project-files';
import type { Project } from '../project';
import { planPaths } from './approved-plan';

const readsSchema = z.object({ reads: z.array(keptReadSchema).default([]) });

/** What was read for a spec's approved plan. It outlives the plan's checkpoint. */
export function planReadsFile(
  files: ProjectFiles,
  specPath: string,
): CheckpointFile<{ reads: KeptRead[] }> {
  return new CheckpointFile(files, planPaths(specPath).reads, readsSchema);
}

/** Nothing, for a spec whose interview is not on this machine. */
export async function interviewReads(project: Project, { spec }: PlanSource): Promise<KeptRead[]> {
  const { interviews } = await project.store.list();
  const saved = interviews.find(({ interview }) => interview.id === spec.interviewId);
  return saved?.interview.reads ?? [];
}

/** Where a judge starts: what was read for the spec's plan, or else in its interview. */
export async function readsForRun(project: Project, source: PlanSource): Promise<KeptRead[]> {
  const planned = await planReadsFile(project.files, source.path).read();
  return planned?.reads ?? interviewReads(project, source);
}
