import { posix } from 'node:path';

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
