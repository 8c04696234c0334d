import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { scriptedAgent } from '../../support/acp-agent-script';
import { frontEnd, goThrough, ready, scratchProject } from '../../support/project';
import { CHECK, commitAll, RIGHT, shell, SUM_FILES } from '../../support/runs';
import { launch, runJson, talk, willing } from '../../support/terminal';

const SPEC = '.omc/specs/deep-interview-add.md';
const PLAN = '.omc/plans/ralplan-add.md';

/** A clone of a project in which a spec was written and its plan approved, with Windows line ends. */
async function freshClone() {
  const todo = `// TODO: add them (spec: ${SPEC})\n`;
  const origin = await scratchProject({ files: { ...SUM_FILES, 'todo.js': todo } });
  const request = { idea: 'make sum add two numbers', style: 'deep', slug: 'add' };
  const conductor = await startInterview(origin.project, frontEnd(), request);
  await goThrough(conductor);
  await conductor.close();
  const planning = await startPlan(origin.project, frontEnd(), SPEC);
  onTestFinished(() => planning.close());
  await ready(planning);
  await planning.act({ type: 'choose', action: 'approve' });
  await ready(planning);
  commitAll(origin.folder);
  const clone = await scratchProject();
  shell(clone.folder, `git clone -q -c core.autocrlf=true "${origin.folder}" .`);
  expect(existsSync(path.join(clone.folder, '.omc/state'))).toBe(false);
  return clone;
}

test('in a fresh clone, everything but resuming works from the spec and the plan', async () => {
  const clone = await freshClone();
  const messagesOf = async (args, input) => (await runJson(clone, args, input)).messages;

  expect((await messagesOf(['lint', SPEC])).filter(({ rule }) => !rule)).toEqual([]);
  expect(await messagesOf(['decisions'])).toContainEqual(expect.objectContaining({ spec: SPEC }));
  expect(await messagesOf(['todos', 'todo.js'])).toMatchObject([{ spec: SPEC }]);
  const [handoff] = await messagesOf(['handoff', SPEC, '--agent', 'gemini', '--print']);
  expect(handoff.args.join()).toContain(PLAN);
  const [exported] = await messagesOf(['export', PLAN, '--to', 'ouroboros']);
  expect(exported.files).toHaveLength(1);

  const agent = await scriptedAgent(clone.home, [{ steps: [{ write: { 'sum.js': RIGHT } }] }]);
  const verify = ['--verify', CHECK];
  const ran = await messagesOf(['run', SPEC, '--agent-command', agent.commandLine, ...verify]);
  expect(ran.at(-1).status).toBe('passed');
  expect((await agent.prompts())[0]).toContain(PLAN);
  shell(clone.folder, 'rm -r .omc/state');
  expect((await messagesOf(['evaluate', SPEC, ...verify])).at(-1).status).toBe('passed');

  expect((await messagesOf(['plan', SPEC], '{"action":"approve"}\n')).at(-1).plan).toBe(PLAN);
  const refined = await talk(launch(clone, ['refine', SPEC, '--json']), willing);
  expect(refined.at(-1)).toMatchObject({ type: 'done', spec: SPEC });
  expect(shell(clone.folder, 'git status --short -uall')).not.toContain('.omc/state');
});
