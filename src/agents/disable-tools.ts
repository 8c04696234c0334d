import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import type { AgentTurnRequest } from './agent-conversation';
import { findKnownAgent } from './known-agents';
import { tryParseJson } from '../storage/state-file';

type Launch = Required<Pick<AgentTurnRequest, 'command' | 'cwd' | 'env'>>;

const CODEX_FEATURES = ['shell_tool', 'view_image', 'multi_agent', 'goals', 'apps'];
const GEMINI_POLICY = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n';
const CLAUDE_OPTIONS = {
  disableBuiltInTools: true,
  claudeCode: { options: { persistSession: false } },
};

const codexConfigSchema = z.looseObject({ features: z.looseObject({}).optional() }).catch({});

/** The user's own `CODEX_CONFIG` may name the model, so it is kept. */
function codexConfig(own: string | undefined): string {
  const config = codexConfigSchema.parse(tryParseJson(own ?? ''));
  const off = Object.fromEntries(CODEX_FEATURES.map((name) => [name, false]));
  const features = { ...config.features, ...off };
  return JSON.stringify({ ...config, web_search: 'disabled', features });
}

async function extraArguments({ command: [program = ''], cwd }: Launch): Promise<string[]> {
  switch (findKnownAgent(program)?.id) {
    case 'copilot':
      // An empty list means every tool.
      return ['--available-tools=none'];
    case 'gemini': {
      const policy = path.join(cwd, 'no-tools.toml');
      await writeFile(policy, GEMINI_POLICY);
      return ['--policy', policy];
    }
    default:
      return [];
  }
}

/**
 * Agents use some tools without asking, so refusing their requests is not enough. Every agent gets
 * the variables, since a wrapper may hide which one it is. `cwd` must be a scratch folder.
 */
export async function disableTools(
  launch: Launch,
): Promise<Launch & Pick<AgentTurnRequest, 'sessionMeta' | 'onPermission'>> {
  const { command, cwd, env } = launch;
  return {
    command: [...command, ...(await extraArguments(launch))],
    cwd,
    env: {
      ...env,
      OPENCODE_PERMISSION: '{"*":"deny"}',
      INITIAL_AGENT_MODE: 'read-only',
      CODEX_CONFIG: codexConfig(env.CODEX_CONFIG),
    },
    sessionMeta: CLAUDE_OPTIONS,
    onPermission: () => Promise.resolve('refuse'),
  };
}
