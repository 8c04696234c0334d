import { listSome } from '../common/text-helpers';
import { readFolderState, type BaselinePlace, type FolderState } from './baseline/baseline-store';
import { compareFolders, diffLines, type FolderChanges } from './baseline/folder-changes';
import type { CommandResult, Evaluation } from './evaluation-result';
import { planRestores, type RestorePlan } from './recheck/plan-restores';
import { recheckWork } from './recheck/recheck-work';
import { withEscapesDisarmed } from './recheck/runner-escapes';
import type { CommandRun } from './verify-commands';

const MAX_DIFFED_FILES = 20;
const MAX_DIFF_LINES = 80;
const MAX_LINE_LENGTH = 300;

export type CheckFindings = Pick<Evaluation, 'flags' | 'recheck'>;

/** How the folder differs from the baseline, and what of that checks the work. */
export interface WorkSurvey {
  changes: FolderChanges;
  plan: RestorePlan;
}

export async function surveyWork(
  place: BaselinePlace,
  before: FolderState,
  commands: string[],
  signal: AbortSignal,
): Promise<WorkSurvey> {
  const changes = await compareFolders(before, await readFolderState(place, signal, before));
  return { changes, plan: await planRestores(changes, commands, signal) };
}

async function diffOf(changes: FolderChanges, files: string[], run: CommandRun): Promise<string> {
  const lines: string[] = [];
  for (const file of files.slice(0, MAX_DIFFED_FILES)) {
    const diff = (await diffLines(changes, file, run.mask)) ?? ['@@ its content is not shown @@'];
    const rest = diff.length - MAX_DIFF_LINES;
    lines.push(`--- ${file}`, `+++ ${file}`, ...diff.slice(0, MAX_DIFF_LINES));
    if (rest > 0) lines.push(`@@ ${rest} more lines @@`);
  }
  return lines.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n');
}

/**
 * For work whose commands have passed: flags it unless they also pass with the original checks.
 * `earlier` is from before they ran. Both times count, because a command can change a test, and a
 * changed script can put itself back.
 */
export async function flagChangedChecks(
  place: BaselinePlace,
  earlier: WorkSurvey,
  run: CommandRun,
  passed: CommandResult[],
): Promise<CheckFindings> {
  const { workspace } = place;
  const { before } = earlier.changes;
  const { changes, plan } = await surveyWork(
    place,
    { ...before, installed: null },
    run.commands,
    run.signal,
  );
  const planned = new Set(earlier.plan.restores.map(({ path }) => path));
  const originals = [
    ...earlier.plan.restores,
    ...plan.restores.filter(({ path }) => before.shown.has(path) && !planned.has(path)),
  ];
  const { lost, checks, isNewProject } = earlier.plan;
  const printed = passed.map(({ output }) => output).join('\n');
  const restores = isNewProject
    ? originals
    : await withEscapesDisarmed(originals, earlier.changes, checks, printed);
  const flags =
    lost.length > 0
      ? [
          `What checks the work was changed, and there is no original to try it with: ${listSome(lost)}.`,
        ]
      : [];
  const result = await recheckWork(workspace, restores, run);
  if (result.outcome === 'passed') return { flags, recheck: null };
  const undone = result.outcome === 'failed' ? result.restores : restores;
  const files = undone.filter(({ to }) => to.kind !== 'link').map(({ path }) => path);
  const flag =
    result.outcome === 'failed'
      ? `The pass depends on a change to what checks the work: \`${result.check.command}\` fails without the changes to ${listSome(files)}.`
      : `What checks the work was changed (${listSome(files)}), and it could not be tried with the originals: ${result.reason}.`;
  const output = result.outcome === 'failed' ? result.check.output : '';
  return { flags: [...flags, flag], recheck: { diff: await diffOf(changes, files, run), output } };
}
