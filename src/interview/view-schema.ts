import * as z from 'zod';
import { problemSchema } from '../common/problem-error';
import { callerSchema } from './agents/caller-state';
import { scoreRowSchema } from './clarity/ambiguity-score';
import { entitySchema } from './clarity/entity-ontology';
import {
  answerModeSchema,
  endReasonSchema,
  interviewerTagSchema,
  roundSchema,
  usageSchema,
} from './interview-state';
import { challengeModeSchema, evidenceSourceSchema, itemStatusSchema } from './ledger/ledger-items';
import { sketchSchema } from './option-sketch';
import { answerSchema, citationSchema, questionSchema, wordingSchema } from './question-schema';
import { interviewerReplySchema } from './replies/reply-state';
import { originSchema } from './styles/quick/quick-state';
import { styleSchema } from './styles/style-policies';
import { workspaceContextSchema } from './workspace-context';

export const questionViewSchema = questionSchema.extend({
  id: z.string(),
  title: z.string(),
  /** The name of the dimension it moves. */
  targeting: z.string(),
  /** Why it comes now. Empty in the review. */
  reason: z.string(),
  challenge: challengeModeSchema.nullable(),
  required: z.boolean(),
  weighty: z.boolean(),
  /** When false, "You decide" gives way to "I don't know", which defers. */
  canDelegate: z.boolean(),
  /** Only the user knows it. */
  isFact: z.boolean(),
  /** It is about look or layout, so a model can sketch its options. */
  isAboutLook: z.boolean(),
  /** The option, such as "None of these", that cannot be picked together with another. */
  noneOption: z.string().nullable().default(null),
  status: itemStatusSchema,
});
export type QuestionView = z.infer<typeof questionViewSchema>;

export const itemViewSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: itemStatusSchema,
  group: z.enum(['user', 'workspace', 'builder', 'open', 'withdrawn']),
  weighty: z.boolean(),
  /** Empty while nothing is decided. */
  decision: z.string(),
  source: evidenceSourceSchema.nullable(),
  dependsOn: z.array(z.string()),
  /** The user may answer it, or change its answer. */
  canChange: z.boolean(),
  /** Only while it is open: the settled ones would be most of a long interview's view. */
  question: questionViewSchema.nullable(),
});
export type ItemView = z.infer<typeof itemViewSchema>;

export const scoreReportSchema = z.object({
  isChecklist: z.boolean(),
  ambiguity: z.number(),
  rows: z.array(scoreRowSchema),
  ontology: z.string(),
});
/** The score table of one assessment. */
export type ScoreReport = z.infer<typeof scoreReportSchema>;

export const specStatusSchema = z.enum(['PASSED', 'BELOW_THRESHOLD_EARLY_EXIT']);
export type SpecStatus = z.infer<typeof specStatusSchema>;

/** The screens that an interview shares with a plan and a run. */
export const sharedScreenSchemas = [
  z.object({
    at: z.literal('waiting'),
    doing: z.string(),
    /** Milliseconds since the epoch. */
    since: z.number(),
  }),
  /** A call failed or was cancelled, or something could not be saved. */
  z.object({ at: z.literal('failure'), problem: problemSchema, aboutModel: z.boolean() }),
  z.object({ at: z.literal('round'), number: z.int(), questions: z.array(questionViewSchema) }),
  z.object({
    at: z.literal('prompt'),
    title: z.string(),
    text: z.string(),
    points: z.array(z.string()),
    /** The change to a file that is asked about, in unified form. */
    diff: z.string().optional(),
    /** The first is the suggested one. */
    actions: z.array(z.object({ id: z.string(), label: z.string() })),
  }),
  z.object({ at: z.literal('stopped') }),
] as const;

/** `label` is empty, or says why the line is not the user's: "proposed", "assumed". */
const reviewLinesSchema = z.array(z.object({ text: z.string(), label: z.string() }));

