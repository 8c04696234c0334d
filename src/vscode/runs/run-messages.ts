import type { WebviewMessage } from '../../protocol';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import { projectFileUri } from '../project-registry';
import { executeCommand } from '../execute-command';

type AboutRun = Extract<WebviewMessage, { type: 'open-result' | 'follow-run' }>;

export async function handleRunMessage(
  activeSession: ActiveSession,
  documents: DocumentOpener,
  message: AboutRun,
): Promise<void> {
  const project = activeSession.procedure?.project;
  const detail = activeSession.procedure?.view().detail;
  if (!project || detail?.kind !== 'run') return;
  const generations = detail.generations.map(({ path }) => path);
  if (message.type === 'follow-run') {
    const spec = generations.at(-1) ?? detail.subject;
    await executeCommand(message.with, spec && projectFileUri(project, spec));
    return;
  }
  const shown = [detail.report, ...generations, ...(detail.evaluation?.changedFiles ?? [])];
  if (shown.includes(message.path)) await documents.show(project, message.path);
}
