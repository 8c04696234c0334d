import { existsSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openInterview, startInterview } from '../../../src/workflows/interviews/open-interview';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { scriptedAgent } from '../../support/acp-agent-script';
import { connectMcp } from '../../support/mcp-client';
import { PLAN_FILES, SPEC_PATH } from '../../support/plans';
import { frontEnd, goThrough, quiet, ready, reply, scratchProject } from '../../support/project';
import { SUM_FILES, SUM_SPEC } from '../../support/runs';
import { runJson } from '../../support/terminal';

const GONE = /has been renamed, moved or deleted\. Put it back, or open it where it is now\./;
const STATE = '.omc/state/a.json';

test.each([
  ['write', (files) => files.write(STATE, '')],
  ['create', (files) => files.create('.omc/specs/a.md', '')],
  ['rewrite', (files) => files.rewrite('.omc/specs/a.md', '')],
  ['writeChosen', (files) => files.writeChosen('docs/a.md', '', { isNew: true })],
  ['lock', (files) => files.lock(STATE)],
])('%s does not bring a deleted project folder back', async (_, write) => {
  const { project, folder } = await scratchProject();
  await project.files.write(STATE, '');
  await rm(folder, { recursive: true });
  await expect(write(project.files)).rejects.toThrow(GONE);
  expect(existsSync(folder)).toBe(false);
});

/** An interview whose folder is renamed at its first question, which is then answered. */
async function answeredAfterRename() {
  const place = await scratchProject({ sample: true });
  const request = { idea: 'add rate limiting to the API', style: 'deep' };
  const conductor = await startInterview(place.project, frontEnd(), request);
  onTestFinished(() => conductor.close());
  await quiet(conductor);
  // Waits for the copy that is written for oh-my-claudecode.
  await conductor.act({ type: 'typing', answers: [] });
  const renamed = `${place.folder}-renamed`;
  await rename(place.folder, renamed);
  await reply(conductor, 'Partners flood the orders route with 250 requests a minute');
  await quiet(conductor);
  const openAt = async (folder) => {
    const storage = path.join(path.dirname(folder), `storage-${path.basename(folder)}`);
    const opened = await openInterview(place.open({ folder, storage }), frontEnd(), conductor.id);
    await opened.close();
    return opened.interview;
  };
  return { ...place, conductor, renamed, openAt };
}

test('an interview goes on with a notice, and writes its spec once the folder is back', async () => {
  const { conductor, folder, renamed, read } = await answeredAfterRename();
  expect(conductor.view().notices.join()).toMatch(GONE);
  const { problem } = await goThrough(conductor);
  expect(`${problem.cause} ${problem.remedy}`).toMatch(GONE);
  expect(existsSync(folder)).toBe(false);
  await rename(renamed, folder);
  conductor.retry();
  expect(await read((await ready(conductor)).screen.spec)).toContain('250 requests a minute');
  expect(conductor.view().notices).toEqual([]);
});

test('the answers given after a rename are there when the folder is opened by its new name', async () => {
  const { conductor, project, folder, renamed, openAt } = await answeredAfterRename();
  await conductor.close();
  expect((await openAt(renamed)).rounds).toHaveLength(1);
  expect((await project.store.list()).interviews).toEqual([]);
  expect(existsSync(folder)).toBe(false);
});

test('a copy of the project takes no answers from a folder that is back in its place', async () => {
  const { conductor, folder, renamed, openAt } = await answeredAfterRename();
  await conductor.close();
  await cp(renamed, folder, { recursive: true });
  expect((await openAt(renamed)).rounds).toHaveLength(0);
});

test('approving a plan does not bring the folder back', async () => {
  const { project, folder } = await scratchProject({ files: PLAN_FILES });
  const planning = await startPlan(project, frontEnd(), SPEC_PATH);
  onTestFinished(() => planning.close());
  await ready(planning);
  await rm(folder, { recursive: true });
  await planning.act({ type: 'choose', action: 'approve' });
  const { problem } = (await ready(planning)).screen;
  expect(`${problem.cause} ${problem.remedy}`).toMatch(GONE);
  expect(existsSync(folder)).toBe(false);
});

test('a run whose folder is renamed fails, and writes no report or state at the old path', async () => {
  const place = await scratchProject({ files: SUM_FILES });
  const agent = await scriptedAgent(place.home, [{ steps: [{ write: { 'sum.js': '' } }] }]);
  const verify = `mv "${place.folder}" "${place.folder}-renamed"`;
  const args = ['run', SUM_SPEC, '--agent-command', agent.commandLine, '--verify', verify];
  const { out, code } = await runJson(place, args, '{"action":"accept"}\n');
  expect([out, code]).toEqual([expect.stringMatching(GONE), 1]);
  expect(existsSync(place.folder)).toBe(false);
});

test("an agent's server tells of the missing folder, and does not bring it back", async () => {
  const place = await scratchProject({ sample: true });
  const { call, close } = await connectMcp(place);
  onTestFinished(close);
  await rm(place.folder, { recursive: true });
  const result = await call('ask_user', { questions: [{ text: 'What is its label?' }] }).catch(
    String,
  );
  expect(JSON.stringify(result)).toMatch(GONE);
  expect(existsSync(place.folder)).toBe(false);
});
