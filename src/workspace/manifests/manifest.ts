import type { TextFile } from '../gate';
import { libraryOf, type Ecosystem } from './libraries';

export interface Manifest extends TextFile {
  text: string;
  /** Whether a file of that name is beside the manifest. */
  hasSibling: (name: string) => boolean;
  /** Whether one is beside it or in a folder above, as a monorepo's lock file is. */
  hasAbove: (name: string) => boolean;
  /** Whether a source file with this ending lies in its folder or below. */
  hasSource(ending: RegExp): boolean;
}

/** A place in a manifest: the line's index, and the words on it that matter. */
export interface Spot {
  index: number;
  words: string;
}

export type Purpose = 'test' | 'build' | 'lint' | 'typecheck';

/** What a reader found. One with no spot cannot be cited, and is dropped. */
export type Clue = { spot: Spot | undefined } & (
  | { language: string }
  | { purpose: Purpose; command: string }
  | { ecosystem: Ecosystem; dependency: string }
);

/** Throws when the manifest is broken. */
export type Reader = (manifest: Manifest) => Clue[];

const COMMENT = /^\s*(?:#|\/\/|<!--|\/?\*)/;
const PROSE = /^\s*<?(?:description|keywords|name|summary)\b/;

/** The first line that holds these words whole. TOML, YAML and XML parsers give no positions. */
export function find({ lines }: Manifest, words: string): Spot | undefined {
  const escaped = words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const pattern = new RegExp(String.raw`(?<![\w-])${escaped}(?![\w-])`);
  const index = lines.findIndex(
    (line) => pattern.test(line) && !COMMENT.test(line) && !PROSE.test(line),
  );
  return index < 0 ? undefined : { index, words };
}

/** The first line that says anything, for what the file shows merely by being there. */
export function start({ lines }: Manifest): Spot | undefined {
  const index = lines.findIndex((line) => /\w/.test(line) && !COMMENT.test(line));
  return index < 0 ? undefined : { index, words: '' };
}

export function language(value: string, spot: Spot | undefined): Clue {
  return { language: value, spot };
}

export function commands(spot: Spot | undefined, byPurpose: [Purpose, string][]): Clue[] {
  return byPurpose.map(([purpose, command]) => ({ purpose, command, spot }));
}

export function dependencies(manifest: Manifest, ecosystem: Ecosystem, names: string[]): Clue[] {
  return names
    .filter((name) => libraryOf(ecosystem, name))
    .map((dependency) => ({ ecosystem, dependency, spot: find(manifest, dependency) }));
}

/** For manifests that are programs or plain lists: the pattern's first group names a dependency. */
export function declared({ lines }: Manifest, ecosystem: Ecosystem, pattern: RegExp): Clue[] {
  return lines.flatMap((line, index) =>
    [...(COMMENT.test(line) ? [] : line.matchAll(pattern))].map(([, dependency = '']) => ({
      ecosystem,
      dependency,
      spot: { index, words: dependency },
    })),
  );
}

/** What lies at a path in parsed data. Lists are spread, and `*` takes every key. */
export function valuesAt(data: unknown, ...path: string[]): unknown[] {
  if (Array.isArray(data)) return data.flatMap((entry) => valuesAt(entry, ...path));
  const [key, ...rest] = path;
  if (key === undefined) return [data];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    key === '*' || key === name ? valuesAt(value, ...rest) : [],
  );
}

export function stringsAt(data: unknown, ...path: string[]): string[] {
  return valuesAt(data, ...path).filter((value) => typeof value === 'string');
}

export function keysAt(data: unknown, ...path: string[]): string[] {
  return valuesAt(data, ...path).flatMap((value) =>
    typeof value === 'object' && value !== null ? Object.keys(value) : [],
  );
}
