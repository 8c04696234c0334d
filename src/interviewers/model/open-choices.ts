import * as z from 'zod';
import { normaliseQuestion } from '../../interview/ledger/admit-items';
import type { StandaloneQuestion } from '../../interview/user-prompter';
import { toQuestionFields } from './reply-to-proposal';
import { optionalList, optionalText, questionReplyFields } from './reply-schemas';

/** What counts as an open choice, and the reply, for the plan's sweep and for the cold read. */
export const OPEN_CHOICES_INSTRUCTION = `A choice counts only if the spec leaves it open, any builder must settle it, and it is one of these:
- visible: something the user would see, such as placement, wording, colour, order, or what a click does;
- public-name: a command, flag, endpoint, variable or file that others will rely on;
- scope: whether something is built at all.
Internal choices never count: one marked "internal" is dropped. Nor does what the spec, a clarification, a labelled default or an open question already covers, what plainly follows the conventions of the code, or a detail so small that the user would be annoyed to be asked. If the spec gives the place, the label and the action of a control, nothing about it is open. An empty list is a good answer.

Reply {"choices":[{"title":"2 to 4 words","ask":"…","why":"up to 12 words","class":"visible|public-name|scope","options":[{"label":"…","means":"its consequence"}],"many":false,"default":"the label that adds least and is still a sensible whole"}]}, the weightiest first, each with 2 to 4 concrete options.`;

const classSchema = z.enum(['visible', 'public-name', 'scope', 'internal']);

export const openChoicesSchema = z.object({
  choices: optionalList(
    z.object({
      title: optionalText,
      ask: z.string(),
      why: optionalText,
      class: classSchema.catch('visible'),
      ...questionReplyFields,
    }),
  ),
});

export type OpenChoice = StandaloneQuestion & { class: z.infer<typeof classSchema> };

export function toOpenChoices({ choices }: z.infer<typeof openChoicesSchema>): OpenChoice[] {
  return choices
    .filter((choice) => choice.class !== 'internal' && choice.ask.trim() !== '')
    .map((choice) => ({
      title: choice.title || choice.ask,
      class: choice.class,
      question: normaliseQuestion(
        { ...toQuestionFields(choice), why: choice.why, citations: [] },
        'decision',
      ),
    }));
}
