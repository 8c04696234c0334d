import path from 'node:path';
import { listSome } from '../../common/text-helpers';
import { ProblemError } from '../../common/problem-error';
import type { Model } from '../../models/model-port';
import type { EvaluationInput } from '../../runs/evaluate-work';
import type { Reframing } from '../../runs/run-progress';
import { verifyCommands } from '../../specs/seed-fields';
import { shortHash } from '../../storage/slugify';
import { filesChangedSince, resolveCommit } from '../../workspace/file-changes';
import { listWorkspaceFiles } from '../../workspace/list-files';
import { readManifests } from '../../workspace/manifests/manifest-facts';
import { loadSpec } from '../load-spec';
import type { LoadedSpec } from '../load-spec';
import { readsForRun } from '../plans/kept-reads';
import type { Project } from '../project';
import { openRunMasker } from './run-masking';

const MINUTE_MS = 60_000;

export const DEFAULT_MAX_ITERATIONS = 10;

export const DEFAULT_DEADLINES = {
  checkMs: 10 * MINUTE_MS,
  turnMs: 60 * MINUTE_MS,
  /** How long an agent may show no activity. */
  idleMs: 10 * MINUTE_MS,
};

/** What the user has approved. A front end takes these from the user, and never from a file. */
export interface CheckConfig {
  commands: string[];
  deadlines?: Partial<typeof DEFAULT_DEADLINES>;
}

export interface RunConfig extends CheckConfig {
  agent: string[];
  maxIterations?: number;
  /** A view that the user asked for, to go into the agent's next prompt. */
  reframing?: Reframing;
}

/** The workspace's own build, lint, type-check and test commands, and any that a seed names, for the user to approve. */
export async function proposeCommands(project: Project, specFile?: string): Promise<string[]> {
  const workspace = project.openWorkspace();
  const { facts } = await readManifests(workspace, (await listWorkspaceFiles(workspace)).files);
  const of = (topic: string): string[] =>
    facts.filter((fact) => fact.topic === topic).map(({ value }) => value);
  const named =
    specFile === undefined ? [] : verifyCommands((await loadSpec(project, specFile)).spec);
  return [...new Set([...of('command'), ...of('test-command'), ...named])];
}

/** What the user should know before an agent writes in this folder. */
export async function runWarnings(project: Project): Promise<string[]> {
  const workspace = project.openWorkspace();
  const head = await resolveCommit(workspace);
  if (head === null)
    return ['This folder has no git history, so what the agent changes cannot be undone.'];
  const changed = await filesChangedSince(workspace, head);
  if (changed.length === 0) return [];
  return [`The agent's work will mix with uncommitted changes: ${listSome(changed)}.`];
}

export function checkMayRun(project: Project): void {
  if (!project.openWorkspace().isRestricted) return;
  throw new ProblemError(
    'restricted-mode',
    'Nothing is run in Restricted Mode.',
    'Trust this workspace first.',
  );
}

/** The same for the editor and the terminal, so that either can resume the other's run. */
export function baselineStore({ home, files }: Project): string {
  return path.join(home, '.local', 'state', 'deep-interview', 'baselines', shortHash(files.root));
}

export function createEvaluationInput(
  project: Project,
  source: LoadedSpec,
  config: CheckConfig,
  model: Model | null,
): Omit<EvaluationInput, 'baseline'> {
  checkMayRun(project);
  const commands = config.commands.filter((command) => command.trim() !== '');
  if (commands.length === 0 && !model) {
    throw new ProblemError(
      'nothing-to-verify',
      'With no command and no model, nothing could tell whether the work is done.',
      'Give a command to verify it with, or choose a model.',
    );
  }
  const checkDeadlineMs = config.deadlines?.checkMs ?? DEFAULT_DEADLINES.checkMs;
  return {
    ...{ spec: source.spec, commands, model, checkDeadlineMs, store: baselineStore(project) },
    openWorkspace: () => project.openWorkspace(),
    openMasker: () => openRunMasker(project, commands),
    openReading: async () => ({
      maxSteps: (await project.settings()).settings['reading.maxSteps'],
      kept: await readsForRun(project, source),
    }),
  };
}
