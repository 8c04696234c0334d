import { findOmc, type Machine } from '../../handoff/installed';
import { DEFAULT_MAX_RUNTIME, missionFiles, missionLaunch } from '../../handoff/mission';
import { differingMission, evaluatorWarning } from '../../handoff/readiness';
import { MAX_BYTES } from '../../interview/limits';
import { ProblemError } from '../../interview/problem';
import { missionOf } from '../../interview/styles/research';
import type { Project } from '../project';
import type { LoadedSpec } from '../specs';
import type { HandoffRequest, PreparedHandoff } from './prepared';

type Texts = Record<string, string>;

async function editedAmong({ files }: Project, texts: Texts): Promise<string[]> {
  const edited: string[] = [];
  for (const [file, text] of Object.entries(texts)) {
    if (((await files.read(file, MAX_BYTES.spec)) ?? text) !== text) edited.push(file);
  }
  return edited;
}

async function saveAbsent({ files }: Project, texts: Texts): Promise<void> {
  for (const [file, text] of Object.entries(texts)) await files.create(file, text);
}

/** A research spec is handed off as the mission that its interview holds. */
export async function missionWay(
  project: Project,
  { path, spec }: LoadedSpec,
  { target, custom, mode = 'autoresearch', maxRuntime = DEFAULT_MAX_RUNTIME }: HandoffRequest,
  machine: Machine,
): Promise<Omit<PreparedHandoff, 'subject' | 'interviewId' | 'target' | 'display'>> {
  if (mode !== 'autoresearch') {
    throw new ProblemError(
      'not-available',
      `${path} is a research spec.`,
      'Hand it off in the autoresearch mode.',
    );
  }
  const saved = spec.interviewId === null ? undefined : await project.store.load(spec.interviewId);
  const mission = saved && missionOf(saved.interview);
  if (!mission) {
    throw new ProblemError(
      'interview-not-found',
      `No interview here holds both a mission and an evaluator for ${path}.`,
      'Resume its interview and give both, or start an autoresearch interview.',
    );
  }
  const omc = await findOmc(machine);
  const launch = missionLaunch(mission, { target, custom, omc, root: machine.root, maxRuntime });
  const texts = missionFiles(mission, path);
  const edited = await editedAmong(project, texts);
  const warnings = [evaluatorWarning(mission)];
  if (edited.length > 0) warnings.push(differingMission(edited));
  return { ...launch, mode, warnings, saveFiles: () => saveAbsent(project, texts) };
}
