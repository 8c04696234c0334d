import {
  readHandoffRecord,
  writeHandoffRecord,
  type HandoffRecord,
} from '../../storage/handoff-records';
import { removeOmcMirror } from '../../storage/omc-state';
import type { Project } from '../project';
import type { PreparedHandoff } from './handoff-types';

export async function recordHandoff(
  project: Project,
  prepared: PreparedHandoff,
): Promise<HandoffRecord> {
  const { subject, target, mode, interviewId } = prepared;
  const at = new Date().toISOString();
  const handoff: HandoffRecord = { status: 'handed-off', subject, target, mode, at };
  if (interviewId !== null) await removeOmcMirror(project.files, interviewId);
  await writeHandoffRecord(project.files, handoff);
  return handoff;
}

/** `specPath` is relative with forward slashes, as `loadSpec` gives it. */
export function lastHandoff(
  project: Project,
  specPath: string,
): Promise<HandoffRecord | undefined> {
  return readHandoffRecord(project.files, { spec: specPath });
}
