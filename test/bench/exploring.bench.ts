import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { exploreWorkspace } from '../../src/workspace/explore-workspace';
import { Workspace } from '../../src/workspace/workspace-reader';
import { median, report } from './figure';
import { generateTree } from './generated-tree';

const IDEA = 'add rate limiting to API requests';
const RUNS = 5;
const MODES = { tools: 'with git and ripgrep', node: 'without git or ripgrep' };

/** One exploration in a process of its own, with cold code, as a user's first one is. */
async function once(root: string, mode: string) {
  const before = process.memoryUsage().rss;
  const delay = monitorEventLoopDelay({ resolution: 5 });
  delay.enable();
  const start = performance.now();
  await exploreWorkspace(new Workspace(root, { mayRunProcesses: mode === 'tools' }), IDEA);
  const ms = performance.now() - start;
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
  console.log(JSON.stringify({ ms, megabytes, pause: delay.max / 1e6 }));
}

function ripgrepMs(root: string) {
  const start = performance.now();
  const { error } = spawnSync('rg', ['--ignore-case', 'limit', '.'], {
    cwd: root,
    maxBuffer: 2 ** 28,
  });
  if (error) throw new Error('This benchmark needs ripgrep (rg) on PATH.');
  return performance.now() - start;
}

/** Takes turns with ripgrep, so that a busy machine slows both alike. */
function measure(root: string, mode: string) {
  const runs = Array.from({ length: RUNS }, () => ({
    ripgrep: ripgrepMs(root),
    ...JSON.parse(execFileSync(process.execPath, [__filename, '--once', root, mode]).toString()),
  }));
  return (key: string) => median(runs.map((run) => run[key]));
}

function main() {
  const folder = mkdtempSync(path.join(tmpdir(), 'deep-interview-exploring-'));
  try {
    generateTree(path.join(folder, 'small'), 5000);
    generateTree(path.join(folder, 'large'), 50_000);
    for (const [mode, label] of Object.entries(MODES)) {
      const small = measure(path.join(folder, 'small'), mode);
      const large = measure(path.join(folder, 'large'), mode);
      const name = `exploring 50,000 files ${label}`;
      const ratio = large('ms') / large('ripgrep');
      report(`${name}: ms`, large('ms'));
      report(`${name}: ms of one ripgrep search`, large('ripgrep'));
      report(`${name}: times that search`, ratio, mode === 'tools' ? { atMost: 3 } : undefined);
      report(`${name}: MB added`, large('megabytes'), { atMost: 150 });
      report(`${name}: times 5,000 files`, large('ms') / small('ms'), { atMost: 10 });
      report(`${name}: longest pause of the event loop, ms`, large('pause'));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const [flag, root = '', mode = ''] = process.argv.slice(2);
if (flag === '--once') void once(root, mode);
else main();
