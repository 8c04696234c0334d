import type { ExecutionMode } from '../interview/interview-settings';
import { plural } from '../common/text-helpers';
import type { HandoffAssignment } from './handoff-prompts';
import { targetNameInSentence, type TargetId } from './handoff-targets';

const MODE_PURPOSES: Record<ExecutionMode, (teamSize: number) => string> = {
  ralplan: () => 'to plan and ask for your approval',
  autopilot: () => 'to build, test and check the work',
  ralph: () => 'to repeat until every criterion passes',
  team: (size) => `to build with a team of ${plural(size, 'agent')}`,
};

const AFTER_OMC_PLAN =
  'It stops at the agreed plan: to build that, give its path to /oh-my-claudecode:autopilot.';

export const PROMPT_COPIED_MESSAGE = 'The prompt is copied. Paste it into your agent.';

/** What to tell the user once the target has the work. */
export function handoffSuccessMessage(
  { mode, teamSize }: HandoffAssignment,
  target: TargetId,
): string {
  if (target === 'clipboard') return PROMPT_COPIED_MESSAGE;
  const said = `Handed off to ${targetNameInSentence(target)}, ${MODE_PURPOSES[mode](teamSize)}.`;
  return target === 'claude-omc' && mode === 'ralplan' ? `${said} ${AFTER_OMC_PLAN}` : said;
}
