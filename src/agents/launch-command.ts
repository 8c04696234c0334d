import { readFile } from 'node:fs/promises';
import { resolve, win32 } from 'node:path';
import crossSpawn from 'cross-spawn';
import { ProblemError } from '../common/problem-error';
import { findProgram, type ProgramSearch } from '../workspace/find-program';

declare module 'cross-spawn' {
  /** What cross-spawn would start. The package exports this, but its published types omit it. */
  function _parse(file: string, args: string[]): { args: string[] };
}

/** For `spawn(file, args, { windowsVerbatimArguments: isVerbatim })`, never for a shell. */
export interface LaunchCommand {
  file: string;
  args: string[];
  /** The arguments are quoted for cmd.exe already: join them with spaces and add nothing. */
  isVerbatim: boolean;
}

const MAX_CMD_LINE = 8191;
const BATCH_FILE = /\.(?:cmd|bat)$/i;
const BATCH_REMEDY =
  'Name the program that it starts instead, or copy the prompt and paste it there.';

/** The editor gives a lower-case drive letter on Windows, from which Vitest finds no tests. */
export function workingDirectory(folder: string, toAbsolute = resolve): string {
  return toAbsolute(folder).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** What starts a found program so that each argument arrives as it is. */
export async function resolveLaunch(
  file: string,
  args: string[],
  search: ProgramSearch,
): Promise<LaunchCommand> {
  if (process.platform !== 'win32' || !BATCH_FILE.test(file))
    return { file, args, isVerbatim: false };
  const text = await readFile(file, 'utf8');
  // cross-spawn would run the interpreter that the line names, which it may find in the workspace.
  if (text.startsWith('#!')) {
    throw new ProblemError(
      'unsafe-command',
      `${file} is a batch file that starts with "#!".`,
      BATCH_REMEDY,
    );
  }
  const target = shimTarget(file, text);
  if (target?.kind === 'program') return { file: target.file, args, isVerbatim: false };
  const beside = win32.join(win32.dirname(file), 'node.exe');
  const node =
    target && ((await findProgram(beside, search)) ?? (await findProgram('node.exe', search)));
  if (target && node) return { file: node, args: [target.file, ...args], isVerbatim: false };
  return throughCmd(file, args, search.env.SystemRoot);
}

/** What a shim written by npm, pnpm or Yarn starts. Starting that directly avoids cmd.exe. */
export function shimTarget(
  shim: string,
  text: string,
): { kind: 'program' | 'node-script'; file: string } | undefined {
  const call = /^(.*?)"%(?:dp0%|~dp0)\\([^"%]+)"\s+%\*\s*$/m.exec(text);
  if (!call) return undefined;
  const [, before = '', relative = ''] = call;
  const file = win32.join(win32.dirname(shim), relative);
  if (/^[@\s]*$/.test(before) && /\.exe$/i.test(file)) return { kind: 'program', file };
  const runsNode = /(?:\bnode(?:\.exe)?"?|"%_prog%")\s+$/i.test(before) && /\bnode\b/i.test(text);
  return runsNode ? { kind: 'node-script', file } : undefined;
}

/** cross-spawn only quotes here, because the editor's terminal starts its program itself. */
export function throughCmd(
  batchFile: string,
  args: string[],
  systemRoot = 'C:\\Windows',
): LaunchCommand {
  if ([batchFile, ...args].some((text) => /[\r\n]/.test(text))) throw beyondCmd(batchFile);
  const quoted = crossSpawn._parse(batchFile, args).args;
  if (quoted.join(' ').length > MAX_CMD_LINE) throw beyondCmd(batchFile);
  // Without ComSpec, cross-spawn names a bare cmd.exe, which Windows seeks in the workspace first.
  return { file: win32.join(systemRoot, 'System32', 'cmd.exe'), args: quoted, isVerbatim: true };
}

function beyondCmd(batchFile: string): ProblemError {
  return new ProblemError(
    'unsafe-command',
    `${batchFile} is a batch file, which takes no line break and at most ${MAX_CMD_LINE} characters.`,
    BATCH_REMEDY,
  );
}
