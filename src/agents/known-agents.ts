import path from 'node:path';
import { ProblemError } from '../common/problem-error';
import { findProgram } from '../workspace/find-program';

export interface KnownAgent {
  id: string;
  label: string;
  /** The program and the arguments that make it speak the Agent Client Protocol. */
  command: [program: string, ...args: string[]];
  install: string;
  login: string;
}

const npm = (name: string): string => `Install it with: npm install -g ${name}`;

export const KNOWN_AGENTS: readonly KnownAgent[] = [
  {
    id: 'claude',
    label: 'Claude Code',
    command: ['claude-agent-acp'],
    install: `${npm('@agentclientprotocol/claude-agent-acp')} (it needs Node 22).`,
    login: 'Run "claude" in a terminal, enter /login, and try again.',
  },
  {
    id: 'codex',
    label: 'Codex',
    command: ['codex-acp'],
    install: `${npm('@agentclientprotocol/codex-acp')} (from 2.14 it needs Node 22).`,
    // The protocol's own sign-in would save the user's key to disk unasked.
    login:
      'Run "codex-acp login" in a terminal, and try again. To use an API key, pipe it into "codex-acp cli login --with-api-key".',
  },
  {
    id: 'gemini',
    label: 'Gemini CLI',
    command: ['gemini', '--acp'],
    install: npm('@google/gemini-cli'),
    login:
      'Set GEMINI_API_KEY in your environment, and start the editor or the command again. If another sign-in is selected, change it with /auth in "gemini". Personal Google accounts are not served.',
  },
  {
    id: 'copilot',
    label: 'Copilot CLI',
    command: ['copilot', '--acp', '--stdio'],
    install: npm('@github/copilot'),
    login: 'Run "copilot" in a terminal, enter /login, and try again.',
  },
  {
    id: 'opencode',
    label: 'opencode',
    command: ['opencode', 'acp'],
    install: npm('opencode-ai'),
    login: 'Run "opencode auth login" in a terminal, and try again.',
  },
  {
    id: 'cursor',
    label: 'Cursor CLI',
    // Its installer also names it `agent`, a name that other programs take too.
    command: ['cursor-agent', 'acp'],
    install: 'Install it from https://cursor.com/cli',
    login: 'Run "cursor-agent login" in a terminal, and try again.',
  },
];

/** The known agents found on PATH outside the workspace, with absolute paths. None is started. */
export async function installedAgents(root: string, env = process.env): Promise<KnownAgent[]> {
  const found = KNOWN_AGENTS.map(async (agent): Promise<KnownAgent[]> => {
    const [program, ...args] = agent.command;
    const file = await findProgram(program, { root, env });
    return file === undefined ? [] : [{ ...agent, command: [file, ...args] }];
  });
  return (await Promise.all(found)).flat();
}

export function findKnownAgent(program: string): KnownAgent | undefined {
  const { name } = path.parse(program);
  return KNOWN_AGENTS.find(({ command }) => command[0] === name);
}

/** What is known about a command's program, or general advice for one that is not listed. */
export function describeAgent(program: string): Pick<KnownAgent, 'label' | 'install' | 'login'> {
  return (
    findKnownAgent(program) ?? {
      label: `The agent (${path.basename(program)})`,
      install: 'Install it, or give the full path of its program.',
      login: 'Start it in a terminal, sign in, and try again.',
    }
  );
}

const QUOTED = /"((?:\\"|[^"])*)"|'([^']*)'/g;
const WORD = /(?:"(?:\\"|\\(?!")|[^"\\])*"|'[^']*'|[^\s"'])+/g;

/**
 * Splits at spaces outside quotes, and expands nothing. Backslashes stay, so that Windows paths
 * need no doubling; the only escape is \" between double quotes.
 */
export function splitCommand(text: string): string[] {
  if (text.replace(WORD, '').trim() !== '') {
    throw new ProblemError(
      'invalid-input',
      'The agent command has a quote that is not closed.',
      'Close it.',
    );
  }
  const words = (text.match(WORD) ?? []).map((word) =>
    word.replace(
      QUOTED,
      (_all, double?: string, single?: string) => single ?? double?.replaceAll('\\"', '"') ?? '',
    ),
  );
  if (!words[0]) {
    throw new ProblemError(
      'invalid-input',
      'The agent command is empty.',
      'Give one, such as "opencode acp".',
    );
  }
  return words;
}
