import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/mission';
import type { Way } from '../../protocol';
import type { SpecProgress } from '../../workflows/spec-progress';

const OUR_PLAN: Way = {
  id: 'plan',
  icon: 'checklist',
  name: 'Plan, then autopilot',
  summary: 'A Planner, an Architect and a Critic agree on a plan here. You approve it first.',
};
const AGENTS_PLAN: Way = {
  ...OUR_PLAN,
  id: 'ralplan',
  summary: 'Your agent plans, challenges its plan and asks for your approval before it builds.',
};
const AUTOPILOT: Way = {
  id: 'autopilot',
  icon: 'rocket',
  name: 'Autopilot',
  summary: 'Your agent plans, builds, tests and checks each criterion.',
};
const RUN: Way = {
  id: 'run',
  icon: 'play-circle',
  name: 'Run until it passes',
  summary: 'Your agent builds it here. Your commands and a judge decide when it is done.',
};
const RALPH: Way = {
  id: 'ralph',
  icon: 'sync',
  name: 'Ralph',
  summary: 'Your agent repeats until every criterion passes.',
};
const TEAM: Way = {
  id: 'team',
  icon: 'organization',
  name: 'Team',
  summary: 'Several agents share the work in parallel.',
};
const AUTORESEARCH: Way = {
  id: 'autoresearch',
  icon: 'beaker',
  name: 'Start autoresearch',
  summary: 'Your agent experiments, and keeps each change that the evaluator accepts.',
};

/** The recommended one comes first, here and below. */
export const TASK_WAYS = [AUTOPILOT, AGENTS_PLAN, RALPH, TEAM];

export function waysFor(spec: string, { plan }: SpecProgress, isPlanOurs: boolean): Way[] {
  if (isResearchSpec(spec)) return [AUTORESEARCH];
  const run = vscode.workspace.isTrusted ? [RUN] : [];
  if (!plan || plan.isOutOfDate) {
    return [isPlanOurs ? OUR_PLAN : AGENTS_PLAN, ...run, AUTOPILOT, RALPH, TEAM];
  }
  const summary = 'Your agent builds from the approved plan, tests and checks each criterion.';
  return [{ ...AUTOPILOT, summary }, ...run, RALPH, TEAM];
}
