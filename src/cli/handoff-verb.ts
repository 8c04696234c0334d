import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_TEAM_SIZE, MAX_TEAM_SIZE } from '../handoff/handoff-invocation';
import { DEFAULT_MAX_RUNTIME } from '../handoff/research-mission';
import { AGENT_IDS, type TargetId } from '../handoff/handoff-targets';
import {
  handoffModeSchema,
  type HandoffMode,
  type HandoffSubject,
} from '../storage/handoff-records';
import { handOff } from '../workflows/handoffs/hand-off';
import type { TerminalConsole } from './terminal-console';
import { handOffInTerminal, printOnly } from './handoff-delivery';
import {
  parsePositiveInteger,
  createProject,
  UsageError,
  withCommonOptions,
  type CommonOptions,
} from './common-options';

interface HandoffOptions extends CommonOptions {
  agent: TargetId;
  mode?: HandoffMode;
  task?: string;
  teamSize?: number;
  maxRuntime?: string;
  print?: boolean;
}

export function addHandoffVerb(program: Command, console: TerminalConsole): void {
  const agent = new Option('--agent <name>', 'who builds it').choices(AGENT_IDS);
  const mode = new Option('--mode <mode>', 'how (default: the defaultExecutionMode setting)');
  withCommonOptions(program.command('handoff'))
    .description('start a coding agent on a spec, a plan or a task')
    .argument('[spec]', 'a spec or its plan')
    .addOption(agent.makeOptionMandatory())
    .addOption(mode.choices(handoffModeSchema.options))
    .option('--task <text>', 'a task to hand off instead of a spec')
    .option(
      '--team-size <count>',
      `agents in a team (default: ${DEFAULT_TEAM_SIZE})`,
      parseTeamSize,
    )
    .option('--max-runtime <time>', `autoresearch’s time limit (default: ${DEFAULT_MAX_RUNTIME})`)
    .option('--print', 'print the command; start and record nothing')
    .action(async (spec: string | undefined, options: HandoffOptions) => {
      const { agent: target, mode, teamSize, maxRuntime } = options;
      const subject = parseSubject(spec, options.task);
      const project = createProject(options);
      const request = { subject, target, mode, teamSize, maxRuntime };
      if (options.print)
        await handOff(project, request, (prepared) =>
          Promise.resolve(printOnly(prepared, console)),
        );
      else await handOffInTerminal(project, request, console);
    });
}

function parseTeamSize(text: string): number {
  const size = parsePositiveInteger(text);
  if (size <= MAX_TEAM_SIZE) return size;
  throw new InvalidArgumentError(`A team has at most ${MAX_TEAM_SIZE} agents.`);
}

function parseSubject(spec: string | undefined, task: string | undefined): HandoffSubject {
  if (spec !== undefined && task === undefined) return { spec };
  if (task !== undefined && spec === undefined) return { task };
  throw new UsageError('handoff takes a spec or --task.', 'Give one of the two.');
}
