import * as z from 'zod';
import { callerSchema } from './agents/caller-state';
import { attachmentSchema } from './attachments';
import { dimensionSchema, projectTypeSchema, scoresSchema } from './clarity/ambiguity-score';
import { ontologySnapshotSchema } from './clarity/entity-ontology';
import { interviewRulesSchema } from './interview-settings';
import { challengeModeSchema, itemSchema } from './ledger/ledger-items';
import { answerSchema, questionSchema, wordingSchema } from './question-schema';
import { interviewerReplySchema } from './replies/reply-state';
import { specDraftSchema } from './review/spec-draft';
import { fileEditsSchema, NO_FILE_EDITS, sourceSpecSchema } from './review/written-lines';
import { originSchema, quickStateSchema } from './styles/quick/quick-state';
import { researchSchema, slugSchema } from './styles/research-state';
import { styleSchema } from './styles/style-policies';
import { keptReadSchema, workspaceContextSchema } from './workspace-context';

/** Who answers: the user, a model in the author's place, or nobody. */
export const answerModeSchema = z.enum(['user', 'delegated', 'nobody']);
export type AnswerMode = z.infer<typeof answerModeSchema>;

export const interviewerTagSchema = z.object({
  kind: z.enum(['builtin', 'model']),
  name: z.string(),
});
export type InterviewerTag = z.infer<typeof interviewerTagSchema>;

/** A copy of a question as it was asked. Later changes to its item do not affect it. */
export const askedQuestionSchema = z.object({
  itemId: z.string(),
  question: questionSchema,
  dimension: dimensionSchema,
  /** Why this one came next. */
  reason: z.string(),
  challenge: challengeModeSchema.nullable(),
});
export type AskedQuestion = z.infer<typeof askedQuestionSchema>;

export const roundSchema = z.object({
  /** Counted from 1, over rounds of every kind. */
  number: z.int(),
  /** Only `question` rounds count toward the warning and the cap. */
  kind: z.enum(['question', 'review', 'change', 'spec-edit', 'imported', 'stand-in']),
  exchanges: z.array(z.object({ asked: askedQuestionSchema, answer: answerSchema })),
  /** An agent got the answers in its chat, so we have only its word for them. */
  isRelayed: z.literal(true).optional(),
});
export type Round = z.infer<typeof roundSchema>;
export type Exchange = Round['exchanges'][number];

