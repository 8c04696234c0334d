import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Recording programs in the agents' place, on a PATH that holds nothing else. */
export async function recordingAgents({ home }, names, { omc = undefined, exitCode = 0 } = {}) {
  const bin = path.join(home, 'bin');
  const log = path.join(home, 'call.json');
  await mkdir(bin, { recursive: true });
  const program = `#!${process.execPath}
const call = { args: process.argv.slice(2), cwd: process.cwd(), env: process.env };
require('node:fs').writeFileSync(${JSON.stringify(log)}, JSON.stringify(call));
process.exit(${exitCode});
`;
  for (const name of names) await writeFile(path.join(bin, name), program, { mode: 0o755 });
  if (omc !== undefined) {
    const plugins = { 'oh-my-claudecode@omc': [{ scope: 'user', version: omc }] };
    await writeClaudeFile(home, 'plugins/installed_plugins.json', { version: 2, plugins });
  }
  const call = async () => JSON.parse(await readFile(log, 'utf8').catch(() => 'null'));
  return { bin, call, host: { home, env: { PATH: bin } } };
}

export async function writeClaudeFile(home, name, data) {
  const file = path.join(home, '.claude', name);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, typeof data === 'string' ? data : JSON.stringify(data));
}
