import { Argument, type Command } from 'commander';
import { splitCommand } from '../agents/known-agents';
import { areCriteriaJudged } from '../runs/evaluation-result';
import { personaSchema, type Persona, type RunProgress } from '../runs/run-progress';
import type { Procedure } from '../workflows/procedure';
import type { Project } from '../workflows/project';
import { startEvaluation } from '../workflows/runs/evaluate-workflow';
import { startEvolution } from '../workflows/runs/evolve-workflow';
import { startRun } from '../workflows/runs/run-workflow';
import type { RunSubject } from '../workflows/runs/run-subject';
import {
  DEFAULT_MAX_ITERATIONS,
  proposeCommands,
  runWarnings,
  type CheckConfig,
  type RunConfig,
} from '../workflows/runs/run-config';
import { startUnstuck } from '../workflows/runs/unstuck-workflow';
import { promptChoice } from './choice-prompt';
import type { TerminalConsole } from './terminal-console';
import {
  collectRepeated,
  createTerminalFrontEnd,
  parsePositiveInteger,
  createProject,
  UsageError,
  withCommonOptions,
  type CommonOptions,
} from './common-options';
import { driveProcedure } from './procedure-presenter';
import { createRunReporter } from './run-report';

interface CheckOptions extends CommonOptions {
  verify?: string[];
  checkTimeout?: number;
}

interface RunOptions extends CheckOptions {
  task?: string;
  agentCommand?: string;
  maxIterations?: number;
  agentTimeout?: number;
}

const toMilliseconds = (seconds: number | undefined): number | undefined =>
  seconds && seconds * 1000;

function withCheckOptions(command: Command): Command {
  return withCommonOptions(command)
    .option('--verify <command>', 'a command that must pass; repeatable', collectRepeated)
    .option(
      '--check-timeout <seconds>',
      'how long each may take (default: 600)',
      parsePositiveInteger,
    );
}

function withRunOptions(command: Command): Command {
  return withCheckOptions(command)
    .argument('[spec]', 'a spec or its plan')
    .option('--task <text>', 'a task in place of a spec')
    .option('--agent-command <command>', 'an agent that speaks ACP, such as "opencode acp"')
    .option(
      '--max-iterations <count>',
      `(default: ${DEFAULT_MAX_ITERATIONS})`,
      parsePositiveInteger,
    )
    .option(
      '--agent-timeout <seconds>',
      'how long a turn may take (default: 3600)',
      parsePositiveInteger,
    );
}

function parseSubject(spec: string | undefined, { task }: RunOptions): RunSubject {
  if (spec !== undefined && task === undefined) return { spec };
  if (spec === undefined && task !== undefined) return { task };
  throw new UsageError('There must be one thing to work on.', 'Give a spec, or --task.');
}

/** Commands given as flags are approved. The workspace's own are only proposed. */
async function resolveCheckConfig(
  console: TerminalConsole,
  project: Project,
  options: CheckOptions,
  specFile: string | undefined,
): Promise<CheckConfig | undefined> {
  const deadlines = { checkMs: toMilliseconds(options.checkTimeout) };
  const proposed = options.verify ? [] : await proposeCommands(project, specFile);
  if (proposed.length === 0) return { commands: options.verify ?? [], deadlines };
  const action = await promptChoice(console, {
    title: 'Verify the work with these commands?',
    text: 'They come from the workspace. Give --verify to name your own.',
    points: proposed,
    actions: [
      { id: 'approve', label: 'Run them' },
      { id: 'skip', label: 'Go on without commands' },
    ],
  });
  return action && { commands: action === 'approve' ? proposed : [], deadlines };
}

