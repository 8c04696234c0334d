import path from 'node:path';
import * as vscode from 'vscode';
import type { HandoffWarning } from '../../handoff/handoff-warnings';
import { HANDOFF_TARGETS } from '../../handoff/handoff-targets';
import type { Problem } from '../../common/problem-error';
import type { Delivery } from '../../workflows/handoffs/hand-off';
import { resolveHandoffLaunch } from '../../workflows/handoffs/launch-handoff';
import type { PreparedHandoff } from '../../workflows/handoffs/handoff-types';
import type { Project } from '../../workflows/project';
import { startAgentTerminal } from './agent-terminal';
import { hasChat, OPEN_CHAT_COMMAND } from './target-picker';

/** How a prepared hand-off reaches its target. */
interface Route {
  question: string;
  button: string;
  send: () => Thenable<unknown>;
}

const COPY = 'Copy the Prompt';

/** A terminal fills in the editor's own variables in its arguments, and has no escape for them. */
const EDITOR_VARIABLE = /\$\{[^}]*\}/;
const HOLDS_VARIABLE: Problem = {
  cause: 'The prompt holds ${…}, which the editor’s terminal might replace.',
  remedy: 'Start the agent yourself, and paste the prompt.',
};

async function findRoute(project: Project, prepared: PreparedHandoff): Promise<Route | Problem> {
  const { target, prompt, env } = prepared;
  const { label, advice } = HANDOFF_TARGETS[target];
  if (target === 'clipboard') {
    const send = (): Thenable<void> => vscode.env.clipboard.writeText(prompt);
    return { question: 'Copy this prompt?', button: COPY, send };
  }
  if (target === 'chat') {
    if (!(await hasChat())) return { cause: 'This editor has no chat.', remedy: advice };
    const send = (): Thenable<void> =>
      vscode.commands.executeCommand(OPEN_CHAT_COMMAND, { query: prompt, mode: 'agent' });
    return { question: 'Send this to the editor’s chat?', button: 'Send', send };
  }
  const launch = await resolveHandoffLaunch(project, prepared);
  if ('missing' in launch) return launch.missing;
  if (EDITOR_VARIABLE.test(prompt)) return HOLDS_VARIABLE;
  const mayBeLauncher = target === 'custom' || prepared.command === 'omc';
  const name = target === 'custom' ? 'Agent' : label;
  const send = (): Promise<void> =>
    startAgentTerminal({ mayBeLauncher, name, launch, env, folder: project.files.root });
  return {
    question: `Run this command in “${path.basename(project.files.root)}”?`,
    button: 'Launch',
    send,
  };
}

function formatWarning({ title, text, points }: HandoffWarning): string {
  return [`${title}. ${text}`, ...points.map((point) => `• ${point}`)].join('\n');
}

/** For a target that cannot be reached: the user may copy the prompt instead. */
function copyInstead({ cause, remedy }: Problem, prepared: PreparedHandoff): Delivery {
  const detail = [remedy, ...prepared.warnings.map(formatWarning)].join('\n\n');
  return {
    isManual: true,
    confirm: async () =>
      (await vscode.window.showWarningMessage(cause, { modal: true, detail }, COPY)) !== undefined,
    send: async () => vscode.env.clipboard.writeText(prepared.prompt),
  };
}

/** A warning is always asked about, even when the rest is not. */
async function confirmRoute(
  { question, button }: Route,
  { warnings, display, target }: PreparedHandoff,
  isAutomatic: boolean,
): Promise<boolean> {
  if (warnings.length === 0 && (isAutomatic || target === 'clipboard')) return true;
  const { showWarningMessage, showInformationMessage } = vscode.window;
  const ask = warnings.length > 0 ? showWarningMessage : showInformationMessage;
  const detail = [...warnings.map(formatWarning), display].join('\n\n');
  return (await ask(question, { modal: true, detail }, button)) !== undefined;
}

export async function editorDelivery(
  project: Project,
  prepared: PreparedHandoff,
  isAutomatic: boolean,
): Promise<Delivery> {
  const route = await findRoute(project, prepared);
  if ('cause' in route) return copyInstead(route, prepared);
  return {
    isManual: false,
    confirm: () => confirmRoute(route, prepared, isAutomatic),
    async send() {
      await route.send();
    },
  };
}
