import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { workingDirectory, type LaunchCommand } from '../agents/launch-command';
import { withoutOwnVariables } from '../agents/process-tree';
import { formatCommand } from '../handoff/format-command';
import { ProblemError, type Problem } from '../common/problem-error';
import { handOff, type Delivery } from '../workflows/handoffs/hand-off';
import {
  checkAgentStarted,
  describeExit,
  ENDED_AT_ONCE,
  resolveHandoffLaunch,
} from '../workflows/handoffs/launch-handoff';
import type { HandoffRequest, PreparedHandoff } from '../workflows/handoffs/handoff-types';
import type { Project } from '../workflows/project';
import { promptChoice } from './choice-prompt';
import type { TerminalConsole } from './terminal-console';

const GO_ON = { id: 'continue', label: 'Hand off anyway' };
const INTERVIEW = { id: 'interview', label: 'Interview first' };
const STOP = { id: 'stop', label: 'Stop' };
const SEE_OUTPUT = 'See its output. You can hand off again.';

function printCommand(
  console: TerminalConsole,
  { command, args, env, display }: PreparedHandoff,
): void {
  if (!console.isJson) console.say(display);
  else console.json({ command, args, ...(Object.keys(env).length > 0 && { env }) });
}

export function printOnly(prepared: PreparedHandoff, console: TerminalConsole): Delivery {
  return {
    isManual: true,
    confirm() {
      for (const { title, text, points } of prepared.warnings) {
        console.warn([`${title}. ${text}`, ...points].join('\n  '));
      }
      return Promise.resolve(true);
    },
    send() {
      printCommand(console, prepared);
      return Promise.resolve();
    },
  };
}

/** For an agent that is not installed: the error holds the prompt, to copy. */
function failWithPrompt({ cause, remedy }: Problem, { prompt }: PreparedHandoff): Delivery {
  return {
    isManual: true,
    confirm: () => Promise.resolve(true),
    send: () =>
      Promise.reject(
        new ProblemError('agent-not-found', cause, `${remedy}\n\nThe prompt, to copy:\n${prompt}`),
      ),
  };
}

/** Starts the agent in this terminal, and waits for it to end. */
export async function handOffInTerminal(
  project: Project,
  request: HandoffRequest,
  console: TerminalConsole,
): Promise<void> {
  let agent: (RunningAgent & { hasStayed: boolean }) | undefined;
  const sent = await handOff(project, request, async (prepared) => {
    const launch = await resolveHandoffLaunch(project, prepared);
    if ('missing' in launch) return failWithPrompt(launch.missing, prepared);
    return {
      isManual: false,
      confirm() {
        if (!console.isJson) printCommand(console, prepared);
        return isConfirmed(prepared, console);
      },
      async send() {
        if (console.isJson) printCommand(console, prepared);
        // The agent takes over standard input.
        console.close();
        const { exit } = await startAgent(project, prepared, launch);
        agent = { exit, hasStayed: await checkAgentStarted(exit, SEE_OUTPUT) };
      },
    };
  });
  if (!sent || !agent) return;
  const code = await agent.exit;
  if (code !== 0)
    throw new ProblemError('agent-failed', `The agent ${describeExit(code)}.`, SEE_OUTPUT);
  // `omc autoresearch` leaves its work to tmux.
  const isUnderWay = agent.hasStayed || sent.mode === 'autoresearch';
  console.warn(isUnderWay ? sent.outcome : `${ENDED_AT_ONCE} ${SEE_OUTPUT}`);
}

async function isConfirmed(
  { warnings, subject }: PreparedHandoff,
  console: TerminalConsole,
): Promise<boolean> {
  for (const { kind, ...warning } of warnings) {
    const actions = kind === 'vague-task' ? [INTERVIEW, GO_ON, STOP] : [GO_ON, STOP];
    const choice = await promptChoice(console, { ...warning, actions });
    if (choice === INTERVIEW.id && 'task' in subject) {
      const args = ['start', '--', subject.task];
      const line = formatCommand({ command: 'deep-interview', args, env: {}, prompt: '' });
      console.warn(`Start the interview with: ${line}`);
    }
    if (choice !== GO_ON.id) return false;
  }
  return true;
}

interface RunningAgent {
  exit: Promise<number | null>;
}

async function startAgent(
  project: Project,
  prepared: PreparedHandoff,
  launch: LaunchCommand,
): Promise<RunningAgent> {
  const child = spawn(launch.file, launch.args, {
    cwd: workingDirectory(project.files.root),
    env: { ...withoutOwnVariables(process.env), ...prepared.env },
    stdio: 'inherit',
    windowsVerbatimArguments: launch.isVerbatim,
  });
  const exit = new Promise<number | null>((resolve) => child.on('close', resolve));
  await once(child, 'spawn').catch((error: unknown) => {
    const detail = error instanceof Error ? error.message : String(error);
    throw new ProblemError(
      'agent-failed',
      `Could not start the agent: ${detail}.`,
      'Check its installation.',
    );
  });
  // Ctrl+C reaches the agent too, which decides what it means.
  process.on('SIGINT', () => undefined);
  process.on('SIGTERM', () => child.kill());
  return { exit };
}
