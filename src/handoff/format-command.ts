import type { Invocation } from './handoff-targets';

export function quoteForPosix(word: string): string {
  return /^[\w./:@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell ends a string at a typographic single quote too. */
function quoteForPowerShell(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** The command as one would type it: for PowerShell on Windows, else for a POSIX shell. */
export function formatCommand(
  { command, args, env, prompt }: Invocation,
  platform = process.platform,
): string {
  if (command === null) return prompt;
  const words = [command, ...args];
  const variables = Object.entries(env);
  if (platform === 'win32') {
    const set = variables.map(([name, value]) => `$env:${name}=${quoteForPowerShell(value)};`);
    return [...set, '&', ...words.map(quoteForPowerShell)].join(' ');
  }
  const set = variables.map(([name, value]) => `${name}=${quoteForPosix(value)}`);
  return [...set, ...words.map(quoteForPosix)].join(' ');
}
