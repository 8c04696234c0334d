import { win32 } from 'node:path';
import { ProblemError } from '../interview/problem';

/** For `spawn(file, args, { windowsVerbatimArguments: isVerbatim })`, never for a shell. */
export interface Launch {
  file: string;
  args: string[];
  /** The arguments are quoted for cmd.exe already: join them with spaces and add nothing. */
  isVerbatim: boolean;
}

const MAX_CMD_LINE = 8191;

export function isBatchFile(file: string): boolean {
  return /\.(?:cmd|bat)$/i.test(file);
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

export function throughCmd(batchFile: string, args: string[], systemRoot = 'C:\\Windows'): Launch {
  const line = [batchFile, ...args].map(quotedForBatch).join(' ');
  if (/[\r\n]/.test(line) || line.length > MAX_CMD_LINE) {
    throw new ProblemError(
      `${batchFile} is a batch file, which takes no line break and at most ${MAX_CMD_LINE} characters.`,
      'Name the program that it starts instead, or copy the prompt and paste it there.',
    );
  }
  return {
    file: win32.join(systemRoot, 'System32', 'cmd.exe'),
    args: ['/d', '/e:on', '/v:off', '/s', '/c', `"${line}"`],
    isVerbatim: true,
  };
}

/**
 * A batch file's arguments are parsed twice, so carets do not last; balanced quotes do. Quotes do
 * not stop %NAME%, so an empty slice of %cd% follows each percent sign and breaks the name.
 */
function quotedForBatch(text: string): string {
  const escaped = text
    .replace(/(?<!\\)\\+(?="|$)/g, '$&$&')
    .replaceAll('"', '""')
    .replaceAll('%', '%%cd:~,%');
  return `"${escaped}"`;
}
