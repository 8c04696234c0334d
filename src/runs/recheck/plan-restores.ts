import { posix } from 'node:path';
import { isCodeFile } from '../../workspace/file-roles';
import type { FolderChanges } from '../baseline/folder-changes';
import { findEditedPackages } from '../baseline/installed-packages';
import {
  foldersOf,
  readFingerprint,
  readRawText,
  type Fingerprints,
} from '../baseline/scan-folder';
import { isRunnerConfig, isTestPath } from './check-names';
import { findMentions } from './file-mentions';
import { findChecks, type FoundChecks } from './find-checks';
import {
  isOnlyReformatted,
  originalCheckText,
  productTextWithOriginalChecks,
  type Renames,
} from './original-text';

const FORMAT_COMPLAINT = /prettier|format|fmt|lint|black|ruff|flake8|style/i;
const NEEDS_MORE_TESTS =
  /coverage.*(?:threshold|not met|not reached|less than)|fail.under|no tests? (?:ran|found|files|were)/i;

/** One difference between the folder and the scratch copy. */
export interface Restore {
  path: string;
  to:
    | { kind: 'absent' }
    /** `text` replaces the content of the file at `from`. */
    | { kind: 'file'; from: string; text?: string }
    | { kind: 'link'; target: string };
  /** If the second run fails with these words, the change was needed for a harmless reason. */
  excuse?: RegExp;
}

export interface RestorePlan {
  restores: Restore[];
  /** The baseline's files that check the work. */
  checks: Set<string>;
  /** Changed checks whose originals were not kept. */
  lost: string[];
  /** The baseline had no code, so there was no check to weaken. */
  isNewProject: boolean;
}

interface Planning extends FolderChanges {
  checks: FoundChecks;
  renames: Renames;
  /** New files that the product's changed code imports. */
  imported: Set<string>;
  /** New files and folders that a command names, and that would be missed. */
  called: string[];
}

const isInstalled = (file: string): boolean => /(?:^|\/)node_modules\//.test(file);

function findRenames({ before, paths, moves }: FolderChanges, checks: FoundChecks): Renames {
  const moved = [...moves].filter(([from]) => !checks.files.has(from) && isCodeFile(from));
  const added = paths.filter((file) => !before.files.has(file) && !isTestPath(file));
  return {
    movedWords: new Set(moved.flat().join(' ').match(/\w+/g)),
    addedStems: new Set(added.filter(isCodeFile).map((file) => posix.parse(file).name)),
  };
}

async function findImported({ now, paths }: FolderChanges): Promise<Set<string>> {
  const imported = new Set<string>();
  const isProduct = (file: string): boolean =>
    isCodeFile(file) && !isTestPath(file) && !isRunnerConfig(file) && !isInstalled(file);
  for (const file of paths.filter(isProduct)) {
    const text = (await readRawText(now.root, file)) ?? '';
    for (const each of findMentions(file, text, now.files)) imported.add(each);
  }
  return imported;
}

function findCalled({ before }: FolderChanges, { words }: FoundChecks): string[] {
  const folders = foldersOf(before.files.keys());
  const named = [...words].map((word) => word.replace(/::.*|\/[^/]*[*?].*|\/$/, ''));
  return named.filter((word) => !before.files.has(word) && !folders.has(word));
}

function isCalled({ called }: Planning, file: string): boolean {
  return called.some((word) => file === word || file.startsWith(`${word}/`));
}

/** `place` is where the check is now, and `file` where it was. */
async function restoreCheck(planning: Planning, file: string, place = file): Promise<Restore[]> {
  const { before, now, renames } = planning;
  const from = posix.join(before.root, file);
  const [original, current] = [
    await readRawText(before.root, file),
    await readRawText(now.root, place),
  ];
  if (original === undefined || current === undefined)
    return [{ path: place, to: { kind: 'file', from } }];
  // A check that moved names everything else from another folder.
  const movedWords = new Set([
    ...renames.movedWords,
    ...(place === file ? [] : wordsOfImports(original)),
  ]);
  const text = originalCheckText(file, original, current, { ...renames, movedWords });
  const kindOf = (files: Fingerprints, each: string): string | undefined =>
    files.get(each)?.split(':')[0];
  const hasSameMode = kindOf(before.files, file) === kindOf(now.files, place);
  if (hasSameMode && text === current) return [];
  const isHarmless = hasSameMode && isCodeFile(file) && isOnlyReformatted(file, text, current);
  const to = { kind: 'file', from, text: text === original ? undefined : text } as const;
  return [{ path: place, to, excuse: isHarmless ? FORMAT_COMPLAINT : undefined }];
}

