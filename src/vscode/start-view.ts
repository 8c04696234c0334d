import { STYLE_POLICIES, styleSchema } from '../interview/styles/style-policies';
import type { StartView } from '../protocol';
import type { Project } from '../workflows/project';
import { accessNotices } from './workspace-access';
import type { InterviewList } from './interview-list';
import { projectName } from './project-registry';

const STYLES: StartView['styles'] = Object.entries(STYLE_POLICIES).map(
  ([id, { name, summary }]) => ({ id: styleSchema.parse(id), name, summary }),
);

export const EMPTY_START_VIEW: StartView = {
  offers: [],
  attachments: [],
  idea: '',
  styles: STYLES,
  folder: null,
  unfinished: [],
  notices: [],
};

export async function buildStartView(
  project: Project,
  idea: string,
  { interviews, problems }: InterviewList,
): Promise<StartView> {
  const unfinished = interviews
    .filter(({ state }) => state !== 'finished')
    .map(({ id, title, detail }) => ({ id, title, detail }));
  const notices = [...accessNotices(), ...problems, ...(await project.settings()).notices];
  return {
    offers: [],
    attachments: [],
    idea,
    styles: STYLES,
    folder: projectName(project),
    unfinished,
    notices,
  };
}
