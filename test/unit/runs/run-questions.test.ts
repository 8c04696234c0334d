import { setTimeout as sleep } from 'node:timers/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TOOLS } from '../../../src/mcp/tool-definitions';
import { isOwnTool } from '../../../src/workflows/runs/own-tools';
import { startRun } from '../../../src/workflows/runs/run-workflow';
import { scriptedAgent } from '../../support/acp-agent-script';
import { frontEnd, ready, scratchProject } from '../../support/project';
import { CHECK, RIGHT, SUM_FILES, SUM_SPEC } from '../../support/runs';

const QUESTIONS = [
  { text: 'Where does the total go?', options: ['Above', 'Below'] },
  { text: 'What is its label?', options: ['Total', 'Sum'], recommended: 'Sum' },
];
const FIX = { write: { 'sum.js': RIGHT } };
const ANSWERS = [
  { itemId: 'Q2', action: 'defer', options: [], text: '' },
  { itemId: 'Q1', action: 'answer', options: ['Below'], text: '' },
];

async function untilAsked(turns, deadlines = {}) {
  const place = await scratchProject({ files: SUM_FILES });
  const agent = await scriptedAgent(place.home, turns);
  const front = frontEnd({ serverProgram: path.resolve('dist/cli.js') });
  const config = { agent: agent.command, commands: [CHECK], maxIterations: 1, deadlines };
  const run = await startRun(place.project, front, { spec: SUM_SPEC }, config);
  onTestFinished(() => run.close());
  const { screen } = await ready(run);
  expect(screen.questions.map(({ text }) => text)).toEqual(QUESTIONS.map(({ text }) => text));
  const answer = () => run.act({ type: 'answer', round: screen.number, answers: ANSWERS });
  return { ...place, agent, run, answer };
}

test('a run asks for its agent, with the timers held, and writes the spec first', async () => {
  const steps = [{ askUser: { questions: QUESTIONS, thenRead: SUM_SPEC } }, FIX];
  const { run, agent, answer } = await untilAsked([{ steps }], { idleMs: 8000 });
  // Past the idle limit, and past the time that the server gives an editor to appear.
  await sleep(8500);
  await answer();
  expect((await ready(run)).detail.outcome.passed).toBe(true);
  const [{ result, read }] = await agent.log('asked');
  expect(result.answers).toMatchObject([
    { answer: 'Below', source: 'user' },
    { answer: 'Sum', source: 'delegated' },
  ]);
  expect(read).toMatch(/total go\? → Below[^]*its label\? → .*Sum/);
  expect([(await agent.prompts()).length, await agent.survivors()]).toEqual([1, []]);
}, 60_000);

test('an agent that ends its turn without the answers gets another', async () => {
  const steps = [{ askUser: { questions: QUESTIONS, leavesWhen: 'shown' } }];
  const { run, agent, answer, write, read } = await untilAsked([{ steps }, { steps: [FIX] }]);
  await write('shown', '');
  await expect.poll(() => agent.survivors(), { timeout: 20_000 }).toEqual([]);
  await answer();
  expect((await ready(run)).detail.outcome.passed).toBe(true);
  expect(await read(SUM_SPEC)).toContain('total go? → Below');
}, 60_000);

test('stopping a run takes its questions away', async () => {
  const { run, agent, project } = await untilAsked([
    { steps: [{ askUser: { questions: QUESTIONS } }] },
  ]);
  await run.act({ type: 'stop' });
  expect(run.view().screen.at).toBe('stopped');
  expect([(await project.store.list()).interviews, await agent.survivors()]).toEqual([[], []]);
}, 60_000);

test.each([
  ['deep-interview_ask_user', 'other', true],
  ['mcp__deep-interview__wait', 'other', true],
  ['find_decisions (deep-interview MCP Server)', 'other', true],
  ...['ask_user', 'wait', 'find_decisions'].map((name) => [TOOLS[name].title, 'other', true]),
  ['deep-interview_ask_user', 'execute', false],
  ['deep-interview_ask_user; ls', 'other', false],
  ['other_ask_user', 'other', false],
])('%s, of the kind %s, is allowed unasked: %s', (title, kind, isOwn) => {
  expect(isOwnTool({ title, kind, paths: [] })).toBe(isOwn);
});

test('what Codex calls a command is allowed unasked only if it is marked as an MCP call', () => {
  const request = { title: 'deep-interview: ask_user', kind: 'execute', paths: [] };
  expect([isOwnTool(request), isOwnTool({ ...request, isMcpTool: true })]).toEqual([false, true]);
});
