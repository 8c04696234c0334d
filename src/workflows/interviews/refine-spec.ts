import path from 'node:path';
import { exceedsBytes, formatSize, MAX_BYTES } from '../../common/limits';
import { isPlanPath } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import { specGapSchema, type SourceSpec, type SpecGap } from '../../interview/review/written-lines';
import { listWrittenLines } from '../../specs/editing/find-hand-edits';
import { checkNoConflict } from '../../specs/parser/conflict-markers';
import { parseSpec, titleFromPath } from '../../specs/parser/parse-spec';
import type { Spec } from '../../specs/spec-types';
import { catchProblem } from '../../storage/file-errors';
import { isRefinablePath } from '../../storage/state-file';
import type { FrontEnd } from '../front-end';
import { lintSpec } from '../lint-spec';
import { projectPath } from '../load-spec';
import type { Project } from '../project';
import type { StartInterviewRequest } from './open-interview';
import { readAsSpec, readCurrentText } from './spec-file';

/** More would not be answered in one sitting. The next refinement asks about the rest. */
const MAX_GAPS = 40;

async function findGaps(project: Project, text: string, file: string): Promise<SpecGap[]> {
  const findings = await lintSpec(project, text, file);
  const gaps = findings.flatMap((finding) => specGapSchema.safeParse(finding).data ?? []);
  return gaps.slice(0, MAX_GAPS);
}

function toRequest(
  spec: Spec,
  source: Omit<SourceSpec, 'title' | 'lines'>,
): Pick<StartInterviewRequest, 'idea' | 'source'> {
  if (exceedsBytes(spec.body, MAX_BYTES.idea)) {
    throw new ProblemError(
      'too-large',
      `An interview takes a spec of up to ${formatSize(MAX_BYTES.idea)}, not counting its transcript.`,
      'Split it into smaller specs.',
    );
  }
  return {
    idea: spec.body,
    source: { ...source, title: spec.title, lines: listWrittenLines(spec) },
  };
}

/** The request for an interview on an existing spec, whose answers go into that file. */
export async function refineRequest(
  project: Project,
  frontEnd: FrontEnd,
  given: string,
): Promise<StartInterviewRequest> {
  const file = projectPath(project, given);
  if (path.isAbsolute(file) || !isRefinablePath(file) || isPlanPath(file)) {
    throw new ProblemError(
      'wrong-file-type',
      `${given} cannot be refined.`,
      'Choose a spec in Markdown or a seed in YAML, inside this project.',
    );
  }
  const text = await readCurrentText(project.files, frontEnd, file);
  if (text === undefined)
    throw new ProblemError('file-not-found', `There is no file ${file}.`, 'Check its path.');
  checkNoConflict(text, file);
  const spec = await readAsSpec(project, text, file);
  const source = { path: file, text, gaps: await findGaps(project, text, file) };
  return {
    ...toRequest({ ...spec, title: spec.title || titleFromPath(file) }, source),
    style: 'deep',
  };
}

/** A file that has a goal and criteria is read as a spec. Any other is just the idea. */
export async function ideaFromFile(
  project: Project,
  text: string,
  name: string,
): Promise<Pick<StartInterviewRequest, 'idea' | 'source'>> {
  checkNoConflict(text, name);
  const spec = await catchProblem(Promise.resolve().then(() => parseSpec(text, name)));
  if (spec instanceof ProblemError) return { idea: text };
  return toRequest(spec, {
    path: null,
    text: spec.body,
    gaps: await findGaps(project, spec.body, 'spec.md'),
  });
}
