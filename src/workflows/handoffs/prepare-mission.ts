import { findOmcPlugin, type MachineInfo } from '../../handoff/detect-targets';
import {
  DEFAULT_MAX_RUNTIME,
  missionFiles,
  buildMissionLaunch,
} from '../../handoff/research-mission';
import { editedMissionWarning, evaluatorWarning } from '../../handoff/handoff-warnings';
import { MAX_BYTES } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { getMission } from '../../interview/styles/autoresearch-items';
import type { Project } from '../project';
import type { LoadedSpec } from '../load-spec';
import type { HandoffRequest, PreparedHandoff } from './handoff-types';

type Texts = Record<string, string>;

async function findEditedFiles({ files }: Project, texts: Texts): Promise<string[]> {
  const edited: string[] = [];
  for (const [file, text] of Object.entries(texts)) {
    if (((await files.read(file, MAX_BYTES.spec)) ?? text) !== text) edited.push(file);
  }
  return edited;
}

async function createMissingFiles({ files }: Project, texts: Texts): Promise<void> {
  for (const [file, text] of Object.entries(texts)) await files.create(file, text);
}

/** A research spec is handed off as the mission that its interview holds. */
export async function prepareMission(
  project: Project,
  { path, spec }: LoadedSpec,
  { target, custom, mode = 'autoresearch', maxRuntime = DEFAULT_MAX_RUNTIME }: HandoffRequest,
  machine: MachineInfo,
): Promise<Omit<PreparedHandoff, 'subject' | 'interviewId' | 'target' | 'display'>> {
  if (mode !== 'autoresearch') {
    throw new ProblemError(
      'not-available',
      `${path} is a research spec.`,
      'Hand it off in the autoresearch mode.',
    );
  }
  const saved = spec.interviewId === null ? undefined : await project.store.load(spec.interviewId);
  const mission = saved && getMission(saved.interview);
  if (!mission) {
    throw new ProblemError(
      'interview-not-found',
      `No interview here holds both a mission and an evaluator for ${path}.`,
      'Resume its interview and give both, or start an autoresearch interview.',
    );
  }
  const omc = await findOmcPlugin(machine);
  const launch = buildMissionLaunch(mission, {
    target,
    custom,
    omc,
    root: machine.root,
    maxRuntime,
  });
  const texts = missionFiles(mission, path);
  const edited = await findEditedFiles(project, texts);
  const warnings = [evaluatorWarning(mission)];
  if (edited.length > 0) warnings.push(editedMissionWarning(edited));
  return { ...launch, mode, warnings, saveFiles: () => createMissingFiles(project, texts) };
}
