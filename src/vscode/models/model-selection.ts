import * as vscode from 'vscode';
import type { KnownAgent } from '../../agents/known-agents';
import { ProblemError, toProblem } from '../../common/problem-error';
import { isLoopback, parseBaseUrl } from '../../models/endpoint-address';
import { findPreset } from '../../models/provider-presets';
import {
  createEndpointSource,
  type EndpointSource,
  type ModelSource,
} from '../../models/model-source';
import type { ModelInUse } from '../../protocol';
import { agentLabel, resolveAgentSource } from './agent-provider';
import { createEditorSource, listEditorModels, qualifiedId } from './editor-model';
import { ApiKeyStore } from './api-key-store';
import {
  MODEL_SECTION,
  readIdleTimeoutMs,
  readModelSettings,
  writeModelSettings,
  type ModelSettings,
} from './model-settings';

const WHAT_IS_SENT = 'Your idea, your answers, and cited facts and excerpts from this workspace';

/** Who asks the questions: the user's choice, kept in their settings and in SecretStorage. */
export class ModelSelection implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires once after a whole choice is saved, or the settings are edited by hand. */
  readonly onDidChange = this.changed.event;
  readonly keys: ApiKeyStore;
  private readonly subscription: vscode.Disposable;
  private announced = JSON.stringify(readModelSettings());
  private saving: Promise<void> | undefined;
  /** Kept while nothing changes, because a model remembers what it learns about its endpoint. */
  private endpoint: { identity: string; source: EndpointSource } | undefined;

  constructor(secrets: vscode.SecretStorage) {
    this.keys = new ApiKeyStore(secrets);
    this.subscription = vscode.workspace.onDidChangeConfiguration((event) => {
      if (this.saving || !event.affectsConfiguration(MODEL_SECTION)) return;
      if (JSON.stringify(readModelSettings()) !== this.announced) this.notifyChange();
    });
  }

  /** Null means the built-in interviewer. Throws a `ProblemError` if the model cannot be had. */
  async source(): Promise<ModelSource | null> {
    await this.saved();
    const settings = readModelSettings();
    if (settings.provider === 'builtin') return null;
    if (settings.provider === 'agent') return resolveAgentSource(settings);
    return settings.provider === 'editor'
      ? resolveEditorSource(settings)
      : this.sourceAtEndpoint(settings);
  }

  describe(): ModelInUse {
    const { provider, name, baseUrl } = readModelSettings();
    if (provider === 'builtin') {
      return {
        name: 'Built-in interviewer',
        privacy: 'A checklist, no model. Nothing leaves this machine.',
        isNone: true,
      };
    }
    if (provider === 'agent') {
      const label = agentLabel(name);
      const privacy =
        `${WHAT_IS_SENT} go to ${label}, which sends them to its own provider and may keep them. ` +
        'It starts in an empty folder with every permission refused, but that is no sandbox.';
      return { name: label, privacy };
    }
    const privacy =
      provider === 'editor'
        ? `${WHAT_IS_SENT} are sent to this model's provider, through the editor.`
        : endpointPrivacy(baseUrl);
    return { name: name || 'No model chosen', privacy };
  }

  useBuiltin(): Promise<void> {
    return this.save(() => writeModelSettings({ provider: 'builtin' }));
  }

  useEditorModel(chat: vscode.LanguageModelChat): Promise<void> {
    return this.save(() => writeModelSettings({ name: qualifiedId(chat), provider: 'editor' }));
  }

  useAgent({ id }: KnownAgent): Promise<void> {
    return this.save(() => writeModelSettings({ name: id, provider: 'agent' }));
  }

  useEndpoint(baseUrl: URL, name: string, apiKey: string | undefined): Promise<void> {
    return this.save(async () => {
      const { origin, href } = baseUrl;
      await (apiKey ? this.keys.save(origin, apiKey) : this.keys.forget(origin));
      await writeModelSettings({ baseUrl: href, name, provider: 'endpoint' });
    });
  }

  forgetKey(origin: string): Promise<void> {
    return this.save(() => this.keys.forget(origin));
  }

  /** For Retry, since the user may have raised the server's context. */
  forgetContexts(): void {
    this.endpoint?.source.forgetContexts();
  }

  dispose(): void {
    this.subscription.dispose();
    this.changed.dispose();
  }

  private async sourceAtEndpoint(settings: ModelSettings): Promise<ModelSource> {
    const url = parseBaseUrl(settings.baseUrl);
    const apiKey = await this.keys.get(url.origin);
    if (!apiKey && findPreset(url)?.needsKey) {
      throw new ProblemError(
        'invalid-setting',
        `No API key is saved for ${url.origin}.`,
        'Enter one with Select Model.',
      );
    }
    const { baseUrl, name: model, contextTokens } = settings;
    const options = {
      baseUrl,
      model,
      apiKey,
      contextTokens,
      idleTimeoutMs: readIdleTimeoutMs(),
    };
    const identity = JSON.stringify(options);
    if (this.endpoint?.identity !== identity)
      this.endpoint = { identity, source: createEndpointSource(options) };
    return this.endpoint.source;
  }

  private async save(write: () => Promise<void>): Promise<void> {
    const saving = this.saved().then(write);
    this.saving = saving;
    try {
      await saving;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new ProblemError(
        'io-failed',
        `The choice could not be saved: ${reason}`,
        'Check that your user settings file is saved and valid, then try again.',
      );
    } finally {
      if (this.saving === saving) this.saving = undefined;
      this.endpoint = undefined;
      this.notifyChange();
    }
  }

  /** A failed save is reported to whoever asked for it, not to those who wait on it. */
  private async saved(): Promise<void> {
    await this.saving?.catch(() => undefined);
  }

  private notifyChange(): void {
    this.announced = JSON.stringify(readModelSettings());
    this.changed.fire();
  }
}

async function resolveEditorSource({ name }: ModelSettings): Promise<ModelSource> {
  const chats = await listEditorModels();
  const chat =
    chats.find((each) => qualifiedId(each) === name) ?? chats.find(({ id }) => id === name);
  if (chat) return createEditorSource(chat, { idleTimeoutMs: readIdleTimeoutMs() });
  throw new ProblemError(
    'model-needed',
    name ? `The editor does not offer the model ${name}.` : 'No editor model is chosen.',
    'Check that its extension is enabled and signed in, or choose another with Select Model.',
  );
}

function endpointPrivacy(baseUrl: string): string {
  try {
    const url = parseBaseUrl(baseUrl);
    return `${WHAT_IS_SENT} are sent to ${url.origin}${isLoopback(url) ? ', on this machine' : ''}.`;
  } catch (error) {
    return `${toProblem(error).cause} Nothing is sent until it is corrected.`;
  }
}
