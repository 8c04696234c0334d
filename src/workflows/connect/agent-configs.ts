import { RUN_VARIABLE } from '../agents/presence';
import type { ConfigFormat } from './config-format';
import { JSON_CONFIG } from './json-config';
import type { ServerCommand } from './server-command';
import { TOML_CONFIG } from './toml-config';

export const CONNECTABLE_IDS = [
  'claude',
  'codex',
  'gemini',
  'copilot',
  'opencode',
  'cursor',
] as const;
export type ConnectableId = (typeof CONNECTABLE_IDS)[number];

/** Where an agent looks for a project's MCP servers and skills. */
export interface AgentConfig {
  label: string;
  /** The first that exists is used, or else the first is made. */
  files: readonly [string, ...string[]];
  format: ConfigFormat;
  /** The top-level key that holds the servers by name. */
  section: string;
  entry: (server: ServerCommand) => object;
  skill: string;
  /** What the user does once it is written. */
  next: string;
}

const SHARED_SKILL = '.agents/skills/deep-interview/SKILL.md';
const USUAL = { format: JSON_CONFIG, section: 'mcpServers', skill: SHARED_SKILL };
const CLAUDE_LAYOUT = {
  ...USUAL,
  entry: (server: ServerCommand) => ({ type: 'stdio', ...server }),
  skill: '.claude/skills/deep-interview/SKILL.md',
};

export const AGENT_CONFIGS: Record<ConnectableId, AgentConfig> = {
  claude: {
    ...CLAUDE_LAYOUT,
    label: 'Claude Code',
    files: ['.mcp.json'],
    next: 'Start it again in this folder, and approve the server when it asks.',
  },
  codex: {
    label: 'Codex',
    files: ['.codex/config.toml'],
    format: TOML_CONFIG,
    section: 'mcp_servers',
    // In a run it prefers this server to the run's, and passes on only the variables that are named.
    entry: (server) => ({ ...server, env_vars: [RUN_VARIABLE] }),
    skill: SHARED_SKILL,
    next: 'Start it again in this folder, and trust the folder if it asks.',
  },
  gemini: {
    ...USUAL,
    label: 'Gemini CLI',
    files: ['.gemini/settings.json'],
    entry: (server) => server,
    next: 'Start it again in this folder, and trust the folder if it asks.',
  },
  copilot: {
    ...CLAUDE_LAYOUT,
    label: 'Copilot CLI',
    // It does not read the second while the first exists.
    files: ['.mcp.json', '.github/mcp.json'],
    next: 'Start it again in this folder, and trust the folder if it asks.',
  },
  opencode: {
    ...USUAL,
    label: 'opencode',
    files: ['opencode.json', 'opencode.jsonc'],
    section: 'mcp',
    entry: ({ command, args, env }) => ({
      type: 'local',
      command: [command, ...args],
      environment: env,
    }),
    next: 'Start it again in this folder.',
  },
  cursor: {
    ...USUAL,
    label: 'Cursor',
    files: ['.cursor/mcp.json'],
    entry: (server) => ({ type: 'stdio', ...server }),
    next: 'Turn the server on in its MCP settings, or approve it when its terminal agent asks.',
  },
};
