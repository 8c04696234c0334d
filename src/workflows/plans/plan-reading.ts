import type { Excerpt } from '../../interview/workspace-context';
import type { Model } from '../../models/model-port';
import { findCitedCode } from '../../plans/cited-code';
import type { PlanReading } from '../../plans/plan-state';
import type { PlanSource } from '../../plans/render-plan';
import { CodeReader } from '../../reading/code-reader';
import type { Workspace } from '../../workspace/workspace-reader';
import type { Project } from '../project';
import { interviewReads } from './kept-reads';

interface ReaderStart {
  workspace: Workspace;
  model: Model;
  saved: PlanReading;
  guesses: Excerpt[];
  signal: AbortSignal;
}

export interface PlanReader {
  reader: CodeReader;
  /** For the checkpoint. */
  snapshot: () => PlanReading;
}

/** Goes on from the checkpoint's reads. With none, it starts from all that points at the code. */
export async function openPlanReader(
  project: Project,
  source: PlanSource,
  { workspace, model: { contextTokens }, saved, guesses, signal }: ReaderStart,
): Promise<PlanReader> {
  const { settings } = await project.settings();
  const maxSteps = Math.max(settings['reading.maxSteps'] - saved.stepsTaken, 0);
  const kept = saved.reads;
  const reader = await CodeReader.open({ workspace, contextTokens, maxSteps, kept, signal });
  if (kept.length === 0) {
    // The least certain comes first, because the oldest reads are the first to make way.
    await reader.addGuesses(guesses);
    await reader.add(await interviewReads(project, source));
    await reader.add(await findCitedCode(source.spec, workspace));
  }
  const stepsAtStart = reader.stepsLeft;
  const snapshot = (): PlanReading => ({
    reads: reader.kept(),
    stepsTaken: saved.stepsTaken + stepsAtStart - reader.stepsLeft,
    leftOut: [...new Set([...saved.leftOut, ...reader.leftOut()])],
  });
  return { reader, snapshot };
}
