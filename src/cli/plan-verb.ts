import type { Command } from 'commander';
import { listObjections, type PlanReview } from '../plans/plan-schema';
import type { PlanProgress } from '../plans/plan-progress';
import { startPlan } from '../workflows/plans/plan-workflow';
import type { TerminalConsole } from './terminal-console';
import {
  createTerminalFrontEnd,
  createProject,
  withCommonOptions,
  type CommonOptions,
} from './common-options';
import { printList } from './print-interview';
import { driveProcedure } from './procedure-presenter';

function printReview(console: TerminalConsole, review: PlanReview, round: number): void {
  if (console.isJson) {
    console.json({ type: 'plan-review', round, ...review });
    return;
  }
  console.say(`Round ${round}: the Critic says ${review.critic.verdict}`, 'cyan');
  console.say(`The case against: ${review.architect.caseAgainst}`, 'dim');
  printList(console, 'Objections', listObjections(review));
}

function closingMessage({ outcome, draft, spec }: PlanProgress): string {
  if (!outcome)
    return `Stopped. ${draft === null ? '' : `The draft is ${draft}. `}Plan again to go on.`;
  if (outcome.is === 'approved') return `Approved: ${outcome.plan}`;
  if (outcome.is === 'reopen') return `Next: deep-interview resume ${outcome.interviewId} --reopen`;
  return `Next: deep-interview handoff ${spec} --mode ralplan --agent NAME`;
}

export function addPlanVerb(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('plan'))
    .description('plan a spec to consensus, or go on with its unfinished plan')
    .argument('<spec>', 'the spec file')
    .action(async (spec: string, options: CommonOptions) => {
      const planning = await startPlan(
        createProject(options),
        createTerminalFrontEnd(options),
        spec,
      );
      let printed = 0;
      const { screen, detail } = await driveProcedure(planning, console, ({ reviews }) => {
        // Planning again starts with no reviews.
        printed = Math.min(printed, reviews.length);
        for (const review of reviews.slice(printed)) printReview(console, review, ++printed);
      });
      if (screen.at === 'failure') {
        process.exitCode = 1;
        return;
      }

      const { outcome, draft, standing } = detail;
      const plan = outcome?.is === 'approved' ? outcome.plan : null;
      if (console.isJson)
        console.json({ type: 'done', status: outcome?.is ?? 'stopped', plan, draft, standing });
      else console.say(closingMessage(detail));
    });
}
