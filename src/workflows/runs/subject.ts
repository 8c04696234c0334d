import { OMC_PATHS, parseGenerationPath } from '../../common/omc-paths';
import { checkIdea } from '../../interview/begin';
import { clip } from '../../interview/words';
import { HEADINGS } from '../../specs/headings';
import { blocks, inline, section, verbatim } from '../../specs/markdown';
import { shortHash, slugOf } from '../../storage/slug';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../specs';

export type Subject = { spec: string } | { task: string };

/** A typed task is saved as a spec of one criterion, so that answers have a place on disk. */
export async function loadSubject(project: Project, subject: Subject): Promise<LoadedSpec> {
  if ('spec' in subject) return loadSpec(project, subject.spec);
  const { task } = subject;
  checkIdea(task);
  const path = OMC_PATHS.runTask(`${slugOf(task.slice(0, 200))}-${shortHash(task)}`);
  const text = blocks(
    `# Task: ${inline(clip(task, 72))}`,
    section(HEADINGS.goal, inline(task)),
    section(HEADINGS.criteria, `- [ ] AC1 This is done: ${inline(task)}`),
    task.includes('\n') ? section('As Typed', verbatim('Task', task)) : '',
  );
  await project.files.create(path, `${text}\n`);
  return loadSpec(project, path);
}

/** Names the reports and generations of a spec. */
export function nameOf({ path }: LoadedSpec): string {
  const generation = parseGenerationPath(path);
  if (generation) return `${slugOf(generation.name)}-generation-${generation.number}`;
  return slugOf(path.replace(/^.*\/(deep-interview-)?|\.\w+$/g, ''));
}
