import * as vscode from 'vscode';
import type { DetectedTarget } from '../../handoff/detect-targets';
import type { TargetId } from '../../handoff/handoff-targets';
import { detectTargets } from '../../workflows/handoffs/launch-handoff';
import type { Project } from '../../workflows/project';

export const OPEN_CHAT_COMMAND = 'workbench.action.chat.open';
const LAST_TARGET = 'handoff.lastTarget';

const ICONS: Partial<Record<TargetId, string>> = {
  chat: 'comment-discussion',
  clipboard: 'clippy',
};

type Item = vscode.QuickPickItem & { id?: TargetId };

/** A repository must not be able to name the program that is started. */
export function readCustomCommand(): unknown {
  const settings = vscode.workspace.getConfiguration('deepInterview');
  return settings.inspect('handoff.customCommand')?.globalValue;
}

/** The command stays registered while the editor's AI features are turned off. */
export async function hasChat(): Promise<boolean> {
  if (vscode.workspace.getConfiguration('chat').get('disableAIFeatures') === true) return false;
  return (await vscode.commands.getCommands(true)).includes(OPEN_CHAT_COMMAND);
}

function group(label: string, items: Item[]): Item[] {
  return items.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
}

/** Where work is handed off to. The last choice is remembered across workspaces. */
export class TargetPicker {
  constructor(private readonly memory: vscode.Memento) {}

  /** The last one used, if it is still there. */
  async usual(project: Project): Promise<TargetId | undefined> {
    const found = await this.detect(project);
    return found.find(({ id, isAvailable }) => isAvailable && this.isLast(id))?.id;
  }

  async pick(project: Project): Promise<TargetId | undefined> {
    const found = await this.detect(project);
    const itemOf = ({ id, label, version, isAvailable }: DetectedTarget): Item => ({
      id,
      label,
      iconPath: new vscode.ThemeIcon(isAvailable ? (ICONS[id] ?? 'terminal') : 'circle-slash'),
      description: [version, this.isLast(id) && 'last used'].filter(Boolean).join(' · '),
    });
    const ready = found.filter(({ isAvailable }) => isAvailable);
    ready.sort((a, b) => Number(this.isLast(b.id)) - Number(this.isLast(a.id)));
    const missing = found.filter(({ isAvailable }) => !isAvailable);
    const placeHolder = vscode.workspace.isTrusted
      ? 'Who should build it? You see the command before anything starts.'
      : 'No agent is started in Restricted Mode. Trust this workspace to see them.';
    const picked = await vscode.window.showQuickPick(
      [...group('Available', ready.map(itemOf)), ...group('Not set up', missing.map(itemOf))],
      { title: 'Hand Off', placeHolder, ignoreFocusOut: true },
    );
    return picked?.id;
  }

  async remember(target: TargetId): Promise<void> {
    await this.memory.update(LAST_TARGET, target);
  }

  private isLast(target: TargetId): boolean {
    return this.memory.get(LAST_TARGET) === target;
  }

  private async detect(project: Project): Promise<DetectedTarget[]> {
    const isAvailable = await hasChat();
    return (await detectTargets(project, readCustomCommand()))
      .filter(({ id }) => vscode.workspace.isTrusted || id === 'clipboard')
      .map((target) => (target.id === 'chat' ? { ...target, isAvailable } : target));
  }
}
