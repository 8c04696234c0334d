import * as vscode from 'vscode';
import { ProblemError, toProblem } from '../../common/problem-error';
import { isLoopback, parseApiKey, parseBaseUrl } from '../../models/endpoint-address';
import { findPreset } from '../../models/provider-presets';

// Each prompt resolves to undefined when the user dismisses it.

export async function askBaseUrl(value: string, placeholder?: string): Promise<URL | undefined> {
  const start = placeholder ? value.indexOf(placeholder) : -1;
  const text = await vscode.window.showInputBox({
    title: 'Base URL',
    prompt: 'The address of an OpenAI-compatible endpoint. It usually ends in /v1.',
    value,
    valueSelection: placeholder && start >= 0 ? [start, start + placeholder.length] : undefined,
    ignoreFocusOut: true,
    validateInput: (input) =>
      placeholder && input.includes(placeholder)
        ? `Replace ${placeholder} with your own.`
        : validationMessage(() => parseBaseUrl(input)),
  });
  return text === undefined ? undefined : parseBaseUrl(text);
}

/** Resolves to '' for no key. */
export async function askKey(url: URL): Promise<string | undefined> {
  const required = findPreset(url)?.needsKey ?? false;
  const text = await vscode.window.showInputBox({
    title: `API key for ${url.origin}`,
    prompt: "It is kept in the editor's secret storage and sent to this address only.",
    placeHolder: required ? undefined : 'Leave empty if the endpoint needs none',
    password: true,
    ignoreFocusOut: true,
    validateInput: (input) =>
      required && !input.trim()
        ? 'This provider needs a key.'
        : validationMessage(() => parseApiKey(input)),
  });
  return text?.trim();
}

export async function keepOrReplaceKey(url: URL, saved: string): Promise<string | undefined> {
  const keep = 'Use the saved key';
  const picked = await vscode.window.showQuickPick([keep, 'Replace the saved key'], {
    title: `API key for ${url.origin}`,
    ignoreFocusOut: true,
  });
  if (picked === undefined) return undefined;
  return picked === keep ? saved : askKey(url);
}

export async function confirmInsecureKey(url: URL): Promise<boolean> {
  if (url.protocol === 'https:' || isLoopback(url)) return true;
  const answer = await vscode.window.showWarningMessage(
    `Send your key to ${url.origin} unencrypted?`,
    {
      modal: true,
      detail: 'Anyone on the network between here and there can read what goes over plain http.',
    },
    'Send Unencrypted',
  );
  return answer !== undefined;
}

export async function askModelId(url: URL, listed: string[]): Promise<string | undefined> {
  if (listed.length > 0) {
    const typed = { label: '$(edit) Type a model id…', alwaysShow: true };
    const picked = await vscode.window.showQuickPick<vscode.QuickPickItem>(
      [...listed.map((label) => ({ label })), typed],
      { title: `Model at ${url.origin}`, ignoreFocusOut: true },
    );
    if (picked !== typed) return picked?.label;
  }
  const what = findPreset(url)?.usesDeployments ? 'name of your deployment' : 'id of the model';
  const text = await vscode.window.showInputBox({
    title: `Model at ${url.origin}`,
    prompt: `The ${what}.`,
    ignoreFocusOut: true,
    validateInput: (input) => (input.trim() ? undefined : `Type the ${what}.`),
  });
  return text?.trim();
}

function validationMessage(parse: () => unknown): string | undefined {
  try {
    parse();
    return undefined;
  } catch (error) {
    return error instanceof ProblemError ? error.message : toProblem(error).cause;
  }
}
