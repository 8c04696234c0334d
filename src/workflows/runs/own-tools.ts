import type { PermissionRequest } from '../../agents/agent-conversation';
import { SERVER_NAME } from '../connect/server-command';

const TOOL = '(?:ask_user|wait|find_decisions)';
/** Each agent joins the server's name and the tool's in a way of its own. */
const TITLE = new RegExp(
  `^(?:(?:mcp[_.]+)?${SERVER_NAME}[-_./]+${TOOL}|${TOOL} \\(${SERVER_NAME} MCP Server\\))$`,
);

/** A command's title may be the model's own words, so the kind has to fit too. */
export function isOwnTool({ title, kind, paths }: PermissionRequest): boolean {
  return kind === 'other' && paths.length === 0 && TITLE.test(title);
}
