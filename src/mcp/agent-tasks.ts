import { estimatePromptTokens, estimateTokens } from '../models/estimate-tokens';
import type { ChatRequest, Model } from '../models/model-port';

/** One call that an interview would make to a model, for the agent to answer. */
export interface AgentTask {
  name: string;
  instructions: string;
  /** The interview. Where the agent has seen the start of a section, only what is new. */
  input: string;
  schema: unknown;
  /** What was wrong with the last try. */
  faults?: string;
}

interface PendingCall {
  request: ChatRequest;
  resolve: (reply: string) => void;
  isShown: boolean;
}

const OWN_TOOLS =
  'You have tools of your own. Read the code that bears on this before you reply, cite it by path and line, and leave "lookUps" and "read" empty. Do not change any file.';
const SEEN = 'As for your last task of this name. Call wait to see it again.';
/** The agent's own context is not ours to know, and only what is new is sent to it. */
const CONTEXT_TOKENS = 100_000;

/** A model whose replies come from the agent, through the `submit` tool. */
export class AgentTasks implements Model {
  readonly destination = 'the calling agent';
  readonly contextTokens = CONTEXT_TOKENS;
  private readonly calls: PendingCall[] = [];
  private readonly seenTasks = new Set<string>();
  /** The text that was last sent under each heading. */
  private readonly seenSections = new Map<string, string>();

  constructor(readonly name: string) {}

  get isPending(): boolean {
    return this.calls.length > 0;
  }

  chat(request: ChatRequest): Promise<string> {
    request.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const call = { request, resolve, isShown: false };
      // A correction comes before other work, while the agent still has its reply in mind.
      this.calls.splice(request.messages.length > 2 ? 0 : this.calls.length, 0, call);
      request.signal.addEventListener('abort', () => {
        if (this.calls.includes(call)) this.calls.splice(this.calls.indexOf(call), 1);
        reject(new Error('Stopped.', { cause: request.signal.reason }));
      });
    });
  }

  /** The oldest call. Asked for a second time, it comes whole, since the agent may have lost track. */
  next(): AgentTask | undefined {
    const [call] = this.calls;
    if (!call) return undefined;
    const { messages, format } = call.request;
    const [system, user, , repair] = messages.map(({ content }) => content);
    if (call.isShown) this.seenSections.clear();
    const isKnown = this.seenTasks.has(format.name) && !call.isShown;
    call.isShown = true;
    this.seenTasks.add(format.name);
    return {
      name: format.name,
      instructions: isKnown ? SEEN : `${system ?? ''}\n\n${OWN_TOOLS}`,
      input: this.newSections(user ?? ''),
      schema: isKnown ? SEEN : format.schema,
      ...(repair !== undefined && { faults: repair }),
    };
  }

  /** False when the call that the agent was shown has since been dropped. */
  submit(reply: string): boolean {
    const [call] = this.calls;
    // A server that was restarted has shown nothing, and has the same call due.
    if (!call || (!call.isShown && this.seenTasks.size > 0)) return false;
    this.calls.shift();
    call.request.onUsage?.({
      calls: 1,
      inputTokens: estimatePromptTokens(call.request.messages),
      outputTokens: estimateTokens(reply),
    });
    call.resolve(reply);
    return true;
  }

  private newSections(prompt: string): string {
    const sections = prompt.split(/\n\n(?=# )/).flatMap((section) => {
      const heading = section.split('\n', 1)[0] ?? '';
      const seen = this.seenSections.get(heading);
      this.seenSections.set(heading, section);
      if (heading === '# Reading') return [];
      if (
        !/^# (?:Idea|Workspace|Earlier decisions|Ledger and answers)$/.test(heading) ||
        seen === undefined
      )
        return [section];
      if (section === seen) return [];
      return section.startsWith(seen)
        ? [`${heading}, continued${section.slice(seen.length)}`]
        : [section];
    });
    return sections.join('\n\n');
  }
}
