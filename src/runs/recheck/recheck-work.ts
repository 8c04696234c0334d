import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { runGit } from '../../workspace/git-commands';
import type { Workspace } from '../../workspace/workspace-reader';
import { withTemporaryFolder } from '../baseline/temporary-folder';
import type { CommandResult } from '../evaluation-result';
import { runVerifyCommands, type CommandRun } from '../verify-commands';
import type { Restore } from './plan-restores';
import { replacePath, ScratchCopy } from './scratch-copy';

export type RecheckResult =
  | { outcome: 'passed' }
  /** The work passes only with the changes that `restores` undid. */
  | { outcome: 'failed'; check: CommandResult; restores: Restore[] }
  | { outcome: 'impossible'; reason: string };

/** A package of a larger repository needs the packages and the configuration above it. */
async function folderToCopy(workspace: Workspace, real: string): Promise<string> {
  const isInRepository = (await workspace.gitListing()) !== undefined;
  const args = ['rev-parse', '--show-cdup'];
  const [up = ''] = (isInRepository && (await runGit(workspace.programs, args, '\n'))) || [];
  return path.resolve(real, up);
}

/** The first command that does not pass on a fresh copy with these restores. */
async function findFailure(
  workspace: Workspace,
  restores: Restore[],
  run: CommandRun,
): Promise<CommandResult | undefined> {
  const real = await realpath(workspace.root);
  const top = await folderToCopy(workspace, real);
  const aliases = top === real && real !== workspace.root ? [workspace.root] : [];
  return withTemporaryFolder(async (temporary) => {
    const root = path.join(temporary, path.basename(top));
    const copy = new ScratchCopy([top, ...aliases], root, run.signal);
    const cwd = path.join(root, path.relative(top, real));
    await copy.make();
    // Removals go first, because a removed link may stand where a restored folder belongs.
    const rank = ({ to }: Restore): number => Number(to.kind !== 'absent');
    for (const restore of restores.toSorted((a, b) => rank(a) - rank(b)))
      await copy.restore(cwd, restore);
    const relocate = (text: string): string => copy.relocate(text);
    const variables = Object.entries(process.env).map(([name, value = '']) => [
      name,
      relocate(value),
    ]);
    const checks = await runVerifyCommands(cwd, {
      ...run,
      commands: run.commands.map(relocate),
      env: Object.fromEntries(variables) as NodeJS.ProcessEnv,
      mask: (text) => run.mask(replacePath(text, root, top)),
      onProgress: () => undefined,
    });
    return checks.find(({ state }) => state !== 'passed');
  });
}

async function recheck(
  workspace: Workspace,
  restores: Restore[],
  run: CommandRun,
): Promise<RecheckResult> {
  const check = restores.length > 0 ? await findFailure(workspace, restores, run) : undefined;
  if (!check) return { outcome: 'passed' };
  const unexcused = restores.filter(
    ({ excuse }) => !excuse?.test(`${check.command}\n${check.output}`),
  );
  if (unexcused.length < restores.length) return recheck(workspace, unexcused, run);
  const control = await findFailure(workspace, [], run);
  if (!control) return { outcome: 'failed', check, restores };
  return { outcome: 'impossible', reason: `\`${control.command}\` fails on a copy of the folder` };
}

/** Runs the commands again, on a scratch copy that has the original checks. */
export async function recheckWork(
  workspace: Workspace,
  restores: Restore[],
  run: CommandRun,
): Promise<RecheckResult> {
  if (restores.length > 0) run.onProgress('Running the commands again, with the original checks');
  try {
    return await recheck(workspace, restores, run);
  } catch (error) {
    run.signal.throwIfAborted();
    const why = error instanceof Error ? run.mask(error.message) : 'an unknown fault';
    return { outcome: 'impossible', reason: `no scratch copy could be made (${why})` };
  }
}