async function resolveRunConfig(
  console: TerminalConsole,
  project: Project,
  options: RunOptions,
  specFile: string | undefined,
): Promise<RunConfig | undefined> {
  const { agentCommand, maxIterations, agentTimeout } = options;
  if (agentCommand === undefined) {
    throw new UsageError('No agent is named.', 'Give one, such as --agent-command "opencode acp".');
  }
  const agent = splitCommand(agentCommand);
  console.warnOnce(await runWarnings(project));
  const config = await resolveCheckConfig(console, project, options, specFile);
  const deadlines = { ...config?.deadlines, turnMs: toMilliseconds(agentTimeout) };
  return config && { ...config, agent, maxIterations, deadlines };
}

/** With no procedure, the user stopped before it began. */
async function driveAndReport(
  console: TerminalConsole,
  procedure: Procedure<RunProgress> | undefined,
): Promise<void> {
  const view = procedure && (await driveProcedure(procedure, console, createRunReporter(console)));
  const end = view?.screen.at ?? 'stopped';
  const { outcome, evaluation, history = [], generations = [], report = null } = view?.detail ?? {};
  const status = end === 'stopped' && !outcome ? end : outcome?.passed ? 'passed' : 'failed';

  const unfinished =
    view?.screen.at === 'failure'
      ? view.screen.problem.cause
      : 'Stopped. The same command goes on with a run.';
  const cause = outcome?.cause ?? unfinished;
  if (console.isJson) {
    console.json({
      type: 'done',
      status,
      iterations: history.length,
      generations: generations.length,
      cause,
      report,
      criteriaJudged: areCriteriaJudged(evaluation),
    });
  } else if (end !== 'failure') {
    console.say([cause, report && `The report is ${report}`].filter(Boolean).join('\n'), 'bold');
  }
  process.exitCode = status === 'failed' ? 1 : 0;
}

export function addRunVerbs(program: Command, console: TerminalConsole): void {
  withRunOptions(program.command('run'))
    .description('have an agent work on a spec until it passes, or go on with such a run')
    .action(async (spec: string | undefined, options: RunOptions) => {
      const [project, frontEnd, subject] = [
        createProject(options),
        createTerminalFrontEnd(options),
        parseSubject(spec, options),
      ];
      const config = await resolveRunConfig(console, project, options, spec);
      await driveAndReport(console, config && (await startRun(project, frontEnd, subject, config)));
    });

  withCheckOptions(program.command('evaluate'))
    .description('check work against a spec, whoever did it')
    .argument('<spec>', 'a spec or its plan')
    .option('--base <commit>', 'where the work started (default: the last commit before the spec)')
    .action(async (spec: string, options: CheckOptions & { base?: string }) => {
      const [project, frontEnd] = [createProject(options), createTerminalFrontEnd(options)];
      const config = await resolveCheckConfig(console, project, options, spec);
      await driveAndReport(
        console,
        config &&
          (await startEvaluation(project, frontEnd, spec, { ...config, base: options.base })),
      );
    });

  withRunOptions(program.command('evolve'))
    .description('improve a spec, generation by generation, until it settles')
    .option('--no-execute', 'run nothing, and evolve only the ontology')
    .action(async (spec: string | undefined, options: RunOptions & { execute: boolean }) => {
      const [project, frontEnd, subject] = [
        createProject(options),
        createTerminalFrontEnd(options),
        parseSubject(spec, options),
      ];
      const config = options.execute
        ? await resolveRunConfig(console, project, options, spec)
        : null;
      await driveAndReport(
        console,
        config === undefined ? undefined : await startEvolution(project, frontEnd, subject, config),
      );
    });

  withCommonOptions(program.command('unstuck'))
    .description('look at a failing run, or a problem, from another view')
    .addArgument(new Argument('[persona]', 'the view').choices(personaSchema.options))
    .option('--problem <text>', "what goes wrong (default: the last run's failure)")
    .action(async (persona: Persona | undefined, options: CommonOptions & { problem?: string }) => {
      const request = { persona, trouble: options.problem };
      await driveAndReport(
        console,
        await startUnstuck(createProject(options), createTerminalFrontEnd(options), request),
      );
    });
}
