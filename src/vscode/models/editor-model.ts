import * as vscode from 'vscode';
import { withRetries, type Attempt, type Patience } from '../../models/attempts';
import type { Callee } from '../../models/failure';
import type { ChatRequest, Message, Model } from '../../models/model';
import { matchModelId, type ModelSource } from '../../models/source';
import { estimatePromptTokens, estimateTokens } from '../../models/tokens';
import { editorFailure } from './editor-errors';

const JUSTIFICATION = 'Deep Interview uses the model to ask about your idea and to word the spec.';
const CONTEXT_WHEN_UNSTATED = 8192;

/** Some forks of the editor have no `lm`, and some throw. Both mean that there are no models. */
export async function listEditorModels(): Promise<vscode.LanguageModelChat[]> {
  try {
    return await vscode.lm.selectChatModels();
  } catch {
    return [];
  }
}

/** Two vendors can offer the same id, and the user chose one of them. */
export function qualifiedId(chat: vscode.LanguageModelChat): string {
  return `${chat.vendor}/${chat.id}`;
}

export function editorSource(chat: vscode.LanguageModelChat, patience: Patience): ModelSource {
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
    return match && editorModel(match, patience);
  }
  return { model: editorModel(chat, patience), find };
}

export function editorModel(chat: vscode.LanguageModelChat, patience: Patience): Model {
  const callee = { name: chat.name, destination: `the editor's ${chat.vendor} provider` };
  return {
    ...callee,
    contextTokens: chat.maxInputTokens || CONTEXT_WHEN_UNSTATED,
    chat: (request) =>
      withRetries(callee, { ...patience, ...request }, (attempt) =>
        send(chat, callee, request, attempt),
      ),
  };
}

async function send(
  chat: vscode.LanguageModelChat,
  callee: Callee,
  request: ChatRequest,
  attempt: Attempt,
): Promise<string> {
  let text = '';
  try {
    for await (const part of partsOf(chat, callee, request.messages, attempt)) {
      attempt.signal.throwIfAborted();
      attempt.keepAlive();
      if (!(part instanceof vscode.LanguageModelTextPart)) continue;
      text += part.value;
      request.onText?.(text);
    }
    return text;
  } finally {
    const inputTokens = text ? estimatePromptTokens(request.messages) : 0;
    request.onUsage?.({ calls: 1, inputTokens, outputTokens: estimateTokens(text) });
  }
}

async function* partsOf(
  chat: vscode.LanguageModelChat,
  callee: Callee,
  messages: Message[],
  { signal, keepAlive }: Attempt,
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
    keepAlive();
    yield* response.stream;
  } catch (error) {
    throw editorFailure(error, callee);
  }
}

/** The API has no system role. */
function editorMessage({ role, content }: Message): vscode.LanguageModelChatMessage {
  return role === 'assistant'
    ? vscode.LanguageModelChatMessage.Assistant(content)
    : vscode.LanguageModelChatMessage.User(content);
}
