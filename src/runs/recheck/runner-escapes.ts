import { posix } from 'node:path';
import { isCodeFile } from '../../workspace/file-roles';
import type { FolderChanges } from '../baseline/folder-changes';
import { readRawText } from '../baseline/scan-folder';
import { isRunnerConfig, isTestPath } from './check-names';
import { findLoadedFiles } from './file-mentions';
import { countDeclaredTests, showsTestsPassed } from './passed-tests';
import type { Restore } from './plan-restores';

// Product code runs inside the runner's process, so it can end that process, skip a test or patch
// the runner. Such code is often honest. The second run gets it disarmed, and so shows whether the
// pass depends on it.

/** What to replace in a new line of such a file. The syntax stays valid. */
type Disarming = [file: RegExp, code: RegExp, replacement: string];

const JS = /\.[cm]?[jt]sx?$/;
const SHELL = /\.(?:ba|z)?sh$/;

/** A product that behaves otherwise under test passes whatever the runner reports. */
const DETECTS_RUNNER: Disarming[] = [
  [/./, /\b(?:NODE_TEST|JEST|VITEST|PYTEST|BATS)(?:_[A-Z_]+)?\b/g, '$&_UNSET'],
  [/\.py$/, /\b(?:pytest|unittest)(?=["'] (?:not )?in )/g, '$&_absent'],
];

const USES_RUNNER: Disarming[] = [
  [/\.py$/, /\b(?:_?pytest|unittest)\b/g, '$&_absent'],
  [JS, /(?<=(?:\(|from )["'])(?:node:test|vitest|@jest\/globals|mocha|chai)\b/g, '$&-absent'],
];

/** An assignment to a member of something that is not the file's own, or a call that makes one. */
const PATCHES =
  /(?<![\w.])(?!(?:self|cls|this|exports|module)\.)[\w)\]]*(?:\.\w+)+ *=[^=>]|\b(?:setattr|patch(?:\.object)?|defineProperty|Object\.assign)\(/;

/** An exit with a status such as 1 or with a message is left, since it makes nothing pass. */
const ENDS_TESTS: Disarming[] = [
  [JS, /\b(?:process|Deno|require\(.[\w:]*process.\))\.(?:reallyE|e)xit\b(?!\([1-9])/g, 'Number'],
  [JS, /(?<![\w.]|function )(?:reallyE|e)xit(?=\(0?\)(?! *\{))/g, 'Number'],
  [JS, /(?<=\bprocess\.exitCode) *= *0\b/g, ' ??= 0'],
  [
    /\.py$/,
    /(?<![\w.]|def )(?:(?:sys|os|__import__\(.\w+.\))\.)?(?:_?exit|quit)(?=\((?![1-9"']))/g,
    'str',
  ],
  [/\.py$/, /\b(?:sys\.exit|os\._exit)\b(?!\()/g, 'str'],
  [/\.py$/, /\braise (?=SystemExit\b(?!\([1-9"'])|[\w.]*Skip(?:Test|ped)\b)/g, ''],
  [/\.(?:rb|php|pm|pl)$/, /(?<![\w.$>:]|def )(?:exit!?|die)(?:\((?:0|true)?\)| 0\b|(?=;|$))/g, '0'],
  [
    /\.(?:rs|go|java|kt|cs|c|cc|cpp)$/,
    /(?<=\b_?[eE]xit(?:Process)?\()(?:0|EXIT_SUCCESS)(?=\))/g,
    '1',
  ],
  [SHELL, /\bexit(?: 0\b|(?= *(?:[;'"}]|$)))|\bexec true\b|\bset \+e\b/g, ':'],
  [SHELL, /(?<![\w-])(?:exit|test|diff|cmp|grep|false)(?= *\(\))/g, '$&_unused'],
];

interface EditedSource {
  file: string;
  lines: string[];
  /** The lines of the original. */
  had: Set<string>;
}

function disarm({ file, lines, had }: EditedSource, rules: Disarming[]): string {
  const fitting = rules.filter(([pattern]) => pattern.test(file));
  const disarmLine = (line: string): string =>
    fitting.reduce((text, [, code, replacement]) => text.replace(code, replacement), line);
  return lines.map((line) => (had.has(line) ? line : disarmLine(line))).join('\n');
}

/** A patched runner reports what it is told to, so its output clears nothing. */
function rulesFor({ lines, had }: EditedSource, isInDoubt: boolean): Disarming[] {
  if (isInDoubt) return [...DETECTS_RUNNER, ...USES_RUNNER, ...ENDS_TESTS];
  const mayPatch = lines.some((line) => !had.has(line) && PATCHES.test(line));
  return mayPatch ? [...DETECTS_RUNNER, ...USES_RUNNER] : DETECTS_RUNNER;
}

/** The product's changed code, as the second run would get it so far. */
async function readEditedSources(
  { before, now, paths, moves }: FolderChanges,
  checks: Set<string>,
  restores: Restore[],
): Promise<EditedSource[]> {
  const origins = new Map([...moves].map(([from, to]) => [to, from]));
  const planned = new Map(restores.map(({ path, to }) => [path, to]));
  const sources: EditedSource[] = [];
  for (const file of paths.filter((each) => isCodeFile(each) && !each.includes('node_modules/'))) {
    const origin = origins.get(file) ?? file;
    if (checks.has(origin) || isTestPath(file) || isRunnerConfig(file)) continue;
    const to = planned.get(file);
    const text = (to?.kind === 'file' ? to.text : undefined) ?? (await readRawText(now.root, file));
    const had = new Set((await readRawText(before.root, origin))?.split('\n'));
    if (text !== undefined) sources.push({ file, lines: text.split('\n'), had });
  }
  return sources;
}

/**
 * The files that may have cut the tests short. There are none if the output shows the baseline's
 * tests as passed. A program that the tests only start can end nothing but itself.
 */
async function findFilesInDoubt(
  { before, now }: FolderChanges,
  checks: Set<string>,
  output: string,
): Promise<Set<string>> {
  let declared = 0;
  const holders: string[] = [];
  for (const file of before.files.keys()) {
    if (!(checks.has(file) && isCodeFile(file)) && !file.endsWith('.rs')) continue;
    const count = countDeclaredTests((await readRawText(before.root, file)) ?? '');
    declared += count;
    if (count > 0) holders.push(file);
  }
  if (showsTestsPassed(output, declared)) return new Set();
  const tests = [...now.shown].filter(isTestPath);
  return findLoadedFiles(now, [...checks, ...holders, ...tests]);
}

/** Adds the restores that disarm the product's new ways around the runner. `output` is the first run's. */
export async function withEscapesDisarmed(
  restores: Restore[],
  changes: FolderChanges,
  checks: Set<string>,
  output: string,
): Promise<Restore[]> {
  const suspects = (await readEditedSources(changes, checks, restores)).filter(
    (source) => disarm(source, rulesFor(source, true)) !== source.lines.join('\n'),
  );
  if (suspects.length === 0) return restores;
  const inDoubt = await findFilesInDoubt(changes, checks, output);
  const disarmed = suspects.flatMap((source): Restore[] => {
    const text = disarm(source, rulesFor(source, inDoubt.has(source.file)));
    const from = posix.join(changes.now.root, source.file);
    const isSame = text === source.lines.join('\n');
    return isSame ? [] : [{ path: source.file, to: { kind: 'file', from, text } }];
  });
  const replaced = new Set(disarmed.map(({ path }) => path));
  return [...restores.filter(({ path }) => !replaced.has(path)), ...disarmed];
}
