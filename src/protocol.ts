import * as z from 'zod';
import { actionSchema } from './interview/actions';
import { styleSchema } from './interview/interview';
import { problemSchema } from './interview/problem';
import { citationSchema } from './interview/question';
import { interviewViewSchema } from './interview/view';

const modelInUseSchema = z.object({
  name: z.string(),
  /** A sentence on what will be sent where. */
  privacy: z.string(),
});
export type ModelInUse = z.infer<typeof modelInUseSchema>;

const startViewSchema = z.object({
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

export const hostMessageSchema = z.discriminatedUnion('type', [
  /** The panel's first screen. The sidebar shows its empty state for it. */
  z.object({ type: z.literal('start'), start: startViewSchema, model: modelInUseSchema }),
  z.object({
    type: z.literal('interview'),
    view: interviewViewSchema,
    model: modelInUseSchema,
    todoLink: todoLinkSchema.nullable(),
  }),
  /** The last message was refused. The screen stays, with what the user typed. */
  z.object({ type: z.literal('refused'), problem: problemSchema }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;

export const webviewMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('begin'), idea: z.string(), style: styleSchema }),
  /** Shows the start screen. */
  z.object({ type: z.literal('new') }),
  /** Shows this interview in the panel, resuming it if it was stopped. */
  z.object({ type: z.literal('open'), id: z.string() }),
  z.object({ type: z.literal('act'), action: actionSchema }),
  z.object({ type: z.literal('explain'), itemId: z.string() }),
  z.object({ type: z.literal('cancel') }),
  z.object({ type: z.literal('retry') }),
  z.object({ type: z.literal('reopen') }),
  z.object({ type: z.literal('select-model') }),
  z.object({ type: z.literal('use-builtin') }),
  z.object({ type: z.literal('open-spec') }),
  z.object({ type: z.literal('open-citation'), citation: citationSchema }),
  z.object({ type: z.literal('open-related'), path: z.string() }),
  z.object({ type: z.literal('link-todo') }),
  z.object({ type: z.literal('show-sent') }),
]);
export type WebviewMessage = z.infer<typeof webviewMessageSchema>;

/** What the panel's webview keeps across a reload. The host reads `interviewId` to restore it. */
export const panelMemorySchema = z.looseObject({ interviewId: z.string().nullable() });
