import { readdir, realpath } from 'node:fs/promises';
import { replacePath } from '../../runs/recheck/scratch-copy';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import type { Project } from '../project';

/**
 * Masks secrets, those of the verify commands included. Outside a file's content it also shortens
 * the folder's path to `.` and the home folder's to `~`.
 */
export async function openRunMasker(
  project: Project,
  commands: readonly string[] = [],
): Promise<SecretMasker> {
  const mask = await project.secretMasker(commands);
  const { root } = project.files;
  const shortenings = [
    [await realpath(root).catch(() => root), '.'],
    [root, '.'],
    [project.home, '~'],
  ] as const;
  return (text, path) => {
    if (path !== undefined) return mask(text, path);
    return shortenings.reduce(
      (each, [from, to]) =>
        from.length > 1 ? replacePath(each.replaceAll(`file://${from}`, from), from, to) : each,
      mask(text),
    );
  };
}

/** Cuts each path of this machine to its last name. A route such as `/orders/1` names no folder here. */
export async function withoutAbsolutePaths(text: string): Promise<string> {
  const topFolders = new Set(await readdir('/').catch(() => []));
  return text
    .replace(
      /(?<![\w.~/…-])(?:file:\/\/)?\/([\w.-]+)\/(?:[^\s/"'`:()]+\/)*/g,
      (whole, top: string) => (topFolders.has(top) ? '…/' : whole),
    )
    .replace(/\b[A-Za-z]:\\+(?:[^\\\n"'`:]+\\+)+/g, '…/');
}
