import { STYLE_POLICIES, styleSchema } from '../interview/styles/style-policies';
import type { StartView } from '../protocol';
import type { Project } from '../workflows/project';
import { accessNotices } from './access';
import type { InterviewList } from './interview-list';
import { nameOf } from './projects';

const STYLES: StartView['styles'] = Object.entries(STYLE_POLICIES).map(
  ([id, { name, summary }]) => ({ id: styleSchema.parse(id), name, summary }),
);

export const BLANK_START: StartView = {
  idea: '',
  styles: STYLES,
  folder: null,
  unfinished: [],
  notices: [],
};

export async function startViewOf(
  project: Project,
  idea: string,
  { interviews, problems }: InterviewList,
): Promise<StartView> {
  const unfinished = interviews
    .filter(({ state }) => state !== 'finished')
    .map(({ id, title, detail }) => ({ id, title, detail }));
  const notices = [...accessNotices(), ...problems, ...(await project.settings()).notices];
  return { idea, styles: STYLES, folder: nameOf(project), unfinished, notices };
}