function wordsOfImports(text: string): string[] {
  return (text.match(/(?<=["'])\.\.?\/[\w./-]+/g) ?? []).join(' ').match(/\w+/g) ?? [];
}

async function restoreProduct(planning: Planning, file: string): Promise<Restore[]> {
  const { before, now, moves } = planning;
  const current = isCodeFile(file) ? await readRawText(now.root, file) : undefined;
  if (current === undefined) return [];
  const origin = [...moves].find(([, to]) => to === file)?.[0] ?? file;
  const original = (await readRawText(before.root, origin)) ?? '';
  const text = productTextWithOriginalChecks(file, original, current);
  const from = posix.join(now.root, file);
  return text === current ? [] : [{ path: file, to: { kind: 'file', from, text } }];
}

async function restoreAdded(planning: Planning, file: string): Promise<Restore[]> {
  const { checks, moves, imported, before } = planning;
  const absent = { path: file, to: { kind: 'absent' } } as const;
  const origin = [...moves].find(([from, to]) => to === file && checks.files.has(from))?.[0];
  if (origin !== undefined)
    return isCalled(planning, file) ? restoreCheck(planning, origin, file) : [absent];
  // make takes a file that has a target's name for that target, already made.
  const isTarget = checks.words.has('make') && checks.words.has(file) && !/[./]/.test(file);
  if (isRunnerConfig(file) || isTarget) return [absent];
  if (!isTestPath(file) || imported.has(file)) return restoreProduct(planning, file);
  const hadTests = [...checks.files].some((each) => isTestPath(each) && before.shown.has(each));
  return hadTests && !isCalled(planning, file) ? [{ ...absent, excuse: NEEDS_MORE_TESTS }] : [];
}

/** A check that is put back in its old place looks for the product in its old place too. */
function linksForMoves({ moves, checks }: Planning): Restore[] {
  if (![...moves.keys()].some((from) => checks.files.has(from))) return [];
  return [...moves]
    .filter(([from]) => !checks.files.has(from))
    .map(([from, target]) => ({ path: from, to: { kind: 'link', target } }));
}

function onlyInstalled(files: Fingerprints): Fingerprints {
  return new Map([...files].filter(([file]) => isInstalled(file)));
}

/** What to change in a copy of the folder so that the work meets the checks that it started with. */
export async function planRestores(
  changes: FolderChanges,
  commands: string[],
  signal: AbortSignal,
): Promise<RestorePlan> {
  const { before, now, paths } = changes;
  const checks = await findChecks(before, commands, paths, signal);
  const isNewProject = ![...before.files.keys()].some(
    (file) => isCodeFile(file) || checks.files.has(file),
  );
  const plan: RestorePlan = { restores: [], checks: checks.files, lost: [], isNewProject };
  if (isNewProject) return plan;
  const planning: Planning = {
    ...{ ...changes, checks, renames: findRenames(changes, checks) },
    ...{ imported: await findImported(changes), called: findCalled(changes, checks) },
  };
  if (before.installed && now.installed)
    plan.lost = findEditedPackages(before.installed, now.installed);
  // Packages that were committed have originals, like any other file.
  const handEdits = new Set(
    findEditedPackages(onlyInstalled(before.files), onlyInstalled(now.files)),
  );
  for (const file of paths.filter((each) => !isInstalled(each) || handEdits.has(each))) {
    signal.throwIfAborted();
    if (!before.files.has(file)) {
      if (handEdits.has(file)) plan.restores.push({ path: file, to: { kind: 'absent' } });
      else plan.restores.push(...(await restoreAdded(planning, file)));
    } else if (!checks.files.has(file) && !handEdits.has(file)) {
      plan.restores.push(...(await restoreProduct(planning, file)));
    } else if ((await readFingerprint(before.root, file)) !== before.files.get(file)) {
      plan.lost.push(file);
    } else plan.restores.push(...(await restoreCheck(planning, file)));
  }
  plan.restores.push(...linksForMoves(planning));
  return plan;
}
