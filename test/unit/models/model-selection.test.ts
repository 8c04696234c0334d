import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { SecretStorage } from 'vscode';
import { ModelSelection } from '../../../src/vscode/models/model-selection';
import { toEditorFailure } from '../../../src/vscode/models/editor-errors';
import { confirmInsecureKey } from '../../../src/vscode/models/endpoint-prompts';
import { listEditorModels } from '../../../src/vscode/models/editor-model';
import { forgetKey, showModelPicker } from '../../../src/vscode/models/model-picker';
import { fault, startEndpoint } from '../../support/endpoint';
import { editor, editSetting, LanguageModelTextPart, lm } from './editor-double';

vi.mock('vscode', () => import('./editor-double'));

const request = {
  messages: [{ role: 'system' as const, content: 'Rules' }],
  format: { name: 'n', schema: {} },
  signal: new AbortController().signal,
};

function setUp(...replies: (string | undefined)[]) {
  editor.replies = replies;
  const stored = new Map<string, string>();
  const secrets = {
    get: stored.get.bind(stored),
    store: stored.set.bind(stored),
    delete: stored.delete.bind(stored),
  };
  const choice = new ModelSelection(secrets as unknown as SecretStorage);
  const changed = vi.fn();
  choice.onDidChange(changed);
  onTestFinished(() => choice.dispose());
  return { choice, changed, stored };
}

async function serveWithKey(key: string) {
  const endpoint = await startEndpoint((_body, { authorization }) =>
    authorization === `Bearer ${key}` ? { ok: true } : fault.status(401),
  );
  onTestFinished(() => endpoint.close());
  return endpoint;
}

function editorChat(vendor: string, id: string, parts: unknown[]) {
  async function* stream() {
    for (const part of await Promise.resolve(parts)) {
      if (part instanceof Error) throw part;
      yield part;
    }
  }
  const sendRequest = vi.fn<(messages: unknown) => object>(() => ({ stream: stream() }));
  return { vendor, id, family: id, name: `${id} by ${vendor}`, maxInputTokens: 9000, sendRequest };
}

beforeEach(() => {
  editor.userSettings.clear();
  editor.workspaceSettings.clear();
  editor.dialogs = [];
  editor.details = [];
  lm.selectChatModels.mockRejectedValue(new Error('This fork has no models'));
});

describe('the choice', () => {
  it('is the built-in interviewer, whatever a workspace sets', async () => {
    editor.workspaceSettings.set('provider', 'endpoint');
    const { choice } = setUp();
    expect(await choice.source()).toBeNull();
    expect(choice.describe().name).toBe('Built-in interviewer');
  });

  it('forgets a learnt context for Retry, in the model that the interview holds', async () => {
    const endpoint = await startEndpoint(() =>
      fault.status(400, { error: { message: 'The context length is 2048' } }),
    );
    onTestFinished(() => endpoint.close());
    const settings = { provider: 'endpoint', name: 'm', baseUrl: endpoint.baseUrl };
    editor.userSettings = new Map(Object.entries({ ...settings, contextTokens: 9000 }));
    const { choice } = setUp();
    const { model } = await choice.source();
    await expect(model.chat(request)).rejects.toMatchObject({ kind: 'context-too-small' });
    expect(model.contextTokens).toBe(2048);
    choice.forgetContexts();
    expect(model.contextTokens).toBe(9000);
  });

  it('is saved once, after a wrong key is corrected', async () => {
    const { baseUrl } = await serveWithKey('right');
    const { choice, changed } = setUp(
      'Custom',
      baseUrl,
      'test-model',
      'Enter a Key',
      'right',
      'Type a model id',
      'mine',
    );
    await showModelPicker(choice);
    expect(editor.dialogs).toEqual([expect.stringContaining('needs a valid API key')]);
    expect(changed).toHaveBeenCalledOnce();
    expect(choice.describe().privacy).toContain(new URL(baseUrl).origin);
    expect(editor.details.at(-1)).toContain('Check that the key');
    expect(editor.details.join()).not.toContain('Select Model');
    const source = await choice.source();
    expect(source?.model.name).toBe('mine');
    expect(await source?.model.chat(request)).toBe('{"ok":true}');
    expect(await choice.source()).toBe(source);
    expect([...editor.userSettings.values()]).not.toContain('right');
  });

  it('stays as it was when the set-up is dismissed', async () => {
    const { baseUrl } = await serveWithKey('right');
    const { choice, changed, stored } = setUp(
      'Custom',
      baseUrl,
      'test-model',
      'Enter a Key',
      'wrong',
      'test-model',
    );
    await showModelPicker(choice);
    expect(editor.dialogs).toHaveLength(2);
    expect(changed).not.toHaveBeenCalled();
    expect([stored.size, editor.userSettings.size]).toEqual([0, 0]);
  });

  it('sends a key only to the origin it was saved for, and forgets it when asked', async () => {
    const [first, second] = [await serveWithKey('k'), await serveWithKey('k')];
    const { choice, changed, stored } = setUp(new URL(first.baseUrl).origin);
    await choice.useEndpoint(new URL(first.baseUrl), 'm', 'k');
    editSetting('baseUrl', second.baseUrl);
    expect(changed).toHaveBeenCalledTimes(2);
    await expect((await choice.source())?.model.chat(request)).rejects.toThrow('API key');
    expect(second.requests[0]?.headers.authorization).toBeUndefined();
    await forgetKey(choice);
    expect([...stored.values()]).toEqual(['[]']);
  });

  it('asks before a key goes over plain http to another machine', async () => {
    setUp();
    const urls = ['https://a.invalid', 'http://[::1]', 'http://localhost.invalid'];
    expect(await Promise.all(urls.map((url) => confirmInsecureKey(new URL(url))))).toEqual([
      true,
      true,
      false,
    ]);
    expect(editor.dialogs).toHaveLength(1);
  });

  it.each([
    [{ provider: 'editor', name: 'gone' }, 'does not offer the model gone'],
    [{ provider: 'endpoint', name: 'm' }, 'The base URL'],
    [{ provider: 'endpoint', name: 'm', baseUrl: 'https://api.openai.com/v1' }, 'No API key'],
  ])('explains why %o cannot be had', async (settings, words) => {
    editor.userSettings = new Map(Object.entries(settings));
    await expect(setUp().choice.source()).rejects.toThrow(words);
  });
});

