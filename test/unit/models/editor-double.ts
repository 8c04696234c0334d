import { vi } from 'vitest';

// The part of the `vscode` module that choosing a model touches, driven by `editor`.

type Listener = (event: unknown) => void;

export const editor = {
  userSettings: new Map<string, unknown>(),
  workspaceSettings: new Map<string, unknown>(),
  /** What the user does at each prompt, in order: a label, a button or typed text. */
  replies: [] as (string | undefined)[],
  dialogs: [] as string[],
  /** The smaller text of each error dialog. */
  details: [] as string[],
};

export class EventEmitter {
  private readonly listeners = new Set<Listener>();
  event = (listener: Listener) => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };
  fire(event?: unknown) {
    for (const listener of this.listeners) listener(event);
  }
  dispose() {
    this.listeners.clear();
  }
}

export class CancellationTokenSource {
  token = { isCancellationRequested: false };
  cancel() {
    this.token.isCancellationRequested = true;
  }
}

export class LanguageModelTextPart {
  constructor(readonly value: string) {}
}

export const LanguageModelChatMessage = {
  User: (content: string) => ({ role: 'user', content }),
  Assistant: (content: string) => ({ role: 'assistant', content }),
};
export const ConfigurationTarget = { Global: 1 };
export const ProgressLocation = { Notification: 15 };
export const QuickPickItemKind = { Separator: -1 };
export const lm = { selectChatModels: vi.fn<() => Promise<object[]>>() };

const configurationChanged = new EventEmitter();

export function editSetting(key: string, value: unknown) {
  editor.userSettings.set(key, value);
  configurationChanged.fire({ affectsConfiguration: () => true });
}

export const workspace = {
  onDidChangeConfiguration: configurationChanged.event,
  getConfiguration: () => ({
    inspect: (key: string) => ({
      globalValue: editor.userSettings.get(key),
      workspaceValue: editor.workspaceSettings.get(key),
    }),
    update: editSetting,
  }),
};

function showDialog(message: string) {
  editor.dialogs.push(message);
  return editor.replies.shift();
}

type Items = (string | { label: string })[];

export const window = {
  showInputBox: () => editor.replies.shift(),
  showErrorMessage(message: string, options?: { detail?: string }) {
    editor.details.push(options?.detail ?? '');
    return showDialog(message);
  },
  showWarningMessage: showDialog,
  showInformationMessage: showDialog,
  async showQuickPick(items: Items | Promise<Items>) {
    const reply = editor.replies.shift();
    return (await items).find(
      (item) => reply && (typeof item === 'string' ? item : item.label).includes(reply),
    );
  },
  withProgress: (_options: object, run: (progress: object, token: object) => unknown) =>
    run({ report: vi.fn() }, { onCancellationRequested: new EventEmitter().event }),
};