export const screenSchema = z.discriminatedUnion('at', [
  ...sharedScreenSchemas,
  z.object({
    at: z.literal('review'),
    goal: z.string(),
    components: z.array(z.string()),
    criteria: reviewLinesSchema,
    constraints: reviewLinesSchema,
    nonGoals: reviewLinesSchema,
    /** Unsettled and delegated items, the most important first. Their default is `recommended`. */
    open: z.array(questionViewSchema),
    /** What the interviewer settled without asking, to be checked against its evidence. */
    inferred: z.array(itemViewSchema.extend({ question: questionViewSchema })),
  }),
  z.object({
    at: z.literal('done'),
    /** Null when the interview found that nothing needs building. */
    spec: z.string().nullable(),
    status: specStatusSchema.nullable(),
    ending: endReasonSchema,
    /** Sentences on what the builder should know: open questions, assumptions, delegations. */
    caveats: z.array(z.string()),
  }),
]);
export type Screen = z.infer<typeof screenSchema>;

export const clarityViewSchema = z.object({
  /** No model has read the answers, so the scores only count them. */
  isChecklist: z.boolean(),
  /** 1 until the first assessment. */
  ambiguity: z.number(),
  threshold: z.number(),
  thresholdSource: z.string(),
  /** The last round that the scores cover. */
  scoredThrough: z.int(),
  /** An assessment is still to come. */
  scoring: z.boolean(),
  rows: z.array(scoreRowSchema),
  history: z.array(z.object({ round: z.int(), ambiguity: z.number() })),
  /** Why the gate is closed, one sentence for each reason. Empty when it is open. */
  holds: z.array(z.string()),
  entities: z.array(entitySchema),
  ontology: z.string(),
});
export type ClarityView = z.infer<typeof clarityViewSchema>;

export const quickViewSchema = z.object({
  mode: z.string(),
  modes: z.array(z.object({ id: z.string(), description: z.string() })),
  /** The mode's facts, which are its rough draft. `value` is null while one is missing. */
  facts: z.array(
    z.object({ id: z.string(), description: z.string(), value: z.string().nullable() }),
  ),
  /** To show before the question: a difference that the last answer missed. */
  note: z.string(),
  /** Offer the deep style. */
  needsSurvey: z.boolean(),
  /** False when another extension takes the facts, and no spec is written. */
  writesSpec: z.boolean(),
  /** Its answer is for a line of an open spec. */
  isFix: z.boolean(),
});
export type QuickView = z.infer<typeof quickViewSchema>;

export const interviewViewSchema = z.object({
  id: z.string(),
  title: z.string(),
  idea: z.string(),
  style: styleSchema,
  answering: answerModeSchema,
  interviewer: interviewerTagSchema,
  /** Null in the other styles. A quick interview has no scores: only `clarity.holds` applies. */
  quick: quickViewSchema.nullable(),
  origin: originSchema.nullable(),
  caller: callerSchema.nullable(),
  /** Its only way on is the autoresearch hand-off. */
  isResearch: z.boolean(),
  /** The existing spec that it refines. */
  refines: z.string().nullable(),
  context: workspaceContextSchema.nullable(),
  /** The citations whose text has left their file. */
  stale: z.array(citationSchema),
  /** It is finished, and the spec that it wrote is not there any more. */
  isSpecMissing: z.boolean(),
  /** `report` is null while a round is unscored, or when a later assessment covered it. */
  rounds: z.array(
    roundSchema.extend({
      exchanges: z.array(z.object({ question: z.string(), answer: answerSchema })),
      report: scoreReportSchema.nullable(),
    }),
  ),
  screen: screenSchema,
  canFinish: z.boolean(),
  unsent: z.array(answerSchema),
  unsentWording: wordingSchema.nullable(),
  /** Answers to the user's questions, and findings, oldest first. */
  replies: z.array(interviewerReplySchema),
  /** What is being read or looked up behind the question on screen. Empty when nothing is. */
  reading: z.string(),
  attachments: z.array(z.string()),
  /** Replies to Show me for the questions on screen. `sketch` is null while one is on its way. */
  sketches: z.array(z.object({ itemId: z.string(), sketch: sketchSchema.nullable() })),
  isColdReading: z.boolean(),
  /** The deferred questions as a message for a colleague. Empty with none. */
  colleagueMessage: z.string(),
  clarity: clarityViewSchema,
  ledger: z.array(itemViewSchema),
  notices: z.array(z.string()),
  usage: usageSchema,
});
/** All that a front end needs to draw an interview. */
export type InterviewView = z.infer<typeof interviewViewSchema>;
