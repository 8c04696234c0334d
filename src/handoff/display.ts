import type { Invocation } from './targets';

export function quotedForPosix(word: string): string {
  return /^[\w./:@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell ends a string at a typographic single quote too. */
function quotedForPowerShell(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** The command as one would type it: for PowerShell on Windows, else for a POSIX shell. */
export function displayOf(
  { command, args, env, prompt }: Invocation,
  platform = process.platform,
): string {
  if (command === null) return prompt;
  const words = [command, ...args];
  const variables = Object.entries(env);
  if (platform === 'win32') {
    const set = variables.map(([name, value]) => `$env:${name}=${quotedForPowerShell(value)};`);
    return [...set, '&', ...words.map(quotedForPowerShell)].join(' ');
  }
  const set = variables.map(([name, value]) => `${name}=${quotedForPosix(value)}`);
  return [...set, ...words.map(quotedForPosix)].join(' ');
}
