import * as z from 'zod';
import { userActionSchema } from './interview/user-actions';
import { answerModeSchema } from './interview/interview-state';
import { problemSchema } from './common/problem-error';
import { citationSchema } from './interview/question-schema';
import { executionModeSchema } from './interview/interview-settings';
import { styleSchema } from './interview/styles/style-policies';
import { interviewViewSchema, questionViewSchema } from './interview/view-schema';
import { procedureViewSchema } from './workflows/view/procedure-view';

export { applyViewDelta } from './interview/view-delta';
export { describeScore, PASSED_VERDICTS } from './interview/review/spec-verdict';
export { isAnswered } from './interview/question-schema';
export { EXPLAIN_QUESTION } from './interview/replies/reply-state';
export { stylePolicy } from './interview/styles/style-policies';
export { ACCEPTABLE_DRIFT, areCriteriaJudged, UNJUDGED_PASS } from './runs/evaluation-result';

const modelInUseSchema = z.object({
  name: z.string(),
  /** A sentence on what will be sent where. */
  privacy: z.string(),
  /** The built-in interviewer is in use, which plays no part in a plan or a run. */
  isNone: z.literal(true).optional(),
});
export type ModelInUse = z.infer<typeof modelInUseSchema>;

const modelOfferSchema = z.object({
  id: z.string(),
  /** A codicon's name. */
  icon: z.string(),
  name: z.string(),
  /** What it sends and what it costs, or what it still needs. */
  summary: z.string(),
});
export type ModelOffer = z.infer<typeof modelOfferSchema>;

const startViewSchema = z.object({
  /** Who could ask the questions. Empty once the user has chosen. */
  offers: z.array(modelOfferSchema),
  attachments: z.array(z.string()),
  /** To fill the box with, when a command supplied one. */
  idea: z.string(),
  /** The styles on offer; the first is the default. */
  styles: z.array(z.object({ id: styleSchema, name: z.string(), summary: z.string() })),
  /** The name of the folder that will be explored. Null when none is open. */
  folder: z.string().nullable(),
  unfinished: z.array(z.object({ id: z.string(), title: z.string(), detail: z.string() })),
  notices: z.array(z.string()),
});
export type StartView = z.infer<typeof startViewSchema>;

const todoLinkSchema = z.object({
  state: z.enum(['unlinked', 'linked', 'linked-elsewhere', 'gone']),
  path: z.string(),
  line: z.int(),
});
/** Where the comment that a spec was written from stands in the editor. */
export type TodoLink = z.infer<typeof todoLinkSchema>;

const buildOptionSchema = z.object({
  /** The first three happen here; each other one is a mode of the hand-off. */
  id: z.enum(['refine', 'plan', 'run', ...executionModeSchema.options, 'autoresearch']),
  /** A codicon's name. */
  icon: z.string(),
  name: z.string(),
  summary: z.string(),
});
export type BuildOption = z.infer<typeof buildOptionSchema>;

const nextStepsSchema = z.object({
  /** The first is the recommended one. */
  ways: z.array(buildOptionSchema),
  /** The option that was clicked, until it has finished or been cancelled. */
  pending: buildOptionSchema.shape.id.optional(),
  plan: z.object({ path: z.string(), isOutOfDate: z.boolean() }).nullable(),
  handoff: z.object({ target: z.string(), mode: z.string(), at: z.string() }).nullable(),
});
/** The options for building a finished spec, with its plan and last hand-off. */
export type NextSteps = z.infer<typeof nextStepsSchema>;

const procedureInFolderSchema = z.object({
  folder: z.string().nullable(),
  view: procedureViewSchema,
});

export const hostMessageSchema = z.discriminatedUnion('type', [
  /** The panel's first screen. The sidebar shows its empty state for it. */
  z.object({ type: z.literal('start'), start: startViewSchema, model: modelInUseSchema }),
  z.object({
    type: z.literal('interview'),
    view: interviewViewSchema,
    /**
     * Present when the view is a delta: how many leading rounds and ledger entries are unchanged.
     */
    kept: z.object({ rounds: z.int(), ledger: z.int() }).optional(),
    model: modelInUseSchema,
    todoLink: todoLinkSchema.nullable(),
    /** The question whose answer is being changed. */
    changing: questionViewSchema.nullable(),
    prospects: nextStepsSchema.nullable(),
  }),
  procedureInFolderSchema.extend({
    type: z.literal('procedure'),
    model: modelInUseSchema,
    prospects: nextStepsSchema.nullable(),
  }),
  /** The last message was refused. The screen stays, with what the user typed. */
  z.object({ type: z.literal('refused'), problem: problemSchema }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;

export const webviewMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({
    type: z.literal('begin'),
    idea: z.string(),
    style: styleSchema,
    answering: answerModeSchema,
  }),
  z.object({ type: z.literal('attach') }),
  z.object({ type: z.literal('detach'), index: z.int().min(0) }),
  /** Shows the start screen. */
  z.object({ type: z.literal('new') }),
  /** Shows this interview in the panel, resuming it if it was stopped. */
  z.object({ type: z.literal('open'), id: z.string() }),
  z.object({ type: z.literal('act'), action: userActionSchema }),

  z.object({ type: z.literal('sketch'), itemId: z.string() }),
  /** Opens an item's answer for changing in the panel. Null closes it. */
  z.object({ type: z.literal('change-item'), itemId: z.string().nullable() }),
  z.object({ type: z.literal('copy-deferred') }),
  z.object({ type: z.literal('cold-read') }),
  z.object({ type: z.literal('cancel') }),
  z.object({ type: z.literal('retry') }),
  z.object({ type: z.literal('reopen') }),
  z.object({ type: z.literal('select-model') }),
  z.object({ type: z.literal('use-builtin') }),
  z.object({ type: z.literal('take-offer'), id: z.string() }),
  z.object({ type: z.literal('read-with-model') }),
  z.object({ type: z.literal('open-spec') }),
  z.object({ type: z.literal('write-spec-again') }),
  z.object({ type: z.literal('open-plan'), which: z.enum(['plan', 'draft']) }),
  /** Opens a report or a generation of the run in the panel. */
  z.object({ type: z.literal('open-result'), path: z.string() }),
  z.object({ type: z.literal('follow-run'), with: z.enum(['run', 'unstuck']) }),
  z.object({ type: z.literal('proceed'), way: buildOptionSchema.shape.id }),
  z.object({ type: z.literal('export') }),
  z.object({ type: z.literal('open-citation'), citation: citationSchema }),
  z.object({ type: z.literal('open-related'), path: z.string() }),
  z.object({ type: z.literal('link-todo') }),
  z.object({ type: z.literal('apply-fix') }),
  z.object({ type: z.literal('show-sent') }),
]);
export type WebviewMessage = z.infer<typeof webviewMessageSchema>;

/** What the panel's webview keeps across a reload, for the host to restore it from. */
export const panelStateSchema = z.looseObject({
  interviewId: z.string().nullable(),
  procedure: procedureInFolderSchema.optional().catch(undefined),
});
export type PanelState = z.infer<typeof panelStateSchema>;
