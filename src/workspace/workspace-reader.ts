import * as fs from 'node:fs/promises';
import path from 'node:path';
import { decodeTextLossily } from '../common/decode-text';
import { MAX_BYTES, formatSize } from '../common/limits';
import { listWithGit, type GitListing } from './git-commands';
import { IgnoreRules, isNeverSource } from './ignore-rules';
import { forEachYielding } from './for-each-yielding';
import { relativePathInside } from './relative-paths';
import { ToolRunner } from './tool-runner';
import { isEarlierSpecPath, keepSettledLines } from './earlier-specs';
import { findEnvFiles } from './secrets/find-env-files';
import { secretsInCommand, secretsInEnvFile } from './secrets/known-values';
import { createSecretMasker, type SecretMasker } from './secrets/redact-secrets';
import { isSecretFile } from './secrets/secret-files';

/** Each completes the sentence "The file …". */
export const SKIP_REASONS = {
  outside: 'is outside the workspace',
  ignored: 'is ignored',
  secret: 'may hold secrets',
  missing: 'does not exist',
  'not-a-file': 'is not a regular file',
  'too-large': `is over ${formatSize(MAX_BYTES.workspaceFile)}`,
  binary: 'is not text',
  unreadable: 'could not be read',
} as const;

export interface SkippedFile {
  skipped: keyof typeof SKIP_REASONS;
}

export interface TextFile {
  /** Relative to the workspace folder, with forward slashes. */
  path: string;
  lines: string[];
}

export interface FolderListing {
  files: string[];
  folders: string[];
}

export interface WorkspaceOptions {
  /** Further patterns to leave out, in the syntax of .gitignore. */
  exclude?: string[];
  /** Git and ripgrep run only when this is true. False, as in Restricted Mode, also gives a note. */
  mayRunProcesses?: boolean;
  /** The editor's own ripgrep, tried before the one on PATH. */
  ripgrep?: string;
}

/**
 * Every read of the workspace goes through this class, which refuses ignored, secret and outside
 * files. It caches the ignore rules, and the secrets of the `.env` files.
 */
export class Workspace {
  readonly root: string;
  readonly programs: ToolRunner;
  readonly isRestricted: boolean;
  private readonly rules: IgnoreRules;
  private listing: Promise<GitListing | undefined> | undefined;
  private envSecrets: Promise<string[]> | undefined;

  constructor(root: string, { exclude = [], mayRunProcesses, ripgrep }: WorkspaceOptions = {}) {
    this.root = path.resolve(root);
    this.programs = new ToolRunner(this.root, mayRunProcesses === true, ripgrep);
    this.isRestricted = mayRunProcesses === false;
    this.rules = new IgnoreRules((file) => this.readRules(file), exclude);
  }

  async read(relativePath: string): Promise<TextFile | SkippedFile> {
    try {
      const place = await this.admit(relativePath, '');
      if ('skipped' in place) return place;
      const text = await readText(place.real);
      if (typeof text !== 'string') return text;
      const mask = await this.secretMasker();
      const lines = mask(text, place.path).split(/\r\n|\r|\n/);
      return { path: place.path, lines: place.isEarlierSpec ? keepSettledLines(lines) : lines };
    } catch (error) {
      return skipFor(error);
    }
  }

  /** Masks by the rules, and wherever they turn up, the secrets of `.env` files and `commands`. */
  async secretMasker(commands: readonly string[] = []): Promise<SecretMasker> {
    this.envSecrets ??= readEnvSecrets(this.root);
    return createSecretMasker([...(await this.envSecrets), ...commands.flatMap(secretsInCommand)]);
  }

