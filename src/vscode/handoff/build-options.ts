import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/research-mission';
import type { BuildOption } from '../../protocol';
import type { SpecProgress } from '../../workflows/spec-progress';

const OUR_PLAN: BuildOption = {
  id: 'plan',
  icon: 'checklist',
  name: 'Plan, then autopilot',
  summary: 'A Planner, an Architect and a Critic agree on a plan here. You approve it first.',
};
const AGENTS_PLAN: BuildOption = {
  ...OUR_PLAN,
  id: 'ralplan',
  summary: 'Your agent plans, challenges its plan and asks for your approval before it builds.',
};
const AUTOPILOT: BuildOption = {
  id: 'autopilot',
  icon: 'rocket',
  name: 'Autopilot',
  summary: 'Your agent plans, builds, tests and checks each criterion.',
};
const RUN: BuildOption = {
  id: 'run',
  icon: 'play-circle',
  name: 'Run until it passes',
  summary: 'Your agent builds it here. Your commands and a judge decide when it is done.',
};
const RALPH: BuildOption = {
  id: 'ralph',
  icon: 'sync',
  name: 'Ralph',
  summary: 'Your agent repeats until every criterion passes.',
};
const TEAM: BuildOption = {
  id: 'team',
  icon: 'organization',
  name: 'Team',
  summary: 'Several agents share the work in parallel.',
};
const AUTORESEARCH: BuildOption = {
  id: 'autoresearch',
  icon: 'beaker',
  name: 'Start autoresearch',
  summary: 'Your agent experiments, and keeps each change that the evaluator accepts.',
};

const REFINE: BuildOption = {
  id: 'refine',
  icon: 'comment-discussion',
  name: 'Refine this spec',
  summary: 'You are asked only what is missing or unclear, and the answers go into this file.',
};

/** The recommended one comes first, here and below. */
export const TASK_BUILD_OPTIONS = [AUTOPILOT, AGENTS_PLAN, RALPH, TEAM];

export function buildOptionsForSpec(
  spec: string,
  { plan, isRough }: SpecProgress,
  isPlanOurs: boolean,
): BuildOption[] {
  if (isResearchSpec(spec)) return [AUTORESEARCH];
  if (isRough) return [REFINE];
  const run = vscode.workspace.isTrusted ? [RUN] : [];
  if (!plan || plan.isOutOfDate) {
    return [isPlanOurs ? OUR_PLAN : AGENTS_PLAN, ...run, AUTOPILOT, RALPH, TEAM];
  }
  const summary = 'Your agent builds from the approved plan, tests and checks each criterion.';
  return [{ ...AUTOPILOT, summary }, ...run, RALPH, TEAM];
}
