import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

/** A bundle for each run, so that other runs and edits to the source cannot change it midway. */
async function loadCommand() {
  const folder = mkdtempSync(path.join(tmpdir(), 'deep-interview-eval-'));
  const outfile = path.join(folder, 'eval.cjs');
  try {
    await esbuild.build({
      entryPoints: [fileURLToPath(new URL('../test/eval/command.ts', import.meta.url))],
      outfile,
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
    });
    return createRequire(import.meta.url)(outfile);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const { evalCommand } = await loadCommand();
process.exitCode = await evalCommand(process.argv.slice(2), {
  cwd: process.env.INIT_CWD ?? process.cwd(),
  env: process.env,
  print: console.log,
  warn: console.error,
});
