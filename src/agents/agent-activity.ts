import type {
  Diff,
  PlanEntryStatus,
  SessionUpdate,
  ToolCallStatus,
  ToolCallUpdate,
  ToolKind,
} from '@agentclientprotocol/sdk';
import { MAX_BYTES } from '../common/limits';
import { truncate } from '../common/text-helpers';
import { stripControlCodes } from './output-buffer';

/**
 * Something an agent did. A message or thought carries its latest text, and replaces the previous
 * one.
 */
export type AgentActivity =
  | { kind: 'message' | 'thought'; text: string }
  | { kind: 'tool'; id: string; title: string; status: ToolCallStatus }
  | { kind: 'plan'; steps: { text: string; status: PlanEntryStatus }[] };

export const SHOWN_UPDATE_TYPES = [
  'agent_message_chunk',
  'agent_thought_chunk',
  'tool_call',
  'tool_call_update',
  'plan',
] as const;

const PASSAGE_LENGTH = 2000;
const TITLE_LENGTH = 200;
const MAX_STEPS = 50;
const MAX_REMEMBERED_TOOLS = 200;

/** opencode titles these tools with a path alone, which does not say what is done to the file. */
const VERBS: Partial<Record<ToolKind, string>> = { read: 'Read', edit: 'Edit', delete: 'Delete' };
const BARE_PATH = /^\S*[./\\]/;

/** What is known of a tool call from all its updates, since each may name it by its id alone. */
export interface ToolCallRecord {
  id: string;
  title: string;
  status: ToolCallStatus;
  kind: ToolKind;
  /** Kept only until the call has ended. */
  diffs: Diff[];
}

/** Turns an agent's updates into things to show, and keeps the end of what it said. */
export class AgentTranscript {
  private said = '';
  private passage = '';
  private lastKind: AgentActivity['kind'] | undefined;
  private isParagraphEnded = false;
  private readonly tools = new Map<string, ToolCallRecord>();

  /** Keeps up to twice the reply limit, so that a caller can tell when the limit was exceeded. */
  get text(): string {
    return this.said;
  }

  take(update: SessionUpdate): AgentActivity | undefined {
    const activity = this.activityOf(update);
    this.lastKind = activity?.kind ?? this.lastKind;
    return activity;
  }

  get hasUsedTools(): boolean {
    return this.tools.size > 0;
  }

  endParagraph(): void {
    this.isParagraphEnded = true;
  }

  track(call: ToolCallUpdate): ToolCallRecord {
    const id = asTitle(call.toolCallId);
    const known = this.tools.get(id);
    const kind = call.kind ?? known?.kind ?? 'other';
    const status = call.status ?? known?.status ?? 'pending';
    const title = call.title ? toolTitle(call.title, kind) : (known?.title ?? 'Use a tool');
    const diffs = call.content?.filter((part) => part.type === 'diff') ?? known?.diffs ?? [];
    const hasEnded = status === 'completed' || status === 'failed';
    const record = { id, title, status, kind, diffs: hasEnded ? [] : diffs };
    this.tools.set(id, record);
    const [oldest = ''] = this.tools.keys();
    if (this.tools.size > MAX_REMEMBERED_TOOLS) this.tools.delete(oldest);
    return record;
  }

  private activityOf(update: SessionUpdate): AgentActivity | undefined {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        return update.content.type === 'text' ? this.say(update.content.text) : undefined;
      case 'agent_thought_chunk':
        if (update.content.type !== 'text') return undefined;
        return this.extend('thought', update.content.text);
      case 'tool_call':
        this.endParagraph();
        return toolActivity(this.track(update));
      case 'tool_call_update':
        return toolActivity(this.track(update));
      case 'plan': {
        const entries = update.entries.slice(0, MAX_STEPS);
        const steps = entries.map(({ content, status }) => ({ text: asTitle(content), status }));
        return { kind: 'plan', steps };
      }
      default:
        return undefined;
    }
  }

  private say(chunk: string): AgentActivity {
    this.said += this.isParagraphEnded && this.said ? `\n\n${chunk}` : chunk;
    this.isParagraphEnded = false;
    if (this.said.length > 2 * MAX_BYTES.reply) this.said = this.said.slice(-1.5 * MAX_BYTES.reply);
    return this.extend('message', chunk);
  }

  private extend(kind: 'message' | 'thought', chunk: string): AgentActivity {
    this.passage = ((kind === this.lastKind ? this.passage : '') + chunk).slice(-PASSAGE_LENGTH);
    return { kind, text: stripControlCodes(this.passage) };
  }
}

function toolActivity({ id, title, status }: ToolCallRecord): AgentActivity {
  return { kind: 'tool', id, title, status };
}

function toolTitle(title: string, kind: ToolKind): string {
  const verb = VERBS[kind];
  return asTitle(verb && BARE_PATH.test(title) ? `${verb} ${title}` : title);
}

function asTitle(text: string): string {
  return truncate(stripControlCodes(text.slice(0, PASSAGE_LENGTH)), TITLE_LENGTH);
}
