import { randomUUID } from 'node:crypto';
import { plural, truncate } from '../../common/text-helpers';
import { isQuestionBatch } from '../../interview/agents/question-batch';
import { describeCurrentScore } from '../../interview/clarity/clarity-gate';
import { checkIdea, createInterview } from '../../interview/create-interview';
import { withNotice } from '../../interview/interview-notices';
import { isReadByModel } from '../../interview/interview-selectors';
import { interviewRulesSchema } from '../../interview/interview-settings';
import type { Interview, NewInterview } from '../../interview/interview-state';
import { withImportedComponents, withImportedRounds } from '../../interview/ledger/import-rounds';
import { getSpecStatus } from '../../interview/review/spec-status';
import { PASSED_VERDICTS } from '../../interview/review/spec-verdict';
import { isQuick } from '../../interview/styles/quick/quick-facts';
import type { Research } from '../../interview/styles/research-state';
import type { SavedInterview } from '../../storage/interview-store';
import { findOmcInterviews, type OmcInterview } from '../../storage/omc-state';
import { checkedSlug, slugify } from '../../storage/slugify';
import type { FrontEnd } from '../front-end';
import { SECRET_NOTICE } from '../mask-user-text';
import type { Project } from '../project';
import { checkAttachmentsFit } from './attach-files';
import { chooseInterviewer } from './choose-interviewer';
import { Conductor } from './conductor';
import { isSpecMissing } from './spec-file';

export interface InterviewSummary {
  id: string;
  title: string;
  idea: string;
  /** `foreign` was begun by oh-my-claudecode, and is imported when opened. */
  state: 'unfinished' | 'finished' | 'foreign';
  detail: string;
  spec: string | null;
  /** The spec that it wrote is not there any more. */
  isSpecMissing: boolean;
  /** It passed, a model read it, and its spec is there. */
  isReady: boolean;
  /** It only asks about one lint finding, so it gets no row in the Interviews view. */
  isFix: boolean;
}

export interface InterviewSummaries {
  /** Newest first. */
  interviews: InterviewSummary[];
  /** A sentence for each state file that cannot be opened. */
  problems: string[];
}

export type StartInterviewRequest = Pick<
  NewInterview,
  'idea' | 'style' | 'quick' | 'origin' | 'answering' | 'source' | 'attachments' | 'caller' | 'slug'
> & {
  /** Asks for an autoresearch interview. The slug may be any text, and defaults to the idea. */
  research?: Partial<Research>;
};

async function prepare(
  project: Project,
  frontEnd: FrontEnd,
  request: StartInterviewRequest,
): Promise<Interview> {
  checkIdea(request.idea);
  checkAttachmentsFit(request.attachments ?? []);
  const { settings, notices } = await project.settings();
  const { interviewer } = await chooseInterviewer(project, frontEnd);
  const idea = (await project.secretMasker())(request.idea);

  const interview = createInterview({
    ...request,
    idea,
    slug: request.slug === undefined ? undefined : checkedSlug(request.slug),
    research: request.research && {
      keepPolicy: request.research.keepPolicy ?? 'score_improvement',
      slug: slugify(request.research.slug ?? idea),
    },
    id: randomUUID(),
    createdAt: new Date().toISOString(),
    rules: interviewRulesSchema.parse(settings),
    interviewer: interviewer.tag,
  });
  const isUnread = interview.attachments.length > 0 && interviewer.tag.kind === 'builtin';
  return [
    ...notices,
    ...(idea === request.idea ? [] : [SECRET_NOTICE]),
    ...(isUnread ? ['Only a model reads attachments. The spec lists them under References.'] : []),
  ].reduce(withNotice, interview);
}

export async function startInterview(
  project: Project,
  frontEnd: FrontEnd,
  request: StartInterviewRequest,
): Promise<Conductor> {
  const saved = await project.store.create(await prepare(project, frontEnd, request));
  return new Conductor(project, frontEnd, saved);
}

