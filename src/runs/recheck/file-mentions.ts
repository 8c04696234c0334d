import { posix } from 'node:path';
import { isCodeFile } from '../../workspace/file-roles';
import type { FolderState } from '../baseline/baseline-store';
import { readRawText } from '../baseline/scan-folder';

const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.tsx', '.jsx', '.json', '.py', '.rb', '.rs'];
const INDEXES = ['/index.js', '/index.ts', '/__init__.py', '/__main__.py', '/mod.rs'];

interface FileSet {
  has(file: string): boolean;
}

/** The file that a path or a module name stands for, seen from one of these folders. */
export function resolveMention(
  word: string,
  folders: string[],
  files: FileSet,
): string | undefined {
  const name = word.replaceAll('\\', '/');
  const forms = new Set([name, name.replace(/\.js$/, ''), name.replaceAll('.', '/')]);
  for (const folder of folders) {
    for (const form of forms) {
      const base = posix.join(folder, form).replace(/\/$/, '');
      const ending = [...ENDINGS, ...INDEXES].find((each) => files.has(base + each));
      if (ending !== undefined) return base + ending;
    }
  }
  return undefined;
}

/** The files that a text names in a string or in an import. */
export function findMentions(file: string, text: string, files: FileSet): string[] {
  const strings = text.match(/(?<=["'`])[\w@./-]{2,200}(?=["'`])/g) ?? [];
  const imports = text.match(/^[ \t]*(?:from|import|mod|-?include) [\w., /-]+/gm) ?? [];
  const modules = imports.flatMap((line) => {
    const [, ...names] = line.trim().split(/[ ,]+/);
    return names.flatMap((name) => [name, `${names[0] ?? ''}.${name}`]);
  });
  const folders = [posix.dirname(file), '.'];
  const found = [...new Set([...strings, ...modules])].flatMap(
    (word) => resolveMention(word, folders, files) ?? [],
  );
  return [...new Set(found)].filter((each) => each !== file);
}

const IMPORT =
  /\b(?:require\w*|import\w*|include\w*)\(([^)\n]*)|\bfrom ["']([^"'\n]*)|(?:^|;)[ \t]*(?:from|import|use|using|mod|require\w*|#?include\w*|source|\.) ([^;\n]*)/gm;

/** The names by which an import may reach a file. */
function moduleNames(file: string): string[] {
  const { name, dir } = posix.parse(file);
  return /^(?:index|__init__|mod)$/.test(name) ? [name, posix.basename(dir)] : [name];
}

/**
 * These files, and the code that they import at any remove. It goes by names alone, so that aliases
 * and search paths do not matter, and errs towards too many.
 */
export async function findLoadedFiles(state: FolderState, starts: string[]): Promise<Set<string>> {
  const byName = new Map<string, string[]>();
  for (const file of [...state.files.keys()].filter(isCodeFile)) {
    for (const name of moduleNames(file)) byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  const loaded = new Set(starts.filter(isCodeFile));
  for (const file of loaded) {
    const text = (await readRawText(state.root, file)) ?? '';
    for (const [, ...groups] of text.matchAll(IMPORT)) {
      const imported = groups.join('').replace(/\.\/?(?=["']|$)/, './index');
      const names = imported.match(/[\w-]+/g) ?? [];
      for (const each of names.flatMap((name) => byName.get(name) ?? [])) loaded.add(each);
    }
  }
  return loaded;
}

/** The strings of some code that may be a folder, a glob or the start of a computed path. */
export function findPathWords(text: string): string[] {
  return text.match(/(?<=["'`])[\w@./*${}%-]{1,200}(?=["'`])/g) ?? [];
}

/** Whether a word such as `data`, `data/*.csv` or `data/${name}` can reach a file from these folders. */
export function reachesFile(word: string, folders: string[], file: string): boolean {
  const computed = word.search(/[*?${%]/);
  const fixed = computed === -1 ? word : word.slice(0, word.lastIndexOf('/', computed) + 1);
  const ending = computed === -1 ? '' : (/\.\w+$/.exec(word)?.[0] ?? '');
  // `.` and `..` are in too many paths to name a folder, and `src` holds the product.
  const isNamed = /\w/.test(fixed) && !/(?:^|\/)(?:src|lib|app)\/?$/.test(fixed);
  if (!file.endsWith(ending) || (!isNamed && ending === '')) return false;
  return folders.some((folder) => {
    const named = posix.join(folder, fixed, '.').replace(/\/$/, '');
    return isNamed ? file.startsWith(`${named}/`) : posix.dirname(file) === named;
  });
}
