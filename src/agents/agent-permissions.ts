import type {
  Diff,
  PermissionOption,
  PermissionOptionKind,
  RequestPermissionOutcome,
  RequestPermissionRequest,
  ToolKind,
} from '@agentclientprotocol/sdk';
import { createPatch, FILE_HEADERS_ONLY } from 'diff';
import * as z from 'zod';
import type { ToolCallRecord } from './agent-activity';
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

const MAX_DIFF_MS = 1000;

/** As opencode and Copilot send it. Strict, so that no other input is hidden from the user. */
const editSchema = z.union([
  z.strictObject({ filepath: z.string(), diff: z.string() }),
  z.strictObject({ fileName: z.string(), diff: z.string() }),
]);

/**
 * An answer never maps to a broader option, because an agent saves an "always" and applies it to
 * the user's own sessions.
 */
const OPTION_KINDS: Record<PermissionAnswer, PermissionOptionKind[]> = {
  allow: ['allow_once'],
  'allow-always': ['allow_always', 'allow_once'],
  refuse: ['reject_once'],
};

function formatDiff({ path, oldText, newText }: Diff): string {
  const options = { headerOptions: FILE_HEADERS_ONLY, timeout: MAX_DIFF_MS };
  const patch = createPatch(path, oldText ?? '', newText, undefined, undefined, options);
  return patch ?? `${path} is rewritten as:\n${newText}`;
}

function describeInput(input: unknown, { kind, diffs }: ToolCallRecord): string {
  const edit = editSchema.safeParse(input);
  if (edit.success) return edit.data.diff.replace(/^[^]*?^(?=--- )/m, '');
  const patches = diffs.map(formatDiff);
  const isShownByDiffs = kind === 'edit' && diffs.length > 0;
  return [...(input && !isShownByDiffs ? [JSON.stringify(input)] : []), ...patches].join('\n');
}

export function describePermission(
  { toolCall, options, _meta }: RequestPermissionRequest,
  record: ToolCallRecord,
  signal: AbortSignal,
): PermissionRequest {
  const detail = new OutputBuffer();
  detail.add(describeInput(toolCall.rawInput, record));
  return {
    title: record.title,
    kind: record.kind,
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
