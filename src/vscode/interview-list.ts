import { listInterviews, type InterviewSummary } from '../workflows/interviews/open-interview';
import type { Project } from '../workflows/project';
import type { ProjectRegistry } from './project-registry';

export type ProjectInterview = InterviewSummary & { project: Project };

export interface InterviewList {
  interviews: ProjectInterview[];
  problems: string[];
}

/** The interviews of every folder in this window. */
export async function listAllInterviews(projects: ProjectRegistry): Promise<InterviewList> {
  const lists = await Promise.all(
    projects.all().map(async (project) => ({ project, ...(await listInterviews(project)) })),
  );
  return {
    interviews: lists.flatMap(({ project, interviews }) =>
      interviews.map((listed) => ({ ...listed, project })),
    ),
    problems: lists.flatMap(({ problems }) => problems),
  };
}
