import type { UserPrompter } from '../interview/user-prompter';
import { scoreEvaluation, type Evaluation } from './evaluation-result';

/** When flags are all that keeps the work from passing, asks the user whether to accept them. */
export async function offerToAccept(
  evaluation: Evaluation,
  user: UserPrompter,
  refusalLabel: string,
): Promise<Evaluation> {
  if (evaluation.passed || !scoreEvaluation({ ...evaluation, flags: [] }).passed) return evaluation;
  const action = await user.choose({
    title: 'It passes only if you accept this',
    text: 'Was this meant?',
    points: [...evaluation.flags, ...(evaluation.recheck ? [evaluation.recheck.diff] : [])],
    actions: [
      { id: 'send-back', label: refusalLabel },
      { id: 'accept', label: 'Accept it' },
    ],
  });
  return action === 'accept' ? { ...evaluation, passed: true } : evaluation;
}
