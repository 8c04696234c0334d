import * as vscode from 'vscode';
import { plural } from '../../common/text-helpers';
import type { Interview } from '../../interview/interview-state';
import {
  clearPresence,
  listAwaitedInterviews,
  markPresent,
  PRESENCE_INTERVAL_MS,
} from '../../workflows/agents/presence';
import { Project } from '../../workflows/project';
import { ActiveSession } from '../active-session';
import { VIEW_IDS } from '../contribution-ids';
import { isPanelTab } from '../document-opener';
import { executeCommand } from '../execute-command';
import { InterviewPanel } from '../interview-panel';
import { escapeLinks, OutputLog } from '../output-log';
import { ProjectRegistry } from '../project-registry';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  log: OutputLog;
}

/** Shows what agents ask through the MCP server, and lets their servers know that an editor is open. */
export class AgentInbox implements vscode.Disposable {
  /** Each is offered once. The Interviews view lists it until it is answered. */
  private readonly offered = new Set<string>();
  private readonly attended = new Map<string, Project>();
  private readonly timer = setInterval(() => {
    if (this.attended.size > 0 || this.services.activeSession.conductor?.interview.caller)
      this.check();
  }, PRESENCE_INTERVAL_MS);
  private isChecking = false;

  constructor(private readonly services: Services) {}

  check(): void {
    if (this.isChecking || !vscode.workspace.isTrusted) return;
    this.isChecking = true;
    this.update()
      .catch((error: unknown) => {
        this.services.log.error(error);
      })
      .finally(() => {
        this.isChecking = false;
      });
  }

  dispose(): void {
    clearInterval(this.timer);
  }

  private async update(): Promise<void> {
    const { projects, activeSession } = this.services;
    const left = new Map(this.attended);
    for (const project of projects.all().filter(({ folder }) => folder !== null)) {
      for (const interview of await listAwaitedInterviews(project)) {
        if (interview.caller?.run !== null) continue;
        left.delete(interview.id);
        this.attended.set(interview.id, project);
        await markPresent(project, interview.id, 'user');
        if (!this.offered.has(interview.id)) await this.offer(interview);
      }
    }
    for (const [id, project] of left) {
      this.attended.delete(id);
      await clearPresence(project, id, 'user');
    }
    const { conductor } = activeSession;
    if (!conductor?.interview.caller) return;
    // A file watcher may report late, or never.
    await conductor.refresh();
    conductor.setAgentPresent(this.attended.has(conductor.id));
  }

  /** The user may be typing in the panel or in a file, so the focus never moves. */
  private async offer({ id, caller, items, title }: Interview): Promise<void> {
    const { activeSession, panel } = this.services;
    this.offered.add(id);
    if (activeSession.conductor?.id === id && panel.isOpen) return;
    const at = activeSession.session?.view().screen.at;
    const isFree =
      !activeSession.running() && (!panel.isOpen || at === 'done' || at === 'finished');
    if (
      isFree &&
      !vscode.window.tabGroups.all.some(({ tabs }) => !panel.isOpen && tabs.some(isPanelTab))
    ) {
      await activeSession.open(id);
      panel.showQuietly();
      if (caller?.role === 'leads')
        await vscode.commands.executeCommand(`${VIEW_IDS.clarity}.focus`, { preserveFocus: true });
      return;
    }
    const what =
      caller?.role === 'asks'
        ? `has ${plural(items.length, 'question')} for you`
        : `wants to interview you about “${title}”`;
    void vscode.window
      .showInformationMessage(escapeLinks(`${caller?.name ?? ''} ${what}.`), 'Answer')
      .then(async (choice) => {
        if (choice) await executeCommand('resume', id);
      });
  }
}
