import { ProblemError } from '../../common/problem-error';
import type { Interviewer } from '../../interview/interviewer-port';
import { builtinInterviewer } from '../../interviewers/builtin/builtin-interviewer';
import { createModelInterviewer } from '../../interviewers/model/model-interviewer';
import type { FrontEnd } from '../front-end';
import { openModels } from '../mask-user-text';
import type { Project } from '../project';
import { createWorkspaceSources } from './workspace-sources';

export interface ChosenInterviewer {
  interviewer: Interviewer;
  notices: string[];
}

export function modelRequiredError(what: string): ProblemError {
  return new ProblemError(
    'model-needed',
    `${what} needs a model, and none is set.`,
    'Choose one, and try again.',
  );
}

export async function chooseInterviewer(
  project: Project,
  frontEnd: FrontEnd,
  sources = createWorkspaceSources({
    project: () => project,
    firstGuesses: () => Promise.resolve([]),
  }),
): Promise<ChosenInterviewer> {
  const source = await openModels(project, frontEnd);
  if (!source) return { interviewer: builtinInterviewer, notices: [] };
  const { scoringModel } = (await project.settings()).settings;
  const scorer = scoringModel === '' ? source.model : await source.find(scoringModel);
  const unmatched = `No model matches the scoringModel "${scoringModel}", so ${source.model.name} does the scoring.`;
  return {
    interviewer: createModelInterviewer(source.model, sources, scorer),
    notices: scorer ? [] : [unmatched],
  };
}
