import { createHash } from 'node:crypto';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { withFileErrors } from '../../storage/file-errors';
import { diffFileStamps, exportCommit, readFileStamps } from '../../workspace/file-changes';
import { IgnoreRules } from '../../workspace/ignore-rules';
import { listWorkspaceFiles } from '../../workspace/list-files';
import { isSecretFile } from '../../workspace/secrets/secret-files';
import type { Workspace } from '../../workspace/workspace-reader';
import { isRunnerConfig, isTestPath } from '../recheck/check-names';
import { stampInstalledFiles } from './installed-packages';
import {
  copyEntry,
  foldersOf,
  forEachInBatches,
  readFingerprints,
  readRawText,
  scanFolder,
  type Fingerprints,
} from './scan-folder';
import { removeFolder } from './temporary-folder';

const MAX_KEPT_BYTES = 50 * 1024 * 1024;

/** What changes are measured from. */
export const baselineSchema = z.union([
  /** The digest of a copy of the folder, which is kept outside it. */
  z.object({ snapshot: z.string() }),
  z.object({ commit: z.string().regex(/^[0-9a-f]{40,64}$/) }),
  /** Release 0.1.0 kept only sizes and times where there was no git. */
  z.object({ stamps: z.record(z.string(), z.string()) }),
]);
export type Baseline = z.infer<typeof baselineSchema>;

/** A folder at one time. */
export interface FolderState {
  /** Where its files can be read. */
  root: string;
  files: Fingerprints;
  /** The files that may be shown or sent: neither ignored, excluded nor secret. */
  shown: Set<string>;
  /** Null where it is not known what was installed. */
  installed: Fingerprints | null;
}

export interface BaselinePlace {
  workspace: Workspace;
  /** Outside the workspace, so that neither `git clean` nor a test runner finds the copy. */
  store: string;
}

const pairs = z.array(z.tuple([z.string(), z.string()]));
const manifestSchema = z.object({ files: pairs, shown: z.array(z.string()), installed: pairs });

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Ignored files are included. An ignored folder is left out, unless it holds tests or once counted. */
export async function readFolderState(
  { workspace, store }: BaselinePlace,
  signal: AbortSignal,
  earlier?: FolderState,
): Promise<FolderState> {
  const { root } = workspace;
  const shown = new Set((await listWorkspaceFiles(workspace, signal)).files);
  const known = foldersOf(earlier?.files.keys() ?? []);
  const listed = foldersOf(shown);
  const rules = new IgnoreRules(async (file) => (await readRawText(root, file)) ?? '', []);
  const scan = await scanFolder(root, signal, async (folder) => {
    if (path.join(root, folder) === store) return false;
    if (known.has(folder)) return true;
    const counts = listed.has(folder) || isTestPath(`${folder}/`);
    return counts || !(await rules.ignores(`${folder}/`)) ? undefined : false;
  });
  const installed =
    earlier?.installed === null ? null : await stampInstalledFiles(root, scan.installed, signal);
  return { root, shown, installed, files: await readFingerprints(root, scan.files, signal) };
}

async function keepCopy(root: string, file: string, copy: string): Promise<void> {
  if (isSecretFile(file) && !isRunnerConfig(file) && !isTestPath(file)) return;
  const { size } = await fs.lstat(path.join(root, file));
  if (size <= MAX_KEPT_BYTES) await copyEntry(path.join(root, file), path.join(copy, file));
}

/** Keeps the folder as it stands, in place of any earlier copy. Git is only asked what it ignores. */
export function takeBaseline(place: BaselinePlace, signal: AbortSignal): Promise<Baseline> {
  return withFileErrors(`keep a copy of the folder in ${place.store}`, async () => {
    const { root, files, shown, installed } = await readFolderState(place, signal);
    await removeFolder(place.store);
    await fs.mkdir(place.store, { recursive: true, mode: 0o700 });
    // A file that has no copy is reported if its original is ever needed.
    await forEachInBatches([...files.keys()], signal, (file) =>
      keepCopy(root, file, path.join(place.store, 'files')).catch(() => undefined),
    );
    const lists = { files: [...files], shown: [...shown], installed: [...(installed ?? [])] };
    const manifest = JSON.stringify(lists);
    await fs.writeFile(path.join(place.store, 'manifest.json'), manifest);
    return { snapshot: digestOf(manifest) };
  });
}

async function openSnapshot(store: string, digest: string): Promise<FolderState | undefined> {
  const text = await fs.readFile(path.join(store, 'manifest.json'), 'utf8').catch(() => '');
  if (digestOf(text) !== digest) return undefined;
  const { files, shown, installed } = manifestSchema.parse(JSON.parse(text));
  return {
    root: path.join(store, 'files'),
    files: new Map(files),
    shown: new Set(shown),
    installed: new Map(installed),
  };
}

/** Undefined when the originals cannot be had. `spare` is an empty folder to put a commit in. */
export async function openBaseline(
  baseline: Baseline,
  { workspace, store }: BaselinePlace,
  spare: string,
  signal: AbortSignal,
): Promise<FolderState | undefined> {
  if ('snapshot' in baseline) return openSnapshot(store, baseline.snapshot);
  if ('stamps' in baseline) {
    const paths = Object.keys(baseline.stamps);
    const files = await readFingerprints(workspace.root, paths, signal);
    for (const file of diffFileStamps(baseline.stamps, await readFileStamps(workspace, signal)))
      if (files.has(file)) files.set(file, 'unknown');
    return { root: spare, files, shown: new Set(paths), installed: null };
  }
  const root = await exportCommit(workspace, baseline.commit, spare, signal);
  if (root === undefined) return undefined;
  const { files } = await scanFolder(root, signal, () => true);
  const shown = new Set(files.filter((file) => !workspace.refusalByName(file)));
  return { root, shown, installed: null, files: await readFingerprints(root, files, signal) };
}
