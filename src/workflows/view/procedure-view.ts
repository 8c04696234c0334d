import * as z from 'zod';
import type { LooseQuestion } from '../../interview/asking';
import { DIMENSION_NAMES } from '../../interview/clarity/scoring';
import { sharedScreens, type QuestionView } from '../../interview/view';
import { planProgressSchema } from '../../plans/progress';
import { runProgressSchema } from '../../runs/progress';

export const procedureScreenSchema = z.discriminatedUnion('at', [
  ...sharedScreens,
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
  { title, question }: LooseQuestion,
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
    status: 'open',
  };
}
