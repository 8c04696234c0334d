import * as vscode from 'vscode';
import type { KnownAgent } from '../../agents/known-agents';
import type { Model } from '../../models/model-port';
import { PROVIDER_PRESETS, type ProviderPreset } from '../../models/provider-presets';
import { agentModelSource, listAgents } from './agent-provider';
import { checkConnection, offerCorrections } from './connection-check';
import { createEditorModel, listEditorModels, qualifiedId } from './editor-model';
import { askBaseUrl } from './endpoint-prompts';
import { EndpointSetup } from './endpoint-setup';
import type { ModelSelection } from './model-selection';
import { readIdleTimeoutMs, readModelSettings } from './model-settings';

interface Offer extends vscode.QuickPickItem {
  take?: () => Promise<void>;
}

export async function showModelPicker(choice: ModelSelection): Promise<void> {
  const picked = await vscode.window.showQuickPick(offers(choice), {
    title: 'Select Model',
    placeHolder: `In use: ${choice.describe().name}`,
    matchOnDescription: true,
    // The panel takes the focus back a moment after the palette closes, which would close this.
    ignoreFocusOut: true,
  });
  await picked?.take?.();
}

export async function forgetKey(choice: ModelSelection): Promise<void> {
  const origins = await choice.keys.origins();
  if (origins.length === 0) {
    void vscode.window.showInformationMessage('No API key is saved.');
    return;
  }
  const origin = await vscode.window.showQuickPick(origins, {
    title: 'Forget an API Key',
    placeHolder: 'The endpoint whose key to remove',
    ignoreFocusOut: true,
  });
  if (origin === undefined) return;
  await choice.forgetKey(origin);
  void vscode.window.showInformationMessage(`The key for ${origin} is removed.`);
}

export function takeEditorModel(
  choice: ModelSelection,
  chat: vscode.LanguageModelChat,
): Promise<void> {
  const idleTimeoutMs = readIdleTimeoutMs();
  return tryModel(choice, createEditorModel(chat, { idleTimeoutMs }), () =>
    choice.useEditorModel(chat),
  );
}

export function takeAgent(choice: ModelSelection, agent: KnownAgent): Promise<void> {
  const { model } = agentModelSource(agent);
  return tryModel(choice, model, () => choice.useAgent(agent));
}

export async function showEndpointPicker(choice: ModelSelection): Promise<void> {
  const options = { title: 'Which endpoint?', matchOnDescription: true, ignoreFocusOut: true };
  await (await vscode.window.showQuickPick(endpointOffers(choice), options))?.take?.();
}

function endpointOffers(choice: ModelSelection): Offer[] {
  return [
    ...PROVIDER_PRESETS.map((preset) => ({
      label: preset.name,
      description: preset.baseUrl,
      take: () => setUpEndpoint(choice, preset),
    })),
    {
      label: 'Custom endpoint…',
      description: 'Any OpenAI-compatible address',
      take: () => setUpEndpoint(choice),
    },
  ];
}

async function offers(choice: ModelSelection): Promise<Offer[]> {
  const inEditor = (await listEditorModels()).map((chat) => ({
    label: chat.name,
    description: qualifiedId(chat),
    take: () => takeEditorModel(choice, chat),
  }));
  const agents = (await listAgents()).map((agent) => ({
    label: agent.label,
    description: 'Through its own sign-in, to its own provider',
    take: () => takeAgent(choice, agent),
  }));
  return [
    {
      label: 'Built-in interviewer',
      description: 'A checklist, no model. Nothing is sent',
      take: () => choice.useBuiltin(),
    },
    ...(inEditor.length > 0 ? [heading('From the editor'), ...inEditor] : []),
    ...(agents.length > 0 ? [heading('Installed agents'), ...agents] : []),
    heading('Endpoints'),
    ...endpointOffers(choice),
  ];
}

function heading(label: string): Offer {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

/** The check is also what brings up the editor's consent dialog, right after the user's own pick. */
async function tryModel(
  choice: ModelSelection,
  model: Model,
  use: () => Promise<void>,
): Promise<void> {
  const outcome = await checkConnection(model);
  if (!outcome) return;
  if ('value' in outcome) return use();
  const next = await offerCorrections(outcome.error, ['Try Again', 'Change Model', 'Use Anyway']);
  if (next === 'Try Again') await tryModel(choice, model, use);
  if (next === 'Change Model') await showModelPicker(choice);
  if (next === 'Use Anyway') await use();
}

async function setUpEndpoint(choice: ModelSelection, preset?: ProviderPreset): Promise<void> {
  const url =
    preset && !preset.placeholder
      ? new URL(preset.baseUrl)
      : await askBaseUrl(preset?.baseUrl ?? readModelSettings().baseUrl, preset?.placeholder);
  if (url) await new EndpointSetup(choice, url).run();
}
