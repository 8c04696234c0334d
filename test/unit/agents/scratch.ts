import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scriptedAgent, type Turn } from '../../support/acp-agent-script';

/** A scripted agent and an empty workspace. The test fails if it leaves a process running. */
export async function scratch(...turns: Turn[]) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'agents-')));
  const cwd = path.join(folder, 'project');
  mkdirSync(cwd);
  const agent = await scriptedAgent(folder, turns);
  onTestFinished(async () => {
    const survivors = await agent.survivors();
    for (const pid of survivors) process.kill(pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true });
    expect(survivors).toEqual([]);
  });
  return { ...agent, cwd, folder };
}

export const patient = { signal: new AbortController().signal, deadlineMs: 50_000, idleMs: 50_000 };
