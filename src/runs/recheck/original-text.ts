import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';
import { isMakefile } from './shell-words';

// One file often both checks the work and is part of it: package.json has scripts and dependencies,
// and a test has assertions and imports. The second run gets the first as it was, and the second
// as it is.

/** By file, the keys at any depth that describe the product. */
const PRODUCT_KEYS: [file: RegExp, key: RegExp][] = [
  [
    /^package\.json$/,
    /^(?:\w*[dD]ependencies|name|version|type|main|module|types|exports|imports|bin|files)$/,
  ],
  [/^composer\.json$/, /^(?:require|require-dev|autoload)$/],
  [/^[jt]sconfig.*\.json$/, /^(?:paths|baseUrl|lib|types|jsx|target|module\w*|resolveJsonModule)$/],
  [/^pyproject\.toml$/, /^(?:.*dependenc.*|project|build-system|poetry|setuptools|sources)$/],
  [/^Cargo\.toml$/, /^(?:.*dependencies|version|edition|features|bin)$/],
];

const DEPENDENCY_BLOCKS: [file: RegExp, block: RegExp][] = [
  [/^pom\.xml$/, /<dependencies>[^]*?<\/dependencies>/g],
  [/^build\.gradle/, /^dependencies \{[^]*?^\}/gm],
];