async function importOmcInterview(
  project: Project,
  frontEnd: FrontEnd,
  { id, idea, threshold, rounds, components }: OmcInterview,
): Promise<Interview> {
  const interview = await prepare(project, frontEnd, { idea, style: 'deep' });
  const mask = await project.secretMasker();
  const masked = rounds.map(({ question, answer }) => ({
    question: mask(question),
    answer: mask(answer),
  }));
  const rules =
    threshold === undefined
      ? interview.rules
      : { ...interview.rules, ambiguityThreshold: threshold, thresholdSource: 'oh-my-claudecode' };
  return withImportedComponents(
    withImportedRounds({ ...interview, id, rules }, masked),
    components,
  );
}

/** A state file can come with a repository, so a yes in it never changes a file outside `.omc/`. */
async function withoutSavedConsent(
  project: Project,
  saved: SavedInterview,
): Promise<SavedInterview> {
  const { id, source, conflict } = saved.interview;
  if (!source?.path || !conflict?.choice) return saved;
  return project.store.update(id, (interview) => ({ ...interview, conflict: null }));
}

/** Opens an interview as it was left, importing it first if oh-my-claudecode began it. */
export async function openInterview(
  project: Project,
  frontEnd: FrontEnd,
  id: string,
): Promise<Conductor> {
  const saved = await project.store.open(id).catch(async (error: unknown) => {
    const foreign = (await findOmcInterviews(project.files)).find((state) => state.id === id);
    if (!foreign) throw error;
    return project.store.create(await importOmcInterview(project, frontEnd, foreign));
  });
  const conductor = new Conductor(project, frontEnd, await withoutSavedConsent(project, saved));
  // The choice may have changed since. One that cannot be had is reported at the first call.
  await conductor.nameInterviewer().catch(frontEnd.log);
  await conductor.checkSpec();
  return conductor;
}

function describeProgress(interview: Interview): string {
  if (isQuestionBatch(interview)) return plural(interview.items.length, 'question');
  const ambiguity = isQuick(interview)
    ? `quick, ${interview.quick.mode}`
    : describeCurrentScore(interview);
  if (interview.stage.at !== 'done') {
    const where =
      interview.course.closed !== null ? 'Review' : `Round ${interview.rounds.length + 1}`;
    return `${where} · ${ambiguity}`;
  }
  if (!interview.spec) return isQuick(interview) ? 'Facts returned' : 'Nothing to build';
  if (getSpecStatus(interview) !== 'PASSED') return `Ended early · ${ambiguity}`;
  return isReadByModel(interview)
    ? `${PASSED_VERDICTS.model} · ${ambiguity}`
    : PASSED_VERDICTS.checklist;
}

async function summarise(project: Project, interview: Interview): Promise<InterviewSummary> {
  const { id, title, idea, spec } = interview;
  const isDone = interview.stage.at === 'done';
  const isMissing = await isSpecMissing(project.files, interview);
  const hasSpec = spec !== null && !isMissing;
  return {
    id,
    title,
    idea,
    state: isDone ? 'finished' : 'unfinished',
    detail: isDone && isMissing ? 'Spec missing' : describeProgress(interview),
    spec: spec?.path ?? null,
    isSpecMissing: isMissing,
    isReady: hasSpec && isReadByModel(interview) && getSpecStatus(interview) === 'PASSED',
    isFix: interview.quick?.fixes !== undefined,
  };
}

export async function listInterviews(project: Project): Promise<InterviewSummaries> {
  const { interviews, unreadable } = await project.store.list();
  const own = await Promise.all(interviews.map(({ interview }) => summarise(project, interview)));
  const foreign = (await findOmcInterviews(project.files))
    .filter(({ id }) => !own.some((listed) => listed.id === id))
    .map(({ id, idea, rounds }): InterviewSummary => ({
      id,
      title: truncate(idea, 72),
      idea,
      state: 'foreign',
      detail: `Import from oh-my-claudecode · ${plural(rounds.length, 'round')}`,
      spec: null,
      isSpecMissing: false,
      isReady: false,
      isFix: false,
    }));
  const problems = unreadable.map(({ problem }) => `${problem.cause} ${problem.remedy}`);
  // A lint question and an agent's questions are over once they are answered.
  const passing = interviews.filter(
    ({ interview }) => interview.quick?.fixes !== undefined || isQuestionBatch(interview),
  );
  const listed = own.filter(
    ({ id, state }) =>
      state === 'unfinished' || !passing.some(({ interview }) => interview.id === id),
  );
  return { interviews: [...listed, ...foreign], problems };
}
