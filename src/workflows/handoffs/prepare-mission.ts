import { findOmcPlugin, type MachineInfo } from '../../handoff/detect-targets';
import {
  DEFAULT_MAX_RUNTIME,
  missionFiles,
  buildMissionLaunch,
} from '../../handoff/research-mission';
import { editedMissionWarning, evaluatorWarning } from '../../handoff/handoff-warnings';
import { MAX_BYTES } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { parseSpecPath } from '../../common/omc-paths';
import { getMission, type Mission } from '../../interview/styles/autoresearch-items';
import { researchSchema } from '../../interview/styles/research-state';
import { catchProblem } from '../../storage/file-errors';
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

/** A clone has no interview, so there the mission comes from the spec's own lines. */
async function findMission(
  project: Project,
  { path, spec }: LoadedSpec,
): Promise<Mission | undefined> {
  const saved =
    spec.interviewId === null
      ? undefined
      : await catchProblem(project.store.load(spec.interviewId));
  if (saved && !(saved instanceof ProblemError)) return getMission(saved.interview);
  if (saved && saved.code !== 'interview-not-found') throw saved;
  const slug = parseSpecPath(path)?.replace(/^autoresearch-/, '');
  const research = researchSchema.safeParse({ ...spec.research, slug }).data;
  const stated = spec.decisions.map(({ text }) => /\bMission: (.+)/.exec(text)?.[1]).find(Boolean);
  return (
    research && spec.research && { ...spec.research, ...research, mission: stated ?? spec.goal }
  );
}

/** A research spec is handed off as a mission. */
export async function prepareMission(
  project: Project,
  loaded: LoadedSpec,
  { target, custom, mode = 'autoresearch', maxRuntime = DEFAULT_MAX_RUNTIME }: HandoffRequest,
  machine: MachineInfo,
): Promise<Omit<PreparedHandoff, 'subject' | 'interviewId' | 'target' | 'display'>> {
  const { path } = loaded;
  if (mode !== 'autoresearch') {
    throw new ProblemError(
      'not-available',
      `${path} is a research spec.`,
      'Hand it off in the autoresearch mode.',
    );
  }
  const mission = await findMission(project, loaded);
  if (!mission) {
    throw new ProblemError(
      'interview-not-found',
      `Neither ${path} nor an interview here holds both its mission and its evaluator.`,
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
