import * as z from 'zod';
import type { StandaloneQuestion } from '../../interview/user-prompter';
import { DIMENSION_NAMES } from '../../interview/clarity/ambiguity-score';
import { findNoneOption } from '../../interview/ledger/none-option';
import { sharedScreenSchemas, type QuestionView } from '../../interview/view-schema';
import { planProgressSchema } from '../../plans/plan-progress';
import { runProgressSchema } from '../../runs/run-progress';

export const procedureScreenSchema = z.discriminatedUnion('at', [
  ...sharedScreenSchemas,
  /** What came of it is in the detail. */
  z.object({ at: z.literal('finished') }),
]);
export type ProcedureScreen = z.infer<typeof procedureScreenSchema>;

export const procedureViewSchema = z.object({
  screen: procedureScreenSchema,
  notices: z.array(z.string()),
  detail: z.discriminatedUnion('kind', [planProgressSchema, runProgressSchema]),
});

/** All that a front end needs to draw a plan or a run. */
export type ProcedureView<Detail = z.infer<typeof procedureViewSchema>['detail']> = Omit<
  z.infer<typeof procedureViewSchema>,
  'detail'
> & { detail: Detail };

/** A question from a plan or a run. It is in no ledger, so it holds nothing up and can be delegated. */
export function standaloneQuestionView(
  id: string,
  { title, question }: StandaloneQuestion,
): QuestionView {
  return {
    ...question,
    id,
    title,
    targeting: DIMENSION_NAMES.goal,
    reason: '',
    challenge: null,
    required: false,
    weighty: false,
    canDelegate: true,
    isFact: false,
    isAboutLook: false,
    noneOption: findNoneOption(question),
    status: 'open',
  };
}
