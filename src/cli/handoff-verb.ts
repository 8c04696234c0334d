import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Launch } from '../agents/launch-command';
import { DEFAULT_TEAM_SIZE, MAX_TEAM_SIZE } from '../handoff/assignment';
import { displayOf } from '../handoff/display';
import { DEFAULT_MAX_RUNTIME } from '../handoff/mission';
import { AGENT_IDS, type TargetId } from '../handoff/targets';
import { ProblemError } from '../interview/problem';
import { handoffModeSchema, type HandoffMode, type Subject } from '../storage/handoffs';
import { launchOf } from '../workflows/handoffs/launching';
import type { PreparedHandoff } from '../workflows/handoffs/prepared';
import { prepareHandoff } from '../workflows/handoffs/preparing';
import { recordHandoff } from '../workflows/handoffs/recording';
import type { Project } from '../workflows/project';
import { choose } from './asking';
import type { Console } from './console';
import {
  positiveInteger,
  projectOf,
  UsageError,
  withCommonOptions,
  type CommonOptions,
} from './options';

interface HandoffOptions extends CommonOptions {
  agent: TargetId;
  mode?: HandoffMode;
  task?: string;
  teamSize?: number;
  maxRuntime?: string;
  print?: boolean;
}

const GO_ON = { id: 'continue', label: 'Hand off anyway' };
const INTERVIEW = { id: 'interview', label: 'Interview first' };
const STOP = { id: 'stop', label: 'Stop' };

export function addHandoffVerb(program: Command, console: Console): void {
  const agent = new Option('--agent <name>', 'who builds it').choices(AGENT_IDS);
  const mode = new Option('--mode <mode>', 'how (default: the defaultExecutionMode setting)');
  withCommonOptions(program.command('handoff'))
    .description('start a coding agent on a spec, a plan or a task')
    .argument('[spec]', 'a spec or its plan')
    .addOption(agent.makeOptionMandatory())
    .addOption(mode.choices(handoffModeSchema.options))
    .option('--task <text>', 'a task to hand off instead of a spec')
    .option('--team-size <count>', `agents in a team (default: ${DEFAULT_TEAM_SIZE})`, teamSizeOf)
    .option('--max-runtime <time>', `autoresearch’s time limit (default: ${DEFAULT_MAX_RUNTIME})`)
    .option('--print', 'print the command; start and record nothing')
    .action(async (spec: string | undefined, options: HandoffOptions) => {
      const { agent: target, mode, teamSize, maxRuntime } = options;
      const subject = subjectOf(spec, options.task);
      const project = projectOf(options);
      const prepared = await prepareHandoff(project, {
        subject,
        target,
        mode,
        teamSize,
        maxRuntime,
      });
      if (!options.print) return handOff(project, prepared, console);
      for (const { title, text, points } of prepared.warnings) {
        console.warn([`${title}. ${text}`, ...points].join('\n  '));
      }
      await prepared.saveFiles();
      printCommand(console, prepared);
    });
}

function teamSizeOf(text: string): number {
  const size = positiveInteger(text);
  if (size <= MAX_TEAM_SIZE) return size;
  throw new InvalidArgumentError(`A team has at most ${MAX_TEAM_SIZE} agents.`);
}

function subjectOf(spec: string | undefined, task: string | undefined): Subject {
  if (spec !== undefined && task === undefined) return { spec };
  if (task !== undefined && spec === undefined) return { task };
  throw new UsageError('handoff takes a spec or --task.', 'Give one of the two.');
}

function printCommand(console: Console, { command, args, env, display }: PreparedHandoff): void {
  if (!console.isJson) console.say(display);
  else console.json({ command, args, ...(Object.keys(env).length > 0 && { env }) });
}

async function handOff(
  project: Project,
  prepared: PreparedHandoff,
  console: Console,
): Promise<void> {
  const launch = await launchOf(project, prepared);
  if ('missing' in launch) {
    const { cause, remedy } = launch.missing;
    await prepared.saveFiles();
    throw new ProblemError(cause, `${remedy}\n\nThe prompt, to copy:\n${prepared.prompt}`);
  }
  if (!console.isJson) printCommand(console, prepared);
  if (!(await isConfirmed(prepared, console))) return;
  await prepared.saveFiles();
  if (console.isJson) printCommand(console, prepared);
  // The agent takes over standard input.
  console.close();
  const code = await runAgent(project, prepared, launch);
  if (code === 0) console.warn(prepared.outcome);
  else {
    const ending = code === null ? 'was ended by a signal' : `exited with ${code}`;
    throw new ProblemError(`The agent ${ending}.`, 'See its output. You can hand off again.');
  }
}

async function isConfirmed(
  { warnings, subject }: PreparedHandoff,
  console: Console,
): Promise<boolean> {
  for (const { kind, ...warning } of warnings) {
    const actions = kind === 'vague-task' ? [INTERVIEW, GO_ON, STOP] : [GO_ON, STOP];
    const choice = await choose(console, { ...warning, actions });
    if (choice === INTERVIEW.id && 'task' in subject) {
      const args = ['start', '--', subject.task];
      const line = displayOf({ command: 'deep-interview', args, env: {}, prompt: '' });
      console.warn(`Start the interview with: ${line}`);
    }
    if (choice !== GO_ON.id) return false;
  }
  return true;
}

async function runAgent(
  project: Project,
  prepared: PreparedHandoff,
  launch: Launch,
): Promise<number | null> {
  const child = spawn(launch.file, launch.args, {
    cwd: project.files.root,
    env: { ...process.env, DEEP_INTERVIEW_API_KEY: undefined, ...prepared.env },
    stdio: 'inherit',
    windowsVerbatimArguments: launch.isVerbatim,
  });
  const exit = new Promise<number | null>((resolve) => child.on('close', resolve));
  await once(child, 'spawn').catch((error: unknown) => {
    const detail = error instanceof Error ? error.message : String(error);
    throw new ProblemError(`Could not start the agent: ${detail}.`, 'Check its installation.');
  });
  // Ctrl+C reaches the agent too, which decides what it means.
  process.on('SIGINT', () => undefined);
  process.on('SIGTERM', () => child.kill());
  const [code] = await Promise.all([exit, recordHandoff(project, prepared)]);
  return code;
}