  /** The paths in a folder that are neither ignored nor secret. Links count as files. */
  async list(relativeDir: string): Promise<FolderListing | SkippedFile> {
    try {
      const place = await this.admit(relativeDir, '/');
      if ('skipped' in place) return place;
      const prefix = place.path === '' ? '' : `${place.path}/`;
      const isIgnored = await this.rules.testIn(prefix);
      const folder: FolderListing = { files: [], folders: [] };
      const entries = await fs.readdir(place.real, { withFileTypes: true });
      await forEachYielding(entries, undefined, (entry) => {
        const child = prefix + entry.name;
        const name = entry.isDirectory() ? `${child}/` : child;
        if (this.refusalByName(name) || (!place.isEarlierSpec && isIgnored(name))) return;
        (entry.isDirectory() ? folder.folders : folder.files).push(child);
      });
      return { files: folder.files.sort(), folders: folder.folders.sort() };
    } catch (error) {
      return skipFor(error);
    }
  }

  /**
   * The files that git does not ignore. The list is cached, so a file created later counts as
   * ignored.
   */
  gitListing(signal?: AbortSignal): Promise<GitListing | undefined> {
    this.listing ??= listWithGit(this.programs, signal).catch((cancel: unknown) => {
      this.listing = undefined;
      throw cancel;
    });
    return this.listing;
  }

  /** The refusals that hold whatever git says. A folder's name ends in a slash. */
  refusalByName(name: string): SkippedFile | undefined {
    if (isSecretFile(name)) return { skipped: 'secret' };
    const isLeftOut =
      this.rules.excludes(name) || (isNeverSource(name) && !isEarlierSpecPath(name));
    return isLeftOut ? { skipped: 'ignored' } : undefined;
  }

  /** A path must pass both under its own name and under the name that its links lead to. */
  private async admit(
    relativePath: string,
    ending: '' | '/',
  ): Promise<{ path: string; real: string; isEarlierSpec: boolean } | SkippedFile> {
    const written = path.resolve(this.root, relativePath.replaceAll('\\', '/'));
    const name = relativePathInside(this.root, written);
    if (name === undefined) return { skipped: 'outside' };
    const real = await fs.realpath(written);
    const realName = relativePathInside(await fs.realpath(this.root), real);
    if (realName === undefined) return { skipped: 'outside' };
    for (const each of new Set([name, realName])) {
      const refusal = each === '' ? undefined : this.refusalByName(each + ending);
      if (refusal) return refusal;
      if (await this.isIgnored(each, ending, real)) return { skipped: 'ignored' };
    }
    return { path: name, real, isEarlierSpec: isEarlierSpecPath(realName + ending) };
  }

  private async isIgnored(name: string, ending: '' | '/', real: string): Promise<boolean> {
    if (name === '' || isEarlierSpecPath(name + ending)) return false;
    const git = ending === '' ? await this.gitListing() : undefined;
    if (!git || git.nested.some((folder) => name.startsWith(folder))) {
      return this.rules.ignores(name + ending);
    }
    // Git lists no folders, and on macOS it composes the letters that the file system decomposes.
    if (git.files.has(name) || git.files.has(name.normalize())) return false;
    return (await fs.stat(real)).isFile();
  }

  private async readRules(file: string): Promise<string> {
    const text = await readText(path.join(this.root, file)).catch(skipFor);
    return typeof text === 'string' ? text : '';
  }
}

async function readEnvSecrets(root: string): Promise<string[]> {
  const secrets: string[][] = [];
  for (const file of await findEnvFiles(root)) {
    const text = await readText(file).catch(skipFor);
    if (typeof text === 'string') secrets.push(secretsInEnvFile(text));
  }
  return secrets.flat();
}

/** Looks before it opens, because opening a named pipe would wait for ever. */
async function readText(file: string): Promise<string | SkippedFile> {
  const stats = await fs.stat(file);
  if (!stats.isFile()) return { skipped: 'not-a-file' };
  if (stats.size > MAX_BYTES.workspaceFile) return { skipped: 'too-large' };
  const text = decodeTextLossily(await fs.readFile(file));
  return typeof text === 'string' ? text : { skipped: 'binary' };
}

function skipFor(error: unknown): SkippedFile {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : '';
  return { skipped: code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'unreadable' };
}
