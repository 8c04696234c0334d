import * as vscode from 'vscode';
import { workingDirectory, type LaunchCommand } from '../../agents/launch-command';
import { OWN_VARIABLES } from '../../agents/process-tree';
import { ProblemError } from '../../common/problem-error';
import { checkAgentStarted, ENDED_AT_ONCE } from '../../workflows/handoffs/launch-handoff';

interface AgentTerminal {
  /** It may hand the work on and end. An interactive agent that ends at once has failed. */
  mayBeLauncher: boolean;
  name: string;
  launch: LaunchCommand;
  folder: string;
  env: Record<string, string>;
}

/** Starts an agent in a terminal of its own. Throws if it fails at once. */
export async function startAgentTerminal({
  mayBeLauncher,
  name,
  launch,
  folder,
  env,
}: AgentTerminal): Promise<void> {
  const terminal = vscode.window.createTerminal({
    name,
    shellPath: launch.file,
    shellArgs: launch.isVerbatim ? launch.args.join(' ') : launch.args,
    cwd: workingDirectory(folder),
    env: { ...Object.fromEntries(OWN_VARIABLES.map((variable) => [variable, null])), ...env },
    iconPath: new vscode.ThemeIcon('rocket'),
    // A restored terminal would start the agent again.
    isTransient: true,
    // The Python extension types its activation command into every terminal that starts visible.
    hideFromUser: true,
  });
  const exit = new Promise<number | null>((resolve) => {
    const listener = vscode.window.onDidCloseTerminal((closed) => {
      if (closed !== terminal) return;
      listener.dispose();
      resolve(closed.exitStatus?.code ?? null);
    });
  });
  terminal.show();
  // The editor closes the terminal, and its output with it.
  const remedy = `Run ${launch.file} in a terminal to see why, then hand off again.`;
  if (!(await checkAgentStarted(exit, remedy)) && !mayBeLauncher)
    throw new ProblemError('agent-failed', ENDED_AT_ONCE, remedy);
}
