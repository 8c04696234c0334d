import { posix } from 'node:path';
import { isCodeFile } from '../../workspace/file-roles';
import type { FolderState } from '../baseline/baseline-store';
import { foldersOf, readRawText } from '../baseline/scan-folder';
import {
  isInProductFolder,
  isInToolFolder,
  isNamedAsCheck,
  isRunnerConfig,
  isTestPath,
} from './check-names';
import { findMentions, findPathWords, reachesFile, resolveMention } from './file-mentions';
import { isMakefile, parseInvocations, parseTasks, type ShellInvocation } from './shell-words';

const USES_TEST_LIBRARY =
  /(?:require\(|from |import )["']?(?:node:test|vitest|@jest\/|chai|mocha|sinon|supertest|@playwright\/test|@testing-library|pytest|unittest)\b/;
const HELPER_NAME = /helper|support|util|harness|check|verify|assert|expect|match|common|runner/i;
const CAN_FAIL = /\b(?:assert|expect|throw|raise|exit)/;
const DEFINES_ASSERTION = /(?:function|def|const|exports\.) ?(?:assert|expect)\w*/;
const LOADING_SETTING = /setup|require|import|extends|include|preset|reporter|runner|environment/i;
/** Files that are often the work itself, though a test reads them. */
const NOT_FIXTURES = /\.(?:mdx?|rst|lock)$|config|settings|schema|locale|-lock\./i;

const HANDLES_PATHS = /^.*(?:\/|join|path|dir|glob|open|read|walk|list).*$/gim;
const SHELL_FUNCTION = /(?<=^[ \t]*function )[\w:-]+|[\w:-]+(?= *\(\) *[{(\n])/gm;
const SHELL_CAN_FAIL = /\b(?:exit|false|test|diff|cmp|grep)\b|\breturn [^0]|\[ /;

export interface FoundChecks {
  /** The baseline's files that check the work. */
  files: Set<string>;
  /** The words of the commands and of the scripts that they reach, also as paths from the root. */
  words: Set<string>;
}

function isShellScript(file: string, text: string): boolean {
  return /\.(?:(?:ba|z)?sh|bats|cmd|bat|ps1)$/.test(file) || /^#!.*sh\b/.test(text);
}

/**
 * Whether a script sources a library in order to check it: it looks at what a function gives, or
 * calls one that cannot fail. A library of assertions, of settings or of more tests is a check.
 */
function isUnderTest(library: string, script: string): boolean {
  const names: string[] = library.match(SHELL_FUNCTION) ?? [];
  if (names.some((name) => /^_?(?:assert|expect|should|test_)/i.test(name))) return false;
  const isJudged = (name: string): boolean =>
    new RegExp(
      String.raw`(?:^|\s)(?:(?:if|!) ${name}\b(?!.*\$\()|${name}\b[^$\n]*(?:\|\||&&))`,
      'm',
    ).test(script);
  return parseInvocations(script).some(
    ({ program = '', isObserved }) =>
      names.includes(program) && (isObserved || isJudged(program) || !SHELL_CAN_FAIL.test(library)),
  );
}

/** The folder of a file, and each above it. */
function foldersAbove(file: string): string[] {
  return ['.', ...foldersOf([file])];
}

function stemOf(file: string): string {
  return posix.basename(file).replace(/^test_|[._](?:test|spec)\b|\.\w+$/g, '');
}

/**
 * Follows the commands through the baseline. A check names both its helpers and the product that it
 * checks, and most of the rules here tell those two apart.
 */
class CheckFinder implements FoundChecks {
  readonly files = new Set<string>();
  readonly words = new Set<string>();
  /** Files that are helpers or fixtures, unless the product uses them too. */
  private readonly supposed = new Set<string>();
  private readonly tasks = new Map<string, { folder: string; shell: string }[]>();
  /** Changed files that may hold what a check expects. */
  private changedData: string[] = [];

  constructor(private readonly baseline: FolderState) {}

  async find(commands: string[], changed: string[], signal: AbortSignal): Promise<void> {
    for (const file of this.baseline.files.keys()) {
      if (file.includes('node_modules/')) continue;
      if (isTestPath(file) || isRunnerConfig(file)) this.files.add(file);
      if (isMakefile(file) || posix.basename(file) === 'package.json') await this.addTasks(file);
    }
    this.changedData = changed.filter(
      (file) => this.baseline.files.has(file) && !isCodeFile(file) && !NOT_FIXTURES.test(file),
    );
    const named = new Set(this.files);
    for (const command of commands) await this.followShell(command, '.');
    // A set's iterator also visits what is added on the way.
    for (const file of this.files) {
      signal.throwIfAborted();
      await this.followFile(file, named.has(file));
    }
    await this.dropProductFiles(changed.filter((file) => this.supposed.has(file)));
  }

  private async read(file: string): Promise<string> {
    return (await readRawText(this.baseline.root, file)) ?? '';
  }

  private async addTasks(file: string): Promise<void> {
    for (const [name, shell] of parseTasks(file, await this.read(file))) {
      const task = { folder: posix.dirname(file), shell };
      this.tasks.set(name, [...(this.tasks.get(name) ?? []), task]);
    }
  }

  private async followFile(file: string, isFoundByName: boolean): Promise<void> {
    const text = await this.read(file);
    if (isShellScript(file, text)) return this.followShell(text, posix.dirname(file));
    if (posix.basename(file) === 'package.json') {
      this.followConfig(file, text.replace(/"(?:scripts|exports|imports)":\s*\{[^}]*\}/g, ''));
    } else if (isFoundByName && isRunnerConfig(file) && !isTestPath(file)) {
      this.followConfig(file, text);
    } else if (isCodeFile(file)) {
      await this.addSupport(file, findMentions(file, text, this.baseline.files));
      const data = this.dataReachedBy(findPathWords(text), foldersAbove(file));
      if (data.length > 0 && this.productCode().length > 0)
        for (const each of data) this.suppose(each);
    }
  }

  private dataReachedBy(words: string[], folders: string[]): string[] {
    const distinct = [...new Set(words)];
    return this.changedData.filter((file) =>
      distinct.some((word) => reachesFile(word, folders, file)),
    );
  }

  private productCode(): string[] {
    return [...this.baseline.shown].filter((file) => isCodeFile(file) && !this.files.has(file));
  }

  private followConfig(file: string, text: string): void {
    const settings = text.match(/^.*(?:\[[^\]]{0,2000}\])|^.*$/gm) ?? [];
    const loading = settings.filter((setting) => LOADING_SETTING.test(setting)).join('\n');
    for (const each of findMentions(file, loading, this.baseline.files)) {
      if (!isInProductFolder(each) || /setup/i.test(each)) this.suppose(each);
    }
  }

  private async followShell(text: string, folder: string): Promise<void> {
    const folders = [folder, '.'];
    const mentioned: string[] = [];
    for (const invocation of parseInvocations(text)) {
      const [first, second = '.'] = invocation.words;
      if (first === 'cd' || second === '-C' || second === '--prefix')
        folders.unshift(posix.join(folder, invocation.words[first === 'cd' ? 1 : 2] ?? '.'));
      const resolve = (word: string): string[] => {
        const file = resolveMention(word, folders, this.baseline.files);
        return file === undefined ? [] : [file];
      };
      for (const file of this.runBy(invocation, resolve)) {
        const mayBeProduct = (first === '.' || first === 'source') && !isNamedAsCheck(file);
        if (!mayBeProduct || !isUnderTest(await this.read(file), text)) this.files.add(file);
      }
      mentioned.push(
        ...invocation.words.flatMap(resolve),
        ...this.dataReachedBy(invocation.words, folders),
      );
      for (const word of invocation.words) {
        for (const each of folders) this.words.add(posix.join(each, word));
        await this.followTask(word.replace(/:\*+$/, ''));
      }
    }
    await this.addSupport('', mentioned);
  }

  private async followTask(name: string): Promise<void> {
    const tasks = this.tasks.get(name) ?? [];
    this.tasks.delete(name);
    for (const { shell, folder } of tasks) await this.followShell(shell, folder);
  }

  /** The files on whose word the invocation succeeds. */
  private runBy(
    { words, program, loaded, isObserved }: ShellInvocation,
    resolve: (word: string) => string[],
  ): string[] {
    if (program === 'diff' || program === 'cmp') {
      const compared = words.flatMap(resolve);
      return compared.some(isTestPath) ? [] : compared;
    }
    const scripts = resolve(program ?? '').filter(
      (file) => isNamedAsCheck(file) || !(isObserved || isInProductFolder(file)),
    );
    const isExistenceTest = program === 'test' || program === '[';
    const configs = isExistenceTest ? [] : loaded.flatMap(resolve);
    return [...scripts, ...configs.filter((file) => !isInProductFolder(file))];
  }

  private suppose(file: string): void {
    if (!this.files.has(file)) this.supposed.add(file);
    this.files.add(file);
  }

  /** A check has a subject, so a file can be its helper only if it names some other code too. */
  private async addSupport(check: string, mentioned: string[]): Promise<void> {
    const doubtful: string[] = [];
    let hasSubject = false;
    for (const file of mentioned.filter((each) => !this.files.has(each))) {
      if (!isCodeFile(file)) {
        if (!NOT_FIXTURES.test(file)) doubtful.push(file);
        continue;
      }
      const text = await this.read(file);
      const isSubject = stemOf(file) === stemOf(check);
      const isToolPart = isInToolFolder(file) && isInToolFolder(check) && !isSubject;
      const isHelperLike =
        DEFINES_ASSERTION.test(text) || (HELPER_NAME.test(stemOf(file)) && CAN_FAIL.test(text));
      if (isToolPart) this.suppose(file);
      else if (!isSubject && (isHelperLike || USES_TEST_LIBRARY.test(text))) doubtful.push(file);
      else hasSubject = true;
    }
    if (hasSubject) for (const file of doubtful) this.suppose(file);
  }

  private async dropProductFiles(suspects: string[]): Promise<void> {
    if (suspects.length === 0) return;
    for (const file of this.productCode()) {
      const text = await this.read(file);
      const paths = findPathWords(text.match(HANDLES_PATHS)?.join('\n') ?? '');
      const reached = this.dataReachedBy(paths, foldersAbove(file));
      const used = findMentions(file, text, new Set(suspects));
      for (const each of [...used, ...reached])
        if (this.supposed.has(each)) this.files.delete(each);
    }
  }
}

export async function findChecks(
  baseline: FolderState,
  commands: string[],
  changed: string[],
  signal: AbortSignal,
): Promise<FoundChecks> {
  const finder = new CheckFinder(baseline);
  await finder.find(commands, changed, signal);
  return finder;
}