export const assessmentSchema = z.object({
  /** The last round it covers; 0 for the opening. */
  through: z.int(),
  by: interviewerTagSchema,
  type: projectTypeSchema,
  scores: scoresSchema,
  ambiguity: z.number().min(0).max(1),
  ontology: ontologySnapshotSchema,
  /** The challenge that it was asked to write. An interviewer may find none worth a round. */
  challenge: challengeModeSchema.nullable(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

export const promptKindSchema = z.enum([
  'early-exit',
  'soft-warning',
  'delegation-streak',
  'replace-spec',
  'apply-changes',
]);
export type PromptKind = z.infer<typeof promptKindSchema>;

export const interviewStageSchema = z.discriminatedUnion('at', [
  z.object({ at: z.literal('working') }),
  z.object({ at: z.literal('round'), asked: z.array(askedQuestionSchema).min(1) }),
  z.object({ at: z.literal('prompt'), kind: promptKindSchema }),
  z.object({ at: z.literal('review') }),
  /** Nobody may be asked, and a required item is open. */
  z.object({ at: z.literal('blocked') }),
  z.object({ at: z.literal('done') }),
]);
export type InterviewStage = z.infer<typeof interviewStageSchema>;

export const endReasonSchema = z.enum([
  'confirmed',
  'user-closed',
  'stopped',
  'adopted',
  'no-question',
  'round-cap',
]);
export type EndReason = z.infer<typeof endReasonSchema>;

/** The state of the questioning that cannot be derived from the rounds. */
export const askingStateSchema = z.object({
  /** Why the asking ended. Null while it goes on. */
  closed: z.enum(['settled', 'finish', 'cap']).nullable(),
  confirmed: z.boolean(),
  /** The user asked for more: keep asking up to this many questions, open gate or not. */
  askUntil: z.int(),
  /** Offer to finish once this many questions are answered. */
  offerExitAt: z.int().nullable(),
  warned: z.boolean(),
  /** The round that began the last streak of delegations for which the review was offered. */
  streakOffered: z.int(),
});
export type AskingState = z.infer<typeof askingStateSchema>;

export const usageSchema = z.object({
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
});

export const interviewSchema = z.object({
  /** Letters, digits and dashes: it names the state file. */
  id: z.string().regex(/^[A-Za-z0-9][A-Za-z0-9-]{0,63}$/),
  createdAt: z.string(),
  idea: z.string(),
  attachments: z.array(attachmentSchema).default([]),
  title: z.string(),
  /** The name that the user chose for the spec's file, in place of one made from the title. */
  slug: slugSchema.optional(),
  style: styleSchema,
  answering: answerModeSchema,
  quick: quickStateSchema.nullable(),
  origin: originSchema.nullable(),
  caller: callerSchema.nullable().default(null),
  /** An answer or the confirmation came through an agent's chat. */
  isRelayed: z.boolean().default(false),
  research: researchSchema.nullable(),
  rules: interviewRulesSchema,
  interviewer: interviewerTagSchema,
  /** Null until the workspace has been explored. */
  context: workspaceContextSchema.nullable(),
  /** What the model has read of the code, to be read again for later calls and for the plan. */
  reads: z.array(keptReadSchema).default([]),
  /** How many steps of reading the interviewer has used. The user's questions have their own. */
  readingSteps: z.int().default(0),
  replies: z.array(interviewerReplySchema).default([]),
  components: z.array(z.string()),
  items: z.array(itemSchema),
  rounds: z.array(roundSchema),
  assessments: z.array(assessmentSchema),
  /** The last round whose typed answers have been read. Their scores may still be on their way. */
  settledThrough: z.int().default(0),
  /** A model is to read, from the start, what only the built-in interviewer has seen. */
  isRereadDue: z.boolean().default(false),
  stage: interviewStageSchema,
  course: askingStateSchema,
  /** Stopping keeps the stage, so that resuming comes back to the same question. */
  stopped: z.boolean(),
  /** Half-typed answers to what is on screen. */
  unsent: z.array(answerSchema),
  /** Edits in the review that are not confirmed yet. They lapse once another round is answered. */
  unsentWording: wordingSchema.extend({ afterRound: z.int() }).nullable().default(null),
  draft: specDraftSchema
    .extend({
      /** The last round it covers. */
      through: z.int(),
      /** The user rewrote the criteria in the review, so code adds none. */
      criteriaEdited: z.boolean(),
      /** Each item's value when the draft was written, by id. */
      basis: z.record(z.string(), z.string()),
    })
    .nullable(),
  /** The spec as we last rendered it, without hand edits: the base of the next merge. */
  spec: z
    .object({
      path: z.string(),
      text: z.string(),
      /** What each item stood at then, by id. It is recorded when the interview is reopened. */
      basis: z.record(z.string(), z.string()).optional(),
    })
    .nullable(),
  fileEdits: fileEditsSchema.default(NO_FILE_EDITS),
  source: sourceSpecSchema.nullable().default(null),
  /** The user's word on a change to the spec's file, and the text it held when they were asked. */
  conflict: z
    .object({
      existing: z.string(),
      choice: z.enum(['keep-mine', 'replace', 'keep-both']).nullable(),
    })
    .nullable(),
  notices: z.array(z.string()),
  usage: usageSchema,
});
export type Interview = z.infer<typeof interviewSchema>;

export type NewInterview = Pick<
  Interview,
  'id' | 'createdAt' | 'idea' | 'style' | 'rules' | 'interviewer'
> &
  Partial<
    Pick<
      Interview,
      'quick' | 'origin' | 'research' | 'answering' | 'source' | 'attachments' | 'caller' | 'slug'
    >
  >;
