import * as vscode from 'vscode';
import {
  withFinalReport,
  withRetries,
  type RequestAttempt,
  type RetryOptions,
} from '../../models/request-retries';
import type { ModelIdentity } from '../../models/model-failure';
import type { ChatRequest, ChatMessage, Model } from '../../models/model-port';
import { matchModelId, type ModelSource } from '../../models/model-source';
import { estimatePromptTokens, estimateTokens } from '../../models/estimate-tokens';
import { toEditorFailure } from './editor-errors';

const JUSTIFICATION = 'Deep Interview uses the model to ask about your idea and to word the spec.';
const CONTEXT_WHEN_UNSTATED = 8192;
/** These list models only for the editor's own agent sessions, and never answer a request. */
const SESSION_ONLY_VENDOR = /^(copilotcli$|agent-host-)/;

/** Some forks of the editor have no `lm`, and some throw. Both mean that there are no models. */
export async function listEditorModels(): Promise<vscode.LanguageModelChat[]> {
  try {
    const chats = await vscode.lm.selectChatModels();
    return chats.filter(({ vendor }) => !SESSION_ONLY_VENDOR.test(vendor));
  } catch {
    return [];
  }
}

/** Two vendors can offer the same id, and the user chose one of them. */
export function qualifiedId(chat: vscode.LanguageModelChat): string {
  return `${chat.vendor}/${chat.id}`;
}

export function createEditorSource(
  chat: vscode.LanguageModelChat,
  retryOptions: RetryOptions,
): ModelSource {
  async function find(name: string): Promise<Model | undefined> {
    const peers = (await listEditorModels()).filter(({ vendor }) => vendor === chat.vendor);
    const id = matchModelId(
      name,
      peers.map((peer) => peer.id),
      chat.id,
    );
    const family = matchModelId(
      name,
      peers.map((peer) => peer.family),
      chat.family,
    );
    const match =
      peers.find((peer) => peer.id === id || qualifiedId(peer) === name) ??
      peers.find((peer) => peer.family === family);
    return match && createEditorModel(match, retryOptions);
  }
  return { model: createEditorModel(chat, retryOptions), find };
}

export function createEditorModel(
  chat: vscode.LanguageModelChat,
  retryOptions: RetryOptions,
): Model {
  const identity = { name: chat.name, destination: `the editor's ${chat.vendor} provider` };
  return {
    ...identity,
    contextTokens: chat.maxInputTokens || CONTEXT_WHEN_UNSTATED,
    chat: (request) =>
      withRetries(identity, { ...retryOptions, ...request }, (attempt) =>
        send(chat, identity, request, attempt),
      ),
  };
}

function send(
  chat: vscode.LanguageModelChat,
  identity: ModelIdentity,
  request: ChatRequest,
  attempt: RequestAttempt,
): Promise<string> {
  const { signal, watch } = attempt;
  let text = '';

  /** A prompt counts as read, even with no reply, unless the request was turned away. */
  function report(): void {
    const isRead = text !== '' || signal.aborted || watch.isLongWait;
    const inputTokens = isRead ? estimatePromptTokens(request.messages) : 0;
    request.onUsage?.({ calls: 1, inputTokens, outputTokens: estimateTokens(text) });
  }

  return withFinalReport(signal, report, async () => {
    for await (const part of streamResponse(chat, identity, request.messages, attempt)) {
      signal.throwIfAborted();
      watch.noteOutput();
      if (!(part instanceof vscode.LanguageModelTextPart)) continue;
      text += part.value;
      if (/\S/.test(text)) watch.noteReply();
      request.onText?.(text);
    }
    return text;
  });
}

async function* streamResponse(
  chat: vscode.LanguageModelChat,
  identity: ModelIdentity,
  messages: ChatMessage[],
  { signal, watch }: RequestAttempt,
): AsyncGenerator {
  const cancellation = new vscode.CancellationTokenSource();
  signal.addEventListener('abort', () => cancellation.cancel(), { once: true });
  try {
    const options = { justification: JUSTIFICATION };
    const response = await chat.sendRequest(
      messages.map(editorMessage),
      options,
      cancellation.token,
    );
    // The idle timer starts only here, since the request may wait on the consent dialog.
    watch.start();
    yield* response.stream;
  } catch (error) {
    throw toEditorFailure(error, identity);
  }
}

/** The API has no system role. */
function editorMessage({ role, content }: ChatMessage): vscode.LanguageModelChatMessage {
  return role === 'assistant'
    ? vscode.LanguageModelChatMessage.Assistant(content)
    : vscode.LanguageModelChatMessage.User(content);
}
