import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** Left out even where no .gitignore says so. */
const NEVER_SOURCE = /(?:^|\/)(?:\.git|\.hg|\.svn|\.omc|node_modules|__pycache__|\.venv)(?:\/|$)/i;

/** Tests a path directly inside one folder. A folder's path ends in a slash. */
type EntryTest = (relativePath: string) => boolean;

interface RuleFile {
  folder: string;
  rules: Ignore;
}

function compile(patterns: string): Ignore | undefined {
  return patterns.trim() === '' ? undefined : ignore({ allowRelativePaths: true }).add(patterns);
}

export function isNeverSource(relativePath: string): boolean {
  return NEVER_SOURCE.test(relativePath);
}

/** Decides as git does: the nearest .gitignore wins, and nothing returns from an ignored folder. */
export class IgnoreRules {
  private readonly excluded: Ignore | undefined;
  private readonly byFolder = new Map<string, Promise<RuleFile[]>>();

  /** `readRules` gives the text of a rule file, empty when there is none. */
  constructor(
    private readonly readRules: (relativePath: string) => Promise<string>,
    exclude: string[],
  ) {
    this.excluded = compile(exclude.join('\n'));
  }

  /** By the user's own patterns, which no rule file can undo. */
  excludes(relativePath: string): boolean {
    return this.excluded?.ignores(relativePath) ?? false;
  }

  /** A folder's path ends in a slash. */
  async ignores(relativePath: string): Promise<boolean> {
    let folder = '';
    for (const step of relativePath.split(/(?<=\/)/)) {
      if ((await this.testIn(folder))(folder + step)) return true;
      folder += step;
    }
    return false;
  }

  async testIn(folder: string): Promise<EntryTest> {
    const nearestFirst = await this.ruleFilesOver(folder);
    return (entry) => {
      for (const { folder: base, rules } of nearestFirst) {
        const { ignored, unignored } = rules.test(entry.slice(base.length));
        if (ignored || unignored) return ignored;
      }
      return false;
    };
  }

  private ruleFilesOver(folder: string): Promise<RuleFile[]> {
    const found = this.byFolder.get(folder) ?? this.readRuleFiles(folder);
    this.byFolder.set(folder, found);
    return found;
  }

  private async readRuleFiles(folder: string): Promise<RuleFile[]> {
    const names = folder === '' ? ['.git/info/exclude', '.gitignore'] : [`${folder}.gitignore`];
    const rules = compile((await Promise.all(names.map(this.readRules))).join('\n'));
    const parent = posix.dirname(folder);
    const above = folder === '' ? [] : await this.ruleFilesOver(parent === '.' ? '' : `${parent}/`);
    return rules ? [{ folder, rules }, ...above] : above;
  }
}
