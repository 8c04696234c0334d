import type { PermissionRequest } from '../../agents/agent-conversation';
import { SERVER_NAME } from '../connect/server-command';

/** The server's tools that a run's agent needs, with their titles. */
const TITLES = {
  ask_user: 'Ask the user',
  wait: 'Wait for the user',
  find_decisions: 'Find earlier decisions',
};

const TOOL = `(?:${Object.keys(TITLES).join('|')})`;
/** Most agents join the server's name and the tool's, each in its own way. Copilot gives the title. */
const NAMED = new RegExp(
  `^(?:(?:mcp[_.]+)?${SERVER_NAME}[-_./: ]+${TOOL}|${TOOL} \\(${SERVER_NAME} MCP Server\\))$`,
);

/** A command's title may be the model's own words, so the kind has to fit too. */
export function isOwnTool({ title, kind, paths, isMcpTool }: PermissionRequest): boolean {
  if (paths.length > 0 || (kind !== 'other' && !isMcpTool)) return false;
  return NAMED.test(title) || Object.values(TITLES).includes(title);
}
