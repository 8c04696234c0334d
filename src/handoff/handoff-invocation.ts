import { OMC_PATHS } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import { shortHash } from '../storage/slugify';
import {
  genericAgentPrompt,
  omcPrompt,
  type HandoffAssignment,
  type HandoffInput,
} from './handoff-prompts';
import { buildTargetInvocation, type Invocation, type TargetId } from './handoff-targets';

export const DEFAULT_TEAM_SIZE = 3;
export const MAX_TEAM_SIZE = 20;
const MAX_TYPED_LENGTH = 2000;

export function checkTeamSize(size: number): void {
  if (Number.isInteger(size) && size >= 1 && size <= MAX_TEAM_SIZE) return;
  throw new ProblemError(
    'invalid-input',
    Number.isNaN(size) ? 'That is not a number.' : `A team cannot have ${size} agents.`,
    `Give a whole number from 1 to ${MAX_TEAM_SIZE}.`,
  );
}

/**
 * A task is passed in a file if its text could trigger an oh-my-claudecode mode, or is not safe on
 * a command line.
 */
export function taskToHandoffInput(text: string, isReadByOmc: boolean): HandoffInput {
  const fits = text.length <= MAX_TYPED_LENGTH && !/\p{Cc}|\$\{/u.test(text);
  if (fits && !isReadByOmc) return { kind: 'typed-task', text };
  return { kind: 'saved-task', path: OMC_PATHS.handoffTask(shortHash(text)) };
}

export function buildHandoffInvocation(
  assignment: HandoffAssignment,
  target: TargetId,
  custom: unknown,
): Invocation {
  const { work, mode } = assignment;
  if (target !== 'claude-omc' || work.kind === 'typed-task') {
    return buildTargetInvocation(target, genericAgentPrompt(assignment), custom);
  }
  const invocation = buildTargetInvocation(target, omcPrompt({ ...assignment, work }));
  if (mode !== 'team') return invocation;
  return { ...invocation, env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' } };
}
