import type {
  PermissionOption,
  PermissionOptionKind,
  RequestPermissionOutcome,
  RequestPermissionRequest,
  ToolKind,
} from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { OutputBuffer, stripControlCodes } from './output-buffer';

export type PermissionAnswer = 'allow' | 'allow-always' | 'refuse';

export interface PermissionRequest {
  title: string;
  kind: ToolKind;
  paths: string[];
  /** An edit's diff, or else the tool's input as JSON; empty where the agent gives neither. */
  detail: string;
  canAllowAlways: boolean;
  /** Codex gives a call to an MCP server the kind `execute`, and says so beside it. */
  isMcpTool?: true;
  /** Aborts when the answer is of no more use, so that the question can be taken down. */
  signal: AbortSignal;
}

const MAX_PATHS = 20;

/** As opencode sends it. Strict, so that no other input is hidden from the user. */
const editSchema = z.strictObject({ filepath: z.string(), diff: z.string() });

/**
 * An answer never maps to a broader option, because an agent saves an "always" and applies it to
 * the user's own sessions.
 */
const OPTION_KINDS: Record<PermissionAnswer, PermissionOptionKind[]> = {
  allow: ['allow_once'],
  'allow-always': ['allow_always', 'allow_once'],
  refuse: ['reject_once'],
};

export function describePermission(
  { toolCall, options, _meta }: RequestPermissionRequest,
  title: string,
  signal: AbortSignal,
): PermissionRequest {
  const detail = new OutputBuffer();
  const edit = editSchema.safeParse(toolCall.rawInput);
  if (toolCall.rawInput) detail.add(edit.data?.diff ?? JSON.stringify(toolCall.rawInput));
  return {
    title,
    kind: toolCall.kind ?? 'other',
    paths: (toolCall.locations ?? [])
      .slice(0, MAX_PATHS)
      .map(({ path }) => stripControlCodes(path)),
    detail: detail.text(),
    canAllowAlways: options.some(({ kind }) => kind === 'allow_always'),
    ...(_meta?.is_mcp_tool_approval === true && { isMcpTool: true }),
    signal,
  };
}

/** Chooses by kind, since ids and names differ between agents. No answer means cancelled. */
export function toPermissionOutcome(
  answer: PermissionAnswer | undefined,
  options: PermissionOption[],
): RequestPermissionOutcome {
  const kinds = answer ? OPTION_KINDS[answer] : [];
  const [option] = kinds.flatMap((kind) => options.filter((each) => each.kind === kind));
  return option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' };
}
