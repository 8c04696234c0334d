import type { WebviewMessage } from '../../protocol';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import { uriIn } from '../projects';
import { runCommand } from '../run-command';

type AboutRun = Extract<WebviewMessage, { type: 'open-result' | 'follow-run' }>;

export async function handleRunMessage(
  desk: Desk,
  documents: Documents,
  message: AboutRun,
): Promise<void> {
  const project = desk.procedure?.project;
  const detail = desk.procedure?.view().detail;
  if (!project || detail?.kind !== 'run') return;
  const generations = detail.generations.map(({ path }) => path);
  if (message.type === 'follow-run') {
    const spec = generations.at(-1) ?? detail.subject;
    await runCommand(message.with, spec && uriIn(project, spec));
    return;
  }
  const shown = [detail.report, ...generations, ...(detail.evaluation?.changedFiles ?? [])];
  if (shown.includes(message.path)) await documents.show(project, message.path);
}
