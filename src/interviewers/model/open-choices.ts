import * as z from 'zod';
import { tidyQuestion } from '../../interview/ledger/admission';
import type { LooseQuestion } from '../../interview/asking';
import { toWording } from './proposals';
import { list, text, wording } from './replies';

/** What counts as an open choice, and the reply, for the plan's sweep and for the cold read. */
export const OPEN_CHOICES = `A choice counts only if the spec leaves it open, any builder must settle it, and it is one of these:
- visible: something the user would see, such as placement, wording, colour, order, or what a click does;
- public-name: a command, flag, endpoint, variable or file that others will rely on;
- scope: whether something is built at all.
Internal choices never count: one marked "internal" is dropped. Nor does what the spec, a clarification, a labelled default or an open question already covers, what plainly follows the conventions of the code, or a detail so small that the user would be annoyed to be asked. If the spec gives the place, the label and the action of a control, nothing about it is open. An empty list is a good answer.

Reply {"choices":[{"title":"2 to 4 words","ask":"…","why":"up to 12 words","class":"visible|public-name|scope","options":[{"label":"…","means":"its consequence"}],"many":false,"default":"the label that adds least and is still a sensible whole"}]}, the weightiest first, each with 2 to 4 concrete options.`;

const classSchema = z.enum(['visible', 'public-name', 'scope', 'internal']);

export const openChoicesSchema = z.object({
  choices: list(
    z.object({
      title: text,
      ask: z.string(),
      why: text,
      class: classSchema.catch('visible'),
      ...wording,
    }),
  ),
});

export type OpenChoice = LooseQuestion & { class: z.infer<typeof classSchema> };

export function toOpenChoices({ choices }: z.infer<typeof openChoicesSchema>): OpenChoice[] {
  return choices
    .filter((choice) => choice.class !== 'internal' && choice.ask.trim() !== '')
    .map((choice) => ({
      title: choice.title || choice.ask,
      class: choice.class,
      question: tidyQuestion({ ...toWording(choice), why: choice.why, citations: [] }, 'decision'),
    }));
}
