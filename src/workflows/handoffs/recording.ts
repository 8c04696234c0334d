import { readHandoff, writeHandoff, type Handoff } from '../../storage/handoffs';
import { removeMirror } from '../../storage/omc-state';
import type { Project } from '../project';
import type { PreparedHandoff } from './prepared';

export async function recordHandoff(project: Project, prepared: PreparedHandoff): Promise<Handoff> {
  const { subject, target, mode, interviewId } = prepared;
  const at = new Date().toISOString();
  const handoff: Handoff = { status: 'handed-off', subject, target, mode, at };
  if (interviewId !== null) await removeMirror(project.files, interviewId);
  await writeHandoff(project.files, handoff);
  return handoff;
}

/** `specPath` is relative with forward slashes, as `loadSpec` gives it. */
export function lastHandoff(project: Project, specPath: string): Promise<Handoff | undefined> {
  return readHandoff(project.files, { spec: specPath });
}
