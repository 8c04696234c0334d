import * as z from 'zod';
import { MAX_BYTES } from '../common/limits';
import { OMC_SESSIONS_FOLDER, OMC_STATE_FOLDER } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import { projectTypeSchema, type ProjectType } from '../interview/clarity/ambiguity-score';
import { interviewRulesSchema } from '../interview/interview-settings';
import type { Interview } from '../interview/interview-state';
import type { ImportedComponent } from '../interview/ledger/import-rounds';
import { answerText } from '../interview/question-schema';
import { catchProblem } from './file-errors';
import { coerceFraction } from './load-settings';
import { parseOmcComponents } from './omc-components';
import { parseOmcRounds, type OmcRound } from './omc-rounds';
import type { ProjectFiles } from './project-files';
import { shortHash } from './slugify';
import { isInterviewId, tryParseJson } from './state-file';

const FILE_NAME = 'deep-interview-state.json';
const MIRROR = `${OMC_STATE_FOLDER}/${FILE_NAME}`;

const WRITER = 'deep-interview-extension';

/** An interview that oh-my-claudecode began. */
export interface OmcInterview {
  path: string;
  /** Fit to be an interview's id, and the same each time the file is found. */
  id: string;
  idea: string;
  type?: ProjectType;
  threshold?: number;
  rounds: OmcRound[];
  components: ImportedComponent[];
}

const fieldsSchema = z.record(z.string(), z.unknown());
type Fields = z.infer<typeof fieldsSchema>;

const markSchema = z.object({ writer: z.literal(WRITER), digest: z.string() });

const omcStateSchema = z.object({
  interview_id: z.string().catch(''),
  initial_idea: z.string().refine((idea) => idea.trim() !== ''),
  type: z.string().toLowerCase().pipe(projectTypeSchema).optional().catch(undefined),
  threshold: z
    .preprocess(coerceFraction, interviewRulesSchema.shape.ambiguityThreshold)
    .optional()
    .catch(undefined),
  rounds: z.unknown().optional(),
  topology: z.unknown().optional(),
});

/** A file that still has the text of our last copy is ours, without being parsed. */
const lastCopies = new WeakMap<ProjectFiles, string>();

/**
 * Writes the copy that oh-my-claudecode reads, where there is none or it is ours. The interview
 * does not depend on it, so a file that cannot be written is passed over.
 */
export async function writeOmcMirror(files: ProjectFiles, interview: Interview): Promise<void> {
  const fields = toOmcFields(interview);
  const mark = { writer: WRITER, digest: hashFields(fields) };
  const text = `${JSON.stringify({ ...fields, _meta: mark }, null, 2)}\n`;
  const existing = await catchProblem(files.read(MIRROR, MAX_BYTES.state));
  if (existing === text || existing instanceof ProblemError) return;
  if (existing === undefined) await catchProblem(files.create(MIRROR, text));
  else if (existing === lastCopies.get(files) || isOurs(parseFields(existing))) {
    await catchProblem(files.write(MIRROR, text));
  }
  lastCopies.set(files, text);
}

export async function removeOmcMirror(files: ProjectFiles, interviewId: string): Promise<void> {
  const existing = await readFields(files, MIRROR);
  if (existing?.interview_id === interviewId && isOurs(existing)) {
    await catchProblem(files.remove(MIRROR));
  }
}

/** Files that cannot be read, or that name no idea, are passed over. */
export async function findOmcInterviews(files: ProjectFiles): Promise<OmcInterview[]> {
  const listed = await catchProblem(files.list(OMC_SESSIONS_FOLDER));
  const sessions = listed instanceof ProblemError ? [] : listed;
  const found: OmcInterview[] = [];
  for (const path of [
    MIRROR,
    ...sessions.map((id) => `${OMC_SESSIONS_FOLDER}/${id}/${FILE_NAME}`),
  ]) {
    const fields = await readFields(files, path);
    const foreign = fields && !isOurs(fields) ? parseOmcInterview(path, fields) : undefined;
    if (foreign) found.push(foreign);
  }
  return found;
}

function parseOmcInterview(path: string, fields: Fields): OmcInterview | undefined {
  // Older files nest the fields under `state`. Where a file has both, the flat ones are later.
  const state = omcStateSchema.safeParse({
    ...fieldsSchema.safeParse(fields.state).data,
    ...fields,
  });
  if (!state.success) return undefined;
  const { interview_id: given, initial_idea: idea, type, threshold, rounds } = state.data;
  const id = isInterviewId(given) ? given : `omc-${shortHash(`${given || path}\n${idea}`)}`;
  return {
    path,
    id,
    idea,
    type,
    threshold,
    rounds: parseOmcRounds(rounds),
    components: parseOmcComponents(state.data.topology),
  };
}

/** Undefined when there is no file, and no fields when there is one that cannot be read. */
async function readFields(files: ProjectFiles, path: string): Promise<Fields | undefined> {
  const text = await catchProblem(files.read(path, MAX_BYTES.state));
  if (text instanceof ProblemError) return {};
  return text === undefined ? text : parseFields(text);
}

function parseFields(text: string): Fields {
  return fieldsSchema.safeParse(tryParseJson(text)).data ?? {};
}

/** A copy that oh-my-claudecode went on from may still bear our mark, but not a matching digest. */
function isOurs(fields: Fields): boolean {
  return markSchema.safeParse(fields._meta).data?.digest === hashFields(fields);
}

function hashFields(fields: Fields): string {
  return shortHash(JSON.stringify({ ...fields, _meta: undefined }));
}

function toOmcFields(interview: Interview): Fields {
  const { context, assessments, rounds } = interview;
  const challenges = rounds.flatMap((round) =>
    round.exchanges.flatMap(({ asked }) => asked.challenge ?? []),
  );
  const ambiguities = new Map(assessments.map(({ through, ambiguity }) => [through, ambiguity]));
  return {
    active: !interview.stopped && interview.stage.at !== 'done',
    current_phase: 'deep-interview',
    interview_id: interview.id,
    type: context?.type ?? 'greenfield',
    initial_idea: interview.idea,
    rounds: rounds.flatMap(({ number, exchanges }) =>
      exchanges.map(({ asked, answer }) => ({
        round: number,
        question: asked.question.text,
        answer: answerText(answer),
        action: answer.action,
        ambiguity: ambiguities.get(number) ?? null,
      })),
    ),
    current_ambiguity: assessments.at(-1)?.ambiguity ?? 1,
    threshold: interview.rules.ambiguityThreshold,
    codebase_context: context?.facts.map((fact) => fact.text).join('\n') || null,
    challenge_modes_used: [...new Set(challenges)],
    ontology_snapshots: assessments.map((assessment) => assessment.ontology),
  };
}