describe("the editor's models", () => {
  it('keep to the chosen vendor, have no system role, and skip unknown parts', async () => {
    const parts = [{ value: 'thinking' }, new LanguageModelTextPart('{"ok":true}')];
    const chosen = editorChat('b', 'm', parts);
    lm.selectChatModels.mockResolvedValue([
      editorChat('a', 'm', []),
      editorChat('a', 'opus-9', []),
      chosen,
      editorChat('b', 'opus-4', []),
    ]);
    const { choice } = setUp('m by b');
    await showModelPicker(choice);
    const source = await choice.source();
    expect(await source?.model.chat(request)).toBe('{"ok":true}');
    expect(chosen.sendRequest.mock.lastCall?.[0]).toEqual([{ role: 'user', content: 'Rules' }]);
    expect(source?.model.contextTokens).toBe(9000);
    expect((await source?.find('opus'))?.name).toBe('opus-4 by b');
  });

  it('leave out the vendors that never answer', async () => {
    const vendors = ['copilotcli', 'agent-host-claude', 'copilot'];
    lm.selectChatModels.mockResolvedValue(vendors.map((vendor) => editorChat(vendor, 'm', [])));
    expect((await listEditorModels()).map(({ vendor }) => vendor)).toEqual(['copilot']);
  });

  it.each([
    [undefined, 600],
    [120, 120],
    [900, 900],
  ])('with the idle timeout %s may think for %i s, and are called once', async (set, seconds) => {
    const chat = editorChat('a', 'm', []);
    const stream = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(vi.fn()) }) };
    chat.sendRequest.mockReturnValue({ stream });
    lm.selectChatModels.mockResolvedValue([chat]);
    const settings = { provider: 'editor', name: 'm', idleTimeoutSeconds: set };
    editor.userSettings = new Map(Object.entries(settings));
    const { model } = await setUp().choice.source();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const [onFailure, onUsage] = [vi.fn(), vi.fn()];
    model.chat({ ...request, onUsage }).catch(onFailure);
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
    expect(onFailure).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(onFailure.mock.lastCall).toMatchObject([{ kind: 'no-reply' }]);
    expect(onUsage).toHaveBeenCalledExactlyOnceWith({ calls: 1, inputTokens: 6, outputTokens: 0 });
  });

  it('can fail mid-stream', async () => {
    const quota = Object.assign(new Error(), { name: 'ChatQuotaExceeded' });
    lm.selectChatModels.mockResolvedValue([
      editorChat('a', 'm', [new LanguageModelTextPart('{'), quota]),
    ]);
    editor.userSettings = new Map(Object.entries({ provider: 'editor', name: 'm' }));
    await expect((await setUp().choice.source())?.model.chat(request)).rejects.toMatchObject({
      kind: 'quota',
    });
  });

  it.each([
    [{ code: 'NoPermissions' }, 'no-consent'],
    [{ code: 'NotFound' }, 'unknown-model'],
    [{ code: 'Blocked' }, 'rate-limit'],
    [{ name: 'ChatRateLimited' }, 'rate-limit'],
    [{ message: 'Message exceeds token limit.' }, 'context-too-small'],
    [{}, 'unavailable'],
  ])('fail with %o as %s', (fields, kind) => {
    expect(
      toEditorFailure(Object.assign(new Error(), fields), { name: 'm', destination: 'd' }).kind,
    ).toBe(kind);
  });
});
