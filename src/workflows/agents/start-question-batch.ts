import { createHash } from 'node:crypto';
import path from 'node:path';
import { MAX_BYTES } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { normaliseText, truncate } from '../../common/text-helpers';
import type { Caller } from '../../interview/agents/caller-state';
import {
  batchClarifications,
  type BatchQuestion,
  withBatchQuestions,
} from '../../interview/agents/question-batch';
import { createInterview } from '../../interview/create-interview';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { interviewRulesSchema } from '../../interview/interview-settings';
import type { Interview } from '../../interview/interview-state';
import { normaliseQuestion } from '../../interview/ledger/admit-items';
import type { Question } from '../../interview/question-schema';
import { type InterviewEvent, step } from '../../interview/step';
import { withClarifications } from '../../specs/editing/add-clarifications';
import { checkNoConflict } from '../../specs/parser/conflict-markers';
import { catchProblem } from '../../storage/file-errors';
import { listDecisions } from '../decision-index';
import { loadSpec, projectPath } from '../load-spec';
import { Project } from '../project';
import { todayAsIsoDate } from '../save-clarifications';

export interface BatchRequest {
  caller: Pick<Caller, 'name' | 'run'>;
  questions: Question[];
  /** As the agent gave it. */
  spec: string | undefined;
}

/** Within this time, the same questions again are a repeated call and get the same answers. */
const REPEAT_WINDOW_MS = 60 * 60_000;

async function checkedSpecPath(project: Project, given: string): Promise<string> {
  const file = projectPath(project, given);
  if (path.isAbsolute(file) || !/\.md$/i.test(file)) {
    throw new ProblemError(
      'path-not-allowed',
      `${truncate(given, 200)} is not a Markdown file inside this project.`,
      'Give the path of the spec that you are building, or leave "spec" out.',
    );
  }
  // It has to be a spec, so that an agent cannot have answers written into just any file.
  return (await loadSpec(project, file)).path;
}

/** Only the very same question counts: telling what else a decision settles would be a guess. */
function findEarlierAnswer(
  decisions: readonly EarlierDecision[],
  { text }: Question,
  spec: string | null,
): BatchQuestion['earlier'] {
  const words = (each: string): string =>
    normaliseText(each)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  for (const { text: line, spec: path, line: number } of decisions) {
    const [asked = '', ...rest] = line.split(' → ');
    if (rest.length > 0 && words(asked) === words(text) && (spec === null || spec === path))
      return { answer: rest.join(' → '), citation: { path, line: number, quote: line } };
  }
  return undefined;
}

/** Saves an agent's questions for the user, and gives their id. A repeated call gives the same id. */
export async function startQuestionBatch(project: Project, request: BatchRequest): Promise<string> {
  const spec = request.spec ? await checkedSpecPath(project, request.spec) : null;
  // A run writes the answers into the spec itself.
  const caller: Caller = {
    ...request.caller,
    role: 'asks',
    spec: request.caller.run === null ? spec : null,
  };
  const id = `ask-${createHash('sha256')
    .update(JSON.stringify([caller, request.questions]))
    .digest('hex')
    .slice(0, 16)}`;
  const known = await catchProblem(project.store.load(id));
  if (!(known instanceof ProblemError)) {
    if (known.interview.stage.at !== 'done') {
      // Questions that the user stopped at come back, with what had been typed.
      await project.store.update(id, (current) => step(current, { type: 'resume' }).interview);
      return id;
    }
    if (Date.now() - Date.parse(known.updatedAt) < REPEAT_WINDOW_MS) return id;
    await project.store.remove(id);
  }

  const [{ decisions }, { settings }, mask] = await Promise.all([
    listDecisions(project),
    project.settings(),
    project.secretMasker(),
  ]);
  const questions = request.questions.map((given) => {
    const options = given.options.map((option) => ({ ...option, label: mask(option.label) }));
    const question = normaliseQuestion(
      { ...given, options, text: mask(given.text), why: mask(given.why) },
      'decision',
    );
    return { question, earlier: findEarlierAnswer(decisions, question, spec) };
  });
  const interview = createInterview({
    ...{ id, caller, style: 'grill', createdAt: new Date().toISOString() },
    idea: `${caller.name} asks`,
    rules: interviewRulesSchema.parse(settings),
    interviewer: { kind: 'model', name: caller.name },
  });
  // Of two calls at once, one finds that it exists.
  const created = await catchProblem(
    project.store.create(withBatchQuestions(interview, questions)),
  );
  if (created instanceof ProblemError && created.code !== 'already-exists') throw created;
  return id;
}

/** Writing the same answers twice changes nothing, so whoever finds this due may do it. */
export async function writeBatchClarifications(
  { files }: Project,
  interview: Interview,
): Promise<InterviewEvent> {
  const spec = interview.caller?.spec;
  if (spec) {
    const text = await files.read(spec, MAX_BYTES.spec);
    if (text === undefined)
      throw new ProblemError(
        'file-not-found',
        `${spec} is gone.`,
        'Restore it, then retry. Your answers are kept.',
      );
    checkNoConflict(text, spec);
    const next = withClarifications(text, batchClarifications(interview), todayAsIsoDate());
    if (next !== text) await files.rewrite(spec, next, { isChosen: true });
  }
  return { type: 'clarifications-written' };
}
