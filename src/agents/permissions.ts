import type {
  PermissionOption,
  PermissionOptionKind,
  RequestPermissionOutcome,
  RequestPermissionRequest,
  ToolKind,
} from '@agentclientprotocol/sdk';
import { Output, plain } from './output';

export type PermissionAnswer = 'allow' | 'allow-always' | 'refuse';

export interface PermissionRequest {
  title: string;
  kind: ToolKind;
  paths: string[];
  /** The tool's input as JSON, such as the command to run; empty where the agent gives none. */
  detail: string;
  canAllowAlways: boolean;
  /** Aborts when the answer is of no more use, so that the question can be taken down. */
  signal: AbortSignal;
}

const MAX_PATHS = 20;

/** No answer is widened: an agent stores an "always", and applies it to the user's own sessions. */
const OPTION_KINDS: Record<PermissionAnswer, PermissionOptionKind[]> = {
  allow: ['allow_once'],
  'allow-always': ['allow_always', 'allow_once'],
  refuse: ['reject_once'],
};

export function describePermission(
  { toolCall, options }: RequestPermissionRequest,
  title: string,
  signal: AbortSignal,
): PermissionRequest {
  const detail = new Output();
  if (toolCall.rawInput) detail.add(JSON.stringify(toolCall.rawInput));
  return {
    title,
    kind: toolCall.kind ?? 'other',
    paths: (toolCall.locations ?? []).slice(0, MAX_PATHS).map(({ path }) => plain(path)),
    detail: detail.text(),
    canAllowAlways: options.some(({ kind }) => kind === 'allow_always'),
    signal,
  };
}

/** Chooses by kind, since ids and names differ between agents. No answer means cancelled. */
export function outcomeOf(
  answer: PermissionAnswer | undefined,
  options: PermissionOption[],
): RequestPermissionOutcome {
  const kinds = answer ? OPTION_KINDS[answer] : [];
  const [option] = kinds.flatMap((kind) => options.filter((each) => each.kind === kind));
  return option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' };
}
