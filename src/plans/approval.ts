import { clarificationOf, type Choice, type User } from '../interview/asking';
import { openQuestion } from '../interview/question';
import type { Standing } from './progress';

export type Verdict = 'approve' | 'revise' | 'agent-plans';

const APPROVE = { id: 'approve', label: 'Approve the plan' } as const;
const REVISE = { id: 'revise', label: 'Ask for changes' } as const;
const AGENT_PLANS = { id: 'agent-plans', label: 'Let the agent plan' } as const;

interface Draft {
  standing: Standing;
  path: string;
  objections: string[];
  replacesPlan: boolean;
}

export function approvalChoice({
  standing,
  path,
  objections,
  replacesPlan,
}: Draft): Choice<Verdict> {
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

/** Nothing, if the user thinks better of it. */
export async function askForChanges(user: User): Promise<string[]> {
  const question = openQuestion('What should change in the plan?', 'It is then reviewed again.');
  const answers = (await user.ask([{ title: 'Changes', question }])).map(clarificationOf);
  return answers
    .filter(({ isDelegated }) => !isDelegated)
    .map(({ answer }) => `The user asks: ${answer}`);
}
