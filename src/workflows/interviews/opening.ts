import { randomUUID } from 'node:crypto';
import { begin, checkIdea } from '../../interview/begin';
import { percent } from '../../interview/clarity/scoring';
import { specStatusOf } from '../../interview/ending/verdict';
import type { Beginning, Interview } from '../../interview/interview';
import { withImportedRounds } from '../../interview/ledger/importing';
import { withNotice } from '../../interview/notices';
import { currentAmbiguity } from '../../interview/progress';
import { rulesSchema } from '../../interview/settings';
import { isQuick } from '../../interview/styles/quick/facts';
import type { Research } from '../../interview/styles/research-state';
import { clip, plural } from '../../interview/words';
import { findForeignStates, type ForeignInterview } from '../../storage/omc-state';
import { slugOf } from '../../storage/slug';
import type { FrontEnd } from '../front-end';
import type { Project } from '../project';
import { Conductor } from './conductor';
import { chooseInterviewer } from './interviewer';

export interface Listed {
  id: string;
  title: string;
  /** `foreign` was begun by oh-my-claudecode, and is imported when opened. */
  state: 'unfinished' | 'finished' | 'foreign';
  detail: string;
  spec: string | null;
}

export interface Catalogue {
  /** Newest first. */
  interviews: Listed[];
  /** A sentence for each state file that cannot be opened. */
  problems: string[];
}

export type Request = Pick<Beginning, 'idea' | 'style' | 'quick' | 'origin' | 'answering'> & {
  /** Asks for the autoresearch lane. The slug may be any text, and defaults to the idea. */
  research?: Partial<Research>;
};

async function prepare(project: Project, frontEnd: FrontEnd, request: Request): Promise<Interview> {
  checkIdea(request.idea);
  const { settings, notices } = await project.settings();
  const { interviewer } = await chooseInterviewer(project, frontEnd);
  const interview = begin({
    ...request,
    research: request.research && {
      keepPolicy: request.research.keepPolicy ?? 'score_improvement',
      slug: slugOf(request.research.slug ?? request.idea),
    },
    id: randomUUID(),
    createdAt: new Date().toISOString(),
    rules: rulesSchema.parse(settings),
    interviewer: interviewer.tag,
  });
  return notices.reduce(withNotice, interview);
}

export async function startInterview(
  project: Project,
  frontEnd: FrontEnd,
  request: Request,
): Promise<Conductor> {
  const saved = await project.store.create(await prepare(project, frontEnd, request));
  return new Conductor(project, frontEnd, saved);
}

async function imported(
  project: Project,
  frontEnd: FrontEnd,
  { id, idea, threshold, rounds }: ForeignInterview,
): Promise<Interview> {
  const interview = await prepare(project, frontEnd, { idea, style: 'deep' });
  const rules =
    threshold === undefined
      ? interview.rules
      : { ...interview.rules, ambiguityThreshold: threshold, thresholdSource: 'oh-my-claudecode' };
  return withImportedRounds({ ...interview, id, rules }, rounds);
}

/** Opens an interview as it was left, importing it first if oh-my-claudecode began it. */
export async function openInterview(
  project: Project,
  frontEnd: FrontEnd,
  id: string,
): Promise<Conductor> {
  const saved = await project.store.load(id).catch(async (error: unknown) => {
    const foreign = (await findForeignStates(project.files)).find((state) => state.id === id);
    if (!foreign) throw error;
    return project.store.create(await imported(project, frontEnd, foreign));
  });
  const conductor = new Conductor(project, frontEnd, saved);
  // The choice may have changed since. One that cannot be had is reported at the first call.
  await conductor.nameInterviewer().catch(frontEnd.log);
  return conductor;
}

function detailOf(interview: Interview): string {
  const ambiguity = isQuick(interview)
    ? `quick, ${interview.quick.mode}`
    : `${percent(currentAmbiguity(interview))} ambiguity`;
  if (interview.stage.at !== 'done') {
    const where =
      interview.course.closed !== null ? 'Review' : `Round ${interview.rounds.length + 1}`;
    return `${where} · ${ambiguity}`;
  }
  if (!interview.spec) return isQuick(interview) ? 'Facts returned' : 'Nothing to build';
  return `${specStatusOf(interview) === 'PASSED' ? 'Passed' : 'Ended early'} · ${ambiguity}`;
}

export async function listInterviews(project: Project): Promise<Catalogue> {
  const { interviews, unreadable } = await project.store.list();
  const own = interviews.map(({ interview }): Listed => ({
    id: interview.id,
    title: interview.title,
    state: interview.stage.at === 'done' ? 'finished' : 'unfinished',
    detail: detailOf(interview),
    spec: interview.spec?.path ?? null,
  }));
  const foreign = (await findForeignStates(project.files))
    .filter(({ id }) => !own.some((listed) => listed.id === id))
    .map(({ id, idea, rounds }): Listed => ({
      id,
      title: clip(idea, 72),
      state: 'foreign',
      detail: `Import from oh-my-claudecode · ${plural(rounds.length, 'round')}`,
      spec: null,
    }));
  const problems = unreadable.map(({ problem }) => `${problem.cause} ${problem.remedy}`);
  return { interviews: [...own, ...foreign], problems };
}
