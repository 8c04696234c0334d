import type { WebviewMessage } from '../../protocol';
import { planPaths } from '../../workflows/plans/approved-plan';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import { exportSpec } from '../specs/export-command';
import { saveAndLoadSpec } from '../specs/spec-files';
import type { HandoffController } from './handoff-controller';

interface Services {
  activeSession: ActiveSession;
  documents: DocumentOpener;
  handoffs: HandoffController;
}

type AboutSpec = Extract<
  WebviewMessage,
  { type: 'open-spec' | 'open-plan' | 'proceed' | 'export' }
>;

/** Handles the messages about the active session's spec. */
export async function handleSpecMessage(services: Services, message: AboutSpec): Promise<void> {
  const { activeSession, documents, handoffs } = services;
  const file = activeSession.spec();
  if (!file) return;
  if (message.type === 'open-spec') return documents.read('spec', file.project, file.path);
  if (message.type === 'open-plan') {
    return documents.read('plan', file.project, planPaths(file.path)[message.which]);
  }
  if (message.type === 'export') {
    const spec = await saveAndLoadSpec(file);
    return spec && exportSpec(documents, spec);
  }
  if (message.way === 'refine') return handoffs.proceed(file, message.way);
  await activeSession.whilePending(message.way, async () => {
    const spec = await saveAndLoadSpec(file);
    if (spec) await handoffs.proceed(spec, message.way);
  });
}
