import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listAwaitedInterviews, markPresent } from '../../src/workflows/agents/presence';
import { openInterview } from '../../src/workflows/interviews/open-interview';
import { Project } from '../../src/workflows/project';
import { connectMcp } from '../support/mcp-client';
import { median, report } from './figure';

const BATCHES = 7;
const BUDGET_MS = 500;

/** From Send in the editor's process to the result in the client's. Needs `npm run build`. */
async function timeAnswer(project: Project, agent, number: number): Promise<number> {
  const asking = agent.call('ask_user', { questions: [{ text: `What is value ${number}?` }] });
  let [awaited] = await listAwaitedInterviews(project);
  for (; !awaited; [awaited] = await listAwaitedInterviews(project)) await sleep(20);
  await markPresent(project, awaited.id, 'user');
  const editor = await openInterview(project, frontEnd, awaited.id);
  await sleep(300 + 17 * number);
  const start = performance.now();
  const answers = [{ itemId: 'D1', action: 'answer' as const, options: [], text: 'Seven' }];
  const [{ status }] = await Promise.all([
    asking,
    editor.act({ type: 'answer', round: 1, answers }),
  ]);
  const elapsed = performance.now() - start;
  await editor.close();
  if (status !== 'answered') throw new Error(`The batch ended as "${status}".`);
  return elapsed;
}

const frontEnd = {
  models: async () => null,
  unsavedText: () => undefined,
  askForProject: async () => undefined,
  log: console.error,
};

async function main(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'deep-interview-bench-'));
  const project = new Project({
    folder,
    home: folder,
    storage: path.join(folder, 'storage'),
    explicitSettings: () => ({}),
    access: () => ({ mayRunProcesses: false }),
  });
  const agent = await connectMcp({ folder, home: folder });
  try {
    const times: number[] = [];
    while (times.length < BATCHES) times.push(await timeAnswer(project, agent, times.length));
    report('ms from Send to the waiting agent, median', median(times), { atMost: BUDGET_MS });
    report('ms from Send to the waiting agent, longest', Math.max(...times));
  } finally {
    await agent.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
