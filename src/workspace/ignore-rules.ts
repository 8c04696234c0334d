import ignore, { type Ignore } from 'ignore';

/** Left out even where no .gitignore says so. */
const NEVER_SOURCE = ['.git', '.hg', '.svn', 'node_modules', '__pycache__', '.venv'];

const OPTIONS = { allowRelativePaths: true };

/** Decides as git does: the nearest .gitignore wins, and nothing returns from an ignored folder. */
export class IgnoreRules {
  private readonly excluded: Ignore;
  private readonly byFolder = new Map<string, Promise<Ignore>>();

  /** `readRules` gives the text of a rule file, empty when there is none. */
  constructor(
    private readonly readRules: (relativePath: string) => Promise<string>,
    exclude: string[],
  ) {
    this.excluded = ignore(OPTIONS).add(exclude).add(NEVER_SOURCE);
  }

  /** A folder's path ends in a slash. */
  async ignores(relativePath: string): Promise<boolean> {
    if (relativePath === '') return false;
    if (this.excluded.ignores(relativePath)) return true;
    const folders = [''];
    let entry = '';
    for (const step of relativePath.split(/(?<=\/)/)) {
      entry += step;
      if (await this.nearestRuleIgnores(folders, entry)) return true;
      folders.unshift(entry);
    }
    return false;
  }

  private async nearestRuleIgnores(nearestFirst: string[], entry: string): Promise<boolean> {
    for (const folder of nearestFirst) {
      const { ignored, unignored } = (await this.rulesOf(folder)).test(entry.slice(folder.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private rulesOf(folder: string): Promise<Ignore> {
    let rules = this.byFolder.get(folder);
    if (!rules) {
      const files = folder === '' ? ['.git/info/exclude', '.gitignore'] : [`${folder}.gitignore`];
      rules = Promise.all(files.map(this.readRules)).then((texts) =>
        ignore(OPTIONS).add(texts.join('\n')),
      );
      this.byFolder.set(folder, rules);
    }
    return rules;
  }
}
