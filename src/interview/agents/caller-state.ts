import * as z from 'zod';

/** The coding agent that began an interview, through the MCP server. */
export const callerSchema = z.object({
  /** As the agent names itself, so it is only ever shown as text. */
  name: z.string(),
  /** `asks`: it has one batch of questions, and no spec is written. `leads`: it is the interviewer. */
  role: z.enum(['asks', 'leads']),
  /** The spec whose Clarifications get a batch's answers. */
  spec: z.string().nullable(),
  /** The run that started the agent. That run puts the batch to the user, and no editor does. */
  run: z.string().nullable(),
});
export type Caller = z.infer<typeof callerSchema>;
