import type { Settings } from '../interview/interview-settings';
import type { Mission } from '../interview/styles/autoresearch-items';
import { plural } from '../common/text-helpers';
import type { Spec } from '../specs/spec-types';

/** Something the user confirms before the hand-off. */
export interface HandoffWarning {
  kind:
    | 'open-questions'
    | 'not-passed'
    | 'plan-out-of-date'
    | 'other-prd'
    | 'vague-task'
    | 'mission-differs'
    | 'evaluator';
  title: string;
  text: string;
  points: string[];
}

export const VAGUE_TASK_WARNING: HandoffWarning = {
  kind: 'vague-task',
  title: 'This task is vague',
  text: 'It is short and names no file, symbol, issue, steps, criteria, error or test, so the agent would have to guess. Start it with "force:" or "!" to skip this check.',
  points: [],
};

export function specWarnings({ openQuestions, status }: Spec): HandoffWarning[] {
  const open: HandoffWarning = {
    kind: 'open-questions',
    title: `The spec has ${plural(openQuestions.length, 'open question')}`,
    text: 'The agent will be told to ask you before it builds anything that depends on an open question.',
    points: openQuestions.map(({ text }) => text),
  };
  const notPassed: HandoffWarning = {
    kind: 'not-passed',
    title: 'The spec did not pass',
    text: 'Its interview ended before the idea was clear, so the agent may build something you did not mean.',
    points: [],
  };
  return [
    ...(openQuestions.length > 0 ? [open] : []),
    ...(status !== null && status !== 'PASSED' ? [notPassed] : []),
  ];
}

export function outOfDatePlanWarning(path: string): HandoffWarning {
  return {
    kind: 'plan-out-of-date',
    title: 'The plan is out of date',
    text: 'The spec changed after the plan was approved. The plan will not be used, and the agent will make its own.',
    points: [path],
  };
}

export function otherPrdWarning(path: string): HandoffWarning {
  return {
    kind: 'other-prd',
    title: 'A PRD for other work is in the way',
    text: 'oh-my-claudecode starts from this file, whatever it was written for. The agent will be told to set its stories aside. To be sure, move the file first, or export this spec as a Ralph PRD.',
    points: [path],
  };
}

/** The evaluator command comes from a workspace file, so the user confirms it every time. */
export function evaluatorWarning({ evaluator, keepPolicy }: Mission): HandoffWarning {
  const texts = {
    score_improvement: 'It must print a score as its last line, or no attempt can be kept.',
    pass_only: 'An attempt is kept when it passes.',
  };
  return {
    kind: 'evaluator',
    title: 'The agent will run the evaluator after each attempt',
    text: texts[keepPolicy],
    points: [evaluator],
  };
}

export function editedMissionWarning(paths: string[]): HandoffWarning {
  return {
    kind: 'mission-differs',
    title: 'The mission files differ from the interview',
    text: 'They will be used as they are. Delete one to have it written again.',
    points: paths,
  };
}

/** Only a deep or a grill interview scores ambiguity, so a spec without a score never qualifies. */
export function mayExecuteAutomatically(
  settings: Pick<Settings, 'autoExecuteOnComplete'>,
  spec: Spec,
): boolean {
  return (
    settings.autoExecuteOnComplete &&
    spec.ending === 'confirmed' &&
    spec.status === 'PASSED' &&
    !spec.isChecklistOnly &&
    !spec.isRelayed &&
    spec.ambiguity !== null &&
    spec.openQuestions.length === 0
  );
}
