import type { ExecutionMode } from '../interview/settings';
import { plural } from '../interview/words';
import type { Assignment } from './prompts';
import { nameInSentence, type TargetId } from './targets';

const ERRANDS: Record<ExecutionMode, (teamSize: number) => string> = {
  ralplan: () => 'to plan and ask for your approval',
  autopilot: () => 'to build, test and check the work',
  ralph: () => 'to repeat until every criterion passes',
  team: (size) => `to build with a team of ${plural(size, 'agent')}`,
};

const AFTER_OMC_PLAN =
  'It stops at the agreed plan: to build that, give its path to /oh-my-claudecode:autopilot.';

export const COPIED = 'The prompt is copied. Paste it into your agent.';

/** What to tell the user once the target has the work. */
export function outcomeOf({ mode, teamSize }: Assignment, target: TargetId): string {
  if (target === 'clipboard') return COPIED;
  const said = `Handed off to ${nameInSentence(target)}, ${ERRANDS[mode](teamSize)}.`;
  return target === 'claude-omc' && mode === 'ralplan' ? `${said} ${AFTER_OMC_PLAN}` : said;
}
