import { ProblemError } from '../../interview/problem';
import type { Interviewer } from '../../interview/proposal';
import { builtinInterviewer } from '../../interviewers/builtin/interviewer';
import { modelInterviewer } from '../../interviewers/model/interviewer';
import type { FrontEnd } from '../front-end';
import type { Project } from '../project';

export interface Chosen {
  interviewer: Interviewer;
  notices: string[];
}

export function needsModel(what: string): ProblemError {
  return new ProblemError(
    'model-needed',
    `${what} needs a model, and none is set.`,
    'Choose one, and try again.',
  );
}

export async function chooseInterviewer(project: Project, frontEnd: FrontEnd): Promise<Chosen> {
  const source = await frontEnd.models();
  if (!source) return { interviewer: builtinInterviewer, notices: [] };
  const { scoringModel } = (await project.settings()).settings;
  const scorer = scoringModel === '' ? source.model : await source.find(scoringModel);
  const unmatched = `No model matches the scoringModel "${scoringModel}", so ${source.model.name} does the scoring.`;
  return {
    interviewer: modelInterviewer(source.model, scorer),
    notices: scorer ? [] : [unmatched],
  };
}
