import { toClarification, type ChoicePrompt, type UserPrompter } from '../interview/user-prompter';
import { freeTextQuestion } from '../interview/question-schema';
import type { PlanStatus } from './plan-progress';

export type ApprovalDecision = 'approve' | 'revise' | 'agent-plans';

const APPROVE = { id: 'approve', label: 'Approve the plan' } as const;
const REVISE = { id: 'revise', label: 'Ask for changes' } as const;
const AGENT_PLANS = { id: 'agent-plans', label: 'Let the agent plan' } as const;

interface Draft {
  standing: PlanStatus;
  path: string;
  objections: string[];
  replacesPlan: boolean;
}

export function approvalPrompt({
  standing,
  path,
  objections,
  replacesPlan,
}: Draft): ChoicePrompt<ApprovalDecision> {
  const text = `Read \`${path}\`, and edit it if you like. ${replacesPlan ? 'Approving it replaces the earlier plan.' : 'Agents see it only once you approve it.'}`;
  if (standing === 'outline') {
    return {
      title: 'No model is set, so this is only an outline',
      text,
      points: [
        'Nobody reviewed it, and it has no steps.',
        'An agent that finds an approved plan skips its own planning.',
      ],
      actions: [AGENT_PLANS, { ...APPROVE, label: 'Approve the outline' }],
    };
  }
  if (standing === 'consensus') {
    return {
      title: 'The reviewers agree on this plan',
      text,
      points: [],
      actions: [APPROVE, REVISE],
    };
  }
  const actions = [REVISE, { ...APPROVE, label: 'Approve it anyway' }, AGENT_PLANS];
  return { title: 'This plan lacks consensus', text, points: objections, actions };
}

export function changedSpecPrompt(specPath: string): ChoicePrompt<'replan' | 'approve'> {
  return {
    title: 'The spec has changed since this plan was made',
    text: `The plan is for an earlier version of \`${specPath}\`. If you approve it, it is marked out of date, and a hand-off or a run does not use it.`,
    points: [],
    actions: [
      { id: 'replan', label: 'Plan again' },
      { ...APPROVE, label: 'Approve it anyway' },
    ],
  };
}

/** Nothing, if the user thinks better of it. */
export async function askForChanges(user: UserPrompter): Promise<string[]> {
  const question = freeTextQuestion(
    'What should change in the plan?',
    'It is then reviewed again.',
  );
  const answers = (await user.ask([{ title: 'Changes', question }])).map(toClarification);
  return answers
    .filter(({ isDelegated }) => !isDelegated)
    .map(({ answer }) => `The user asks: ${answer}`);
}
