const { createInterface } = require('node:readline');
const { Readable } = require('node:stream');
const vscode = require('vscode');

const MODEL = {
  id: 'test-model',
  name: 'Test Model',
  family: 'test-model',
  version: '1',
  maxInputTokens: 128_000,
  maxOutputTokens: 16_000,
  capabilities: {},
};

const textOf = (message) => message.content.map((part) => part.value ?? '').join('');
const roleOf = (message) =>
  message.role === vscode.LanguageModelChatMessageRole.Assistant ? 'assistant' : 'user';

function completionsUrl() {
  const baseUrl = vscode.workspace.getConfiguration('testModel').get('baseUrl');
  if (!URL.canParse(baseUrl) || !['127.0.0.1', 'localhost'].includes(new URL(baseUrl).hostname)) {
    throw new Error('Set testModel.baseUrl to an endpoint on loopback.');
  }
  return `${baseUrl.replace(/\/$/, '')}/chat/completions`;
}

async function* streamedTexts(body) {
  for await (const line of createInterface({ input: Readable.fromWeb(body) })) {
    if (!line.startsWith('data:') || line.trim() === 'data: [DONE]') continue;
    const text = JSON.parse(line.slice('data:'.length)).choices?.[0]?.delta?.content;
    if (text) yield text;
  }
}

async function respond(model, messages, _options, progress, token) {
  const request = new AbortController();
  token.onCancellationRequested(() => request.abort());
  const response = await fetch(completionsUrl(), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      model: model.id,
      stream: true,
      messages: messages.map((message) => ({ role: roleOf(message), content: textOf(message) })),
    }),
    signal: request.signal,
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  for await (const text of streamedTexts(response.body)) {
    progress.report(new vscode.LanguageModelTextPart(text));
  }
}

exports.activate = (context) => {
  // Editors before 1.104 let no extension provide a model.
  if (!vscode.lm.registerLanguageModelChatProvider) return;
  context.subscriptions.push(
    vscode.lm.registerLanguageModelChatProvider('test', {
      provideLanguageModelChatInformation: () =>
        vscode.workspace.getConfiguration('testModel').get('baseUrl') ? [MODEL] : [],
      provideLanguageModelChatResponse: respond,
      provideTokenCount: async (_model, input) =>
        Math.ceil((typeof input === 'string' ? input : textOf(input)).length / 4),
    }),
  );
};
