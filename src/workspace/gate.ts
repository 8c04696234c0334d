import * as fs from 'node:fs/promises';
import path from 'node:path';
import { decodeText } from '../interview/decode';
import { MAX_BYTES, sizeInWords } from '../interview/limits';
import { IgnoreRules } from './ignore-rules';
import { isSecretFile, redact } from './secrets';

/** Each completes the sentence "The file …". */
export const SKIP_REASONS = {
  outside: 'is outside the workspace',
  ignored: 'is ignored',
  secret: 'may hold secrets',
  missing: 'does not exist',
  'not-a-file': 'is not a regular file',
  'too-large': `is over ${sizeInWords(MAX_BYTES.workspaceFile)}`,
  binary: 'is not text',
  unreadable: 'could not be read',
} as const;

export interface Skipped {
  skipped: keyof typeof SKIP_REASONS;
}

export interface TextFile {
  /** Relative to the workspace folder, with forward slashes. */
  path: string;
  lines: string[];
}

export interface Folder {
  files: string[];
  folders: string[];
}

/** The one gate that every read of the workspace passes. It keeps the ignore rules it has read. */
export class Workspace {
  readonly root: string;
  private readonly rules: IgnoreRules;

  /** `exclude` holds further patterns in the syntax of .gitignore. */
  constructor(root: string, { exclude = [] }: { exclude?: string[] } = {}) {
    this.root = path.resolve(root);
    this.rules = new IgnoreRules((file) => this.readRules(file), exclude);
  }

  async read(relativePath: string): Promise<TextFile | Skipped> {
    try {
      const place = await this.admit(relativePath, '');
      if ('skipped' in place) return place;
      const text = await readText(place.real);
      if (typeof text !== 'string') return text;
      return { path: place.path, lines: redact(text).split(/\r\n|\r|\n/) };
    } catch (error) {
      return skipFor(error);
    }
  }

  /** The paths in a folder that are neither ignored nor secret. Links count as files. */
  async list(relativeDir: string): Promise<Folder | Skipped> {
    try {
      const place = await this.admit(relativeDir, '/');
      if ('skipped' in place) return place;
      const folder: Folder = { files: [], folders: [] };
      for (const entry of await fs.readdir(place.real, { withFileTypes: true })) {
        const child = path.posix.join(place.path, entry.name);
        if (await this.refusal(entry.isDirectory() ? `${child}/` : child)) continue;
        (entry.isDirectory() ? folder.folders : folder.files).push(child);
      }
      return { files: folder.files.sort(), folders: folder.folders.sort() };
    } catch (error) {
      return skipFor(error);
    }
  }

  /** A path must pass both under its own name and under the name that its links lead to. */
  private async admit(
    relativePath: string,
    ending: '' | '/',
  ): Promise<{ path: string; real: string } | Skipped> {
    const written = path.resolve(this.root, relativePath.replaceAll('\\', '/'));
    const name = nameWithin(this.root, written);
    if (name === undefined) return { skipped: 'outside' };
    const real = await fs.realpath(written);
    const realName = nameWithin(await fs.realpath(this.root), real);
    if (realName === undefined) return { skipped: 'outside' };
    for (const each of new Set([name, realName])) {
      const refusal = each === '' ? undefined : await this.refusal(each + ending);
      if (refusal) return refusal;
    }
    return { path: name, real };
  }

  private async refusal(name: string): Promise<Skipped | undefined> {
    if (isSecretFile(name)) return { skipped: 'secret' };
    return (await this.rules.ignores(name)) ? { skipped: 'ignored' } : undefined;
  }

  private async readRules(file: string): Promise<string> {
    const text = await readText(path.join(this.root, file)).catch(skipFor);
    return typeof text === 'string' ? text : '';
  }
}

function nameWithin(root: string, file: string): string | undefined {
  const way = path.relative(root, file);
  const steps = way.split(path.sep);
  return steps[0] === '..' || path.isAbsolute(way) ? undefined : steps.join('/');
}

/** Looks before it opens, because opening a named pipe would wait for ever. */
async function readText(file: string): Promise<string | Skipped> {
  const stats = await fs.stat(file);
  if (!stats.isFile()) return { skipped: 'not-a-file' };
  if (stats.size > MAX_BYTES.workspaceFile) return { skipped: 'too-large' };
  return decodeText(await fs.readFile(file)) ?? { skipped: 'binary' };
}

function skipFor(error: unknown): Skipped {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : '';
  return { skipped: code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'unreadable' };
}
