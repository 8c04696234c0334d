import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../support/project';

const CHECKER = path.resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
const CONFIG = path.resolve('.dependency-cruiser.mjs');

async function checkCycles(secondFile: string) {
  const files = {
    'src/a.ts': "import type { B } from './b';\nexport interface A { b: B }",
    'src/b.ts': secondFile,
  };
  const { folder } = await scratchProject({ files });
  const args = [CHECKER, '--config', CONFIG, 'src'];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
}

test('a cycle of type-only imports fails the check', async () => {
  const { status, stdout } = await checkCycles(
    "import type { A } from './a';\nexport type B = A[];",
  );
  expect(stdout).toMatch(/import-cycle: src\/a\.ts[^]*src\/b\.ts/);
  expect(status).toBe(1);
});

test('the same files pass without the import that closes the cycle', async () => {
  const { status, stdout } = await checkCycles('export type B = string;');
  expect(stdout).toContain('2 modules, 1 dependencies');
  expect(status).toBe(0);
});