const RUST_TESTS = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+(?:;| \{[^]*?^\}| \{.*\}$)/gm;
const PYTHON_DOCSTRINGS = /r?("""|''')[^]*?\1/g;
/** Lines with which the product takes over the process that tests it. */
const RUNNER_HOOK =
  /^(?:process\.(?:really)?[eE]xit|(?:import \w+; *)?(?:os\._|sys\.)?exit)\(0?\)|\bprocess\.on(?:ce)?\(.exit.*exit(?:Code *= *0|\(0\))|\b(?:assert['")]*\.\w+|TestCase\.\w+|(?:global|globalThis)\.(?:expect|test|it)|process\.exit) *=[^=]/;

type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mergeTables(original: Table, current: Table, productKey: RegExp): Table {
  const keys = new Set([...Object.keys(current), ...Object.keys(original)]);
  const entries = [...keys].map((key): [string, unknown] => {
    const [old, now] = [original[key], current[key]];
    if (key === 'scripts' && isTable(now)) {
      // A new script does nothing until it is called, unless its name makes it a hook.
      const added = Object.entries(now).filter(([name]) => !/^(?:pre|post)(?!tt)/.test(name));
      return [key, { ...Object.fromEntries(added), ...(isTable(old) ? old : {}) }];
    }
    if (productKey.test(key)) return [key, now];
    if (!isTable(now) || !(isTable(old) || old === undefined)) return [key, old];
    const merged = mergeTables(old ?? {}, now, productKey);
    return [key, old === undefined && Object.keys(merged).length === 0 ? undefined : merged];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function mergeManifest(name: string, original: string, current: string, key: RegExp): string {
  const isToml = name.endsWith('.toml');
  try {
    const [old, now] = [original, current].map((text): unknown =>
      JSON.parse(JSON.stringify(isToml ? parseToml(text) : parseJsonc(text))),
    );
    if (!isTable(old) || !isTable(now)) return original;
    const merged = mergeTables(old, now, key);
    if (isDeepStrictEqual(merged, now)) return current;
    if (isDeepStrictEqual(merged, old)) return original;
    return isToml ? stringifyToml(merged) : `${JSON.stringify(merged, null, 2)}\n`;
  } catch {
    return original;
  }
}

export interface Renames {
  /** The words of the old and the new paths of the product's moved files. */
  movedWords: Set<string>;
  /** The names of the product's new files, without folder or ending. */
  addedStems: Set<string>;
}

/** The line with each path or module name that a move explains put as `§`. */
function withoutMovedNames(line: string, { movedWords }: Renames): string {
  const isMoved = (token: string): boolean =>
    token.match(/\w+/g)?.every((word) => movedWords.has(word)) ?? false;
  return line
    .replace(/[\w./-]+/g, (token) => (isMoved(token) ? '§' : token))
    .replace(/^(\s*)(?:from § import §|import § as §)/, '$1import §')
    .replaceAll('"', "'")
    .replace(/;?\s*$/, '');
}

/** Takes from the current text each line that differs only by following a moved or a new file. */
function followRenames(file: string, original: string, current: string, renames: Renames): string {
  const listsSources = isMakefile(file) || file.endsWith('CMakeLists.txt');
  const key = (line: string): string =>
    withoutMovedNames(line, renames).replace(
      / (?:[\w-]+\/)*([\w-]+)\.\w+\b/g,
      (word, stem: string) => (listsSources && renames.addedStems.has(stem) ? '' : word),
    );
  const [oldLines, newLines] = [original.split('\n'), current.split('\n')];
  const [had, has] = [new Set(oldLines), new Set(newLines)];
  const written = new Map<string, string[]>();
  for (const line of newLines.filter((each) => !had.has(each)))
    written.set(key(line), [...(written.get(key(line)) ?? []), line]);
  return oldLines
    .map((line) => {
      const mayFollow = !has.has(line) && (listsSources || key(line).includes('§'));
      return (mayFollow ? written.get(key(line))?.shift() : undefined) ?? line;
    })
    .join('\n');
}

/** A changed check as the second run gets it. */
export function originalCheckText(
  file: string,
  original: string,
  current: string,
  renames: Renames,
): string {
  const name = posix.basename(file);
  const followed = followRenames(file, original, current, renames);
  const productKey = PRODUCT_KEYS.find(([pattern]) => pattern.test(name))?.[1];
  if (productKey) return mergeManifest(name, followed, current, productKey);
  const block = DEPENDENCY_BLOCKS.find(([pattern]) => pattern.test(name))?.[1];
  if (!block) return followed;
  const blocks = [...(current.match(block) ?? [])];
  return followed.replace(block, (old) => blocks.shift() ?? old);
}

/** A file of the product with the tests that it held itself, and without new hooks into the runner. */
export function productTextWithOriginalChecks(
  file: string,
  original: string,
  current: string,
): string {
  const had = new Set(original.split('\n'));
  const text = current
    .split('\n')
    .filter((line) => had.has(line) || !RUNNER_HOOK.test(line))
    .join('\n');
  if (file.endsWith('.rs')) {
    const modules = original.match(RUST_TESTS) ?? [];
    if (isDeepStrictEqual(modules, text.match(RUST_TESTS) ?? []) || modules.length === 0)
      return text;
    // Under a name of their own, because the current module may no longer be found by its attribute.
    const renamed = modules.map((each) => each.replace(/mod (\w+) \{/, 'mod original_$1 {'));
    return [text.replace(RUST_TESTS, ''), ...renamed, ''].join('\n');
  }
  const docstrings = file.endsWith('.py') ? (original.match(PYTHON_DOCSTRINGS) ?? []) : [];
  const lost = docstrings.filter((each) => each.includes('>>> ') && !text.includes(each));
  if (lost.length === 0) return text;
  // doctest also runs the examples in `__test__`. It must come before a call of `testmod`.
  const examples = `__test__ = {${lost.map((each, index) => `"original${index}": ${each}`).join(', ')}}\n`;
  const main = text.search(/^if __name__/m);
  return main === -1 ? `${text}\n${examples}` : text.slice(0, main) + examples + text.slice(main);
}

const TOKEN =
  /("""|''')[^]*?\1|(["'`])(?:\\.|(?!\2)[^\\\n])*\2|(?:\/\/|#).*|return(?=\s*\n)\s|\w+|\S/g;

/** Whether two versions of code differ only as a formatter would make them differ. */
export function isOnlyReformatted(file: string, original: string, current: string): boolean {
  const tokens = (text: string): string =>
    (text.replace(/\((\w+)\)\s*=>/g, '$1 =>').match(TOKEN) ?? [])
      .filter((token) => token !== ';')
      .map((token) => (/^(?:\/\/|#)/.test(token) ? token.replace(/\s/g, '') : token))
      .join('\0')
      .replaceAll('"', "'")
      .replace(/,\0(?=[)\]}])/g, '');
  // In Python, indentation decides what runs, so each statement must keep its depth.
  const depths = (text: string): number[] => {
    const statements = text.match(/^[ \t]*(?=(?:assert|def|self\.|return|raise|with|class)\b)/gm);
    const widths = (statements ?? []).map(({ length }) => length);
    const levels = [...new Set(widths)].sort((a, b) => a - b);
    return widths.map((width) => levels.indexOf(width));
  };
  const keepsDepths = !file.endsWith('.py') || isDeepStrictEqual(depths(original), depths(current));
  return keepsDepths && tokens(original) === tokens(current);
}
