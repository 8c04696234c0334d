import type { WebviewMessage } from '../../protocol';
import { planPaths } from '../../workflows/plans/approved';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import { exportSpec } from '../specs/export';
import { readSaved } from '../specs/spec-files';
import type { Handoffs } from './handoffs';

interface Parts {
  desk: Desk;
  documents: Documents;
  handoffs: Handoffs;
}

type AboutSpec = Extract<
  WebviewMessage,
  { type: 'open-spec' | 'open-plan' | 'proceed' | 'export' }
>;

/** The messages about the spec on the desk, whether an interview or a procedure holds it. */
export async function handleSpecMessage(parts: Parts, message: AboutSpec): Promise<void> {
  const { desk, documents, handoffs } = parts;
  const file = desk.spec();
  if (!file) return;
  if (message.type === 'open-spec') return documents.read('spec', file.project, file.path);
  if (message.type === 'open-plan') {
    return documents.read('plan', file.project, planPaths(file.path)[message.which]);
  }
  if (message.type === 'export') {
    const spec = await readSaved(file);
    return spec && exportSpec(documents, spec);
  }
  await desk.whilePending(message.way, async () => {
    const spec = await readSaved(file);
    if (spec) await handoffs.proceed(spec, message.way);
  });
}
