import type { TextFile } from '../workspace-reader';
import { findKnownLibrary, type Ecosystem } from './known-libraries';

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
export interface ManifestLocation {
  index: number;
  words: string;
}

export type CommandPurpose = 'test' | 'build' | 'lint' | 'typecheck';

/** Something that a manifest reader found. One with no location cannot be cited, and is dropped. */
export type ManifestClue = { location: ManifestLocation | undefined } & (
  | { language: string }
  | { purpose: CommandPurpose; command: string }
  | { ecosystem: Ecosystem; dependency: string }
);

/** Throws when the manifest is broken. */
export type ManifestReader = (manifest: Manifest) => ManifestClue[];

const COMMENT = /^\s*(?:#|\/\/|<!--|\/?\*)/;
const PROSE = /^\s*<?(?:description|keywords|name|summary)\b/;

/** The first line that holds these words whole. TOML, YAML and XML parsers give no positions. */
export function findLine({ lines }: Manifest, words: string): ManifestLocation | undefined {
  const escaped = words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const pattern = new RegExp(String.raw`(?<![\w-])${escaped}(?![\w-])`);
  const index = lines.findIndex(
    (line) => pattern.test(line) && !COMMENT.test(line) && !PROSE.test(line),
  );
  return index < 0 ? undefined : { index, words };
}

/** The first line that says anything, for what the file shows merely by being there. */
export function firstContentLine({ lines }: Manifest): ManifestLocation | undefined {
  const index = lines.findIndex((line) => /\w/.test(line) && !COMMENT.test(line));
  return index < 0 ? undefined : { index, words: '' };
}

export function languageClue(value: string, location: ManifestLocation | undefined): ManifestClue {
  return { language: value, location };
}

export function commandClues(
  location: ManifestLocation | undefined,
  byPurpose: [CommandPurpose, string][],
): ManifestClue[] {
  return byPurpose.map(([purpose, command]) => ({ purpose, command, location }));
}

export function dependencyClues(
  manifest: Manifest,
  ecosystem: Ecosystem,
  names: string[],
): ManifestClue[] {
  return names
    .filter((name) => findKnownLibrary(ecosystem, name))
    .map((dependency) => ({ ecosystem, dependency, location: findLine(manifest, dependency) }));
}

/** For manifests that are programs or plain lists: the pattern's first group names a dependency. */
export function dependencyCluesByPattern(
  { lines }: Manifest,
  ecosystem: Ecosystem,
  pattern: RegExp,
): ManifestClue[] {
  return lines.flatMap((line, index) =>
    [...(COMMENT.test(line) ? [] : line.matchAll(pattern))].map(([, dependency = '']) => ({
      ecosystem,
      dependency,
      location: { index, words: dependency },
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
