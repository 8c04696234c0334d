import { listInterviews, type Listed } from '../workflows/interviews/opening';
import type { Project } from '../workflows/project';
import type { Projects } from './projects';

export type Placed = Listed & { project: Project };

export interface InterviewList {
  interviews: Placed[];
  problems: string[];
}

/** The interviews of every folder in this window. */
export async function listAll(projects: Projects): Promise<InterviewList> {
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
