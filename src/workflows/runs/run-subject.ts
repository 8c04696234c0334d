import { OMC_PATHS, parseGenerationPath } from '../../common/omc-paths';
import { checkIdea } from '../../interview/create-interview';
import { truncate } from '../../common/text-helpers';
import { SPEC_HEADINGS } from '../../specs/spec-headings';
import {
  joinBlocks,
  escapeInline,
  markdownSection,
  verbatimBlock,
} from '../../specs/markdown-builder';
import { shortHash, slugify } from '../../storage/slugify';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../load-spec';

export type RunSubject = { spec: string } | { task: string };

function taskPath(task: string): string {
  return OMC_PATHS.runTask(`${slugify(task.slice(0, 200))}-${shortHash(task)}`);
}

/** The spec's path, without writing a typed task to it. */
export async function runSubjectPath(project: Project, subject: RunSubject): Promise<string> {
  if ('spec' in subject) return (await loadSpec(project, subject.spec)).path;
  return taskPath((await project.secretMasker())(subject.task));
}

/** A typed task is saved as a spec of one criterion, so that answers have a place on disk. */
export async function loadRunSubject(project: Project, subject: RunSubject): Promise<LoadedSpec> {
  if ('spec' in subject) return loadSpec(project, subject.spec);
  checkIdea(subject.task);
  const task = (await project.secretMasker())(subject.task);
  const path = taskPath(task);
  const text = joinBlocks(
    `# Task: ${escapeInline(truncate(task, 72))}`,
    markdownSection(SPEC_HEADINGS.goal, escapeInline(task)),
    markdownSection(SPEC_HEADINGS.criteria, `- [ ] AC1 This is done: ${escapeInline(task)}`),
    task.includes('\n') ? markdownSection('As Typed', verbatimBlock('Task', task)) : '',
  );
  await project.files.create(path, `${text}\n`);
  return loadSpec(project, path);
}

/** Names the reports and generations of a spec. */
export function specSlug({ path }: LoadedSpec): string {
  const generation = parseGenerationPath(path);
  if (generation) return `${slugify(generation.name)}-generation-${generation.number}`;
  return slugify(path.replace(/^.*\/(deep-interview-)?|\.\w+$/g, ''));
}
