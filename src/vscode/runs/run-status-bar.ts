import * as vscode from 'vscode';
import type { ActiveSession } from '../active-session';
import type { OutputLog } from '../output-log';
import { commandId } from '../contribution-ids';
import type { InterviewPanel } from '../interview-panel';

/** Keeps a run in sight while its panel is hidden or closed. */
export function showRunStatus(
  activeSession: ActiveSession,
  panel: InterviewPanel,
  log: OutputLog,
): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('run', vscode.StatusBarAlignment.Left);
  item.name = 'Deep Interview Run';
  item.command = commandId('resumeRun');

  function draw(): void {
    const view = activeSession.running()?.view();
    if (!view) {
      item.hide();
      return;
    }
    const isAsking = view.screen.at !== 'waiting';
    item.text = isAsking ? '$(bell-dot) The run needs you' : '$(sync~spin) Running';
    item.tooltip = view.detail.title;
    item.backgroundColor = isAsking
      ? new vscode.ThemeColor('statusBarItem.warningBackground')
      : undefined;
    item.show();
  }

  async function askWhetherToStop(): Promise<void> {
    const running = activeSession.running();
    if (!running) return;
    const text = 'The run goes on, though its panel is closed.';
    const answer = await vscode.window.showWarningMessage(text, 'Show', 'Stop');
    if (answer === 'Show') panel.reveal();
    if (answer === 'Stop') running.cancel();
  }

  return vscode.Disposable.from(
    item,
    activeSession.onDidChange(draw),
    panel.onDidClose(() => log.guard(askWhetherToStop)),
  );
}
