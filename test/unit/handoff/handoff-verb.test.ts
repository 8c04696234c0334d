import { rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { lastHandoff } from '../../../src/workflows/handoffs/record-handoff';
import { recordingAgents } from '../../support/agents';
import { scratchProject } from '../../support/project';
import { launch, talk, willing } from '../../support/terminal';
import { AWKWARD, SPEC, specText } from './specs';

const CONTINUE = '{"action":"continue"}\n';

async function setUp(names, { spec = specText(), ...options } = {}) {
  const place = await scratchProject({ files: { [SPEC]: spec } });
  const { bin, call } = await recordingAgents(place, names, options);
  const start = (args) => launch(place, args, { PATH: bin, DEEP_INTERVIEW_API_KEY: 'dummy' });
  const handoff = (args, input = '') => start(['handoff', ...args]).finish(input);
  return { ...place, call, start, handoff, last: () => lastHandoff(place.project, SPEC) };
}

test('--print needs no agent and records nothing', async () => {
  const { handoff, last } = await setUp([]);
  const { out, code } = await handoff([SPEC, '--agent', 'gemini', '--print', '--json']);
  expect(JSON.parse(out)).toEqual({
    command: 'gemini',
    args: ['-i', expect.stringContaining(SPEC)],
  });
  expect([code, await last()]).toEqual([0, undefined]);
});

test('the agent gets exactly the printed arguments, and not the model’s key', async () => {
  const { handoff, call, folder } = await setUp(['codex']);
  const flags = ['--agent', 'codex', `--task=${AWKWARD}`, '--json'];
  const { args } = JSON.parse((await handoff([...flags, '--print'])).out);
  expect(await call()).toBeNull();
  expect(await handoff(flags)).toMatchObject({
    code: 0,
    err: expect.stringMatching(/^The agent ended as soon/),
  });
  expect(await call()).toMatchObject({ args, cwd: folder });
  expect((await call()).env).not.toHaveProperty('DEEP_INTERVIEW_API_KEY');
});

test('a warning holds the launch until it is confirmed', async () => {
  const spec = specText({ open: 'Do links expire?' });
  const { handoff, call, last } = await setUp(['claude'], { spec, omc: '4.15.0' });
  const flags = [SPEC, '--agent', 'claude-omc', '--mode', 'team', '--json'];
  expect((await handoff(flags)).out).toContain('Do links expire?');
  expect([await call(), await last()]).toEqual([null, undefined]);
  await handoff(flags, CONTINUE);
  expect((await call()).env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS).toBe('1');
  expect(await last()).toMatchObject({ status: 'handed-off', target: 'claude-omc', mode: 'team' });
});

test('a vague task is offered an interview', async () => {
  const { handoff, call } = await setUp(['codex']);
  const { err } = await handoff(['--agent', 'codex', '--task', 'make it better'], '1\n');
  expect(err).toContain("deep-interview start -- 'make it better'");
  expect(await call()).toBeNull();
});

test('a task is saved only once its hand-off goes on', async () => {
  const { handoff, project } = await setUp(['claude'], { omc: '4.15.0' });
  const flags = ['--agent', 'claude-omc', '--task', 'make it better', '--json'];
  await handoff(flags, '{"action":"stop"}\n');
  expect(await project.files.list('.omc')).toEqual(['specs']);
  await handoff(flags, CONTINUE);
  expect(await project.files.list('.omc/tasks')).toHaveLength(1);
});

test('a missing agent gets advice and the prompt, and a failing one is reported', async () => {
  const { handoff, last } = await setUp(['gemini'], { exitCode: 3 });
  const missing = await handoff([SPEC, '--agent', 'codex']);
  expect(missing.err).toMatch(/npm install -g @openai\/codex[^]*Read the spec/);
  expect([missing.code, await last()]).toEqual([1, undefined]);
  expect((await handoff([SPEC, '--agent', 'gemini'])).err).toContain('exited with 3 as soon as');
  expect(await last()).toBeUndefined();
});

test.each([[[]], [[SPEC, '--task', 'x']], [[SPEC, '--team-size', '21']]])(
  '%j is wrong usage',
  async (args) => {
    expect((await (await setUp([])).handoff([...args, '--agent', 'codex'])).code).toBe(2);
  },
);

test('a research interview goes on to autoresearch alone, and keeps a hand edit', async () => {
  const { start, handoff, call, read, write, project } = await setUp(['claude'], { omc: '5.5.0' });
  const interview = start([
    'start',
    'speed up the parser',
    '--autoresearch',
    '--slug',
    'fast',
    '--json',
  ]);
  const answer = (question) =>
    question.id === 'D2' ? { id: 'D2', text: 'npm run bench' } : willing(question);
  const { spec } = (await talk(interview, answer)).at(-1);
  const flags = [spec, '--agent', 'claude-omc', '--json'];
  expect((await handoff([...flags, '--mode', 'ralph'])).out).toContain('research spec');
  await handoff(flags, '{"action":"stop"}\n');
  expect(await project.files.list('.omc/autoresearch')).toEqual([]);
  expect((await handoff(flags, CONTINUE.repeat(3))).err).toContain('Launched autoresearch');
  expect((await call()).args[0]).toContain('--mission-dir .omc/autoresearch/fast ');
  expect(await read('.omc/autoresearch/fast/evaluate.mjs')).toContain('"npm run bench"');
  await expect(read('.omc/state/deep-interview-state.json')).rejects.toThrow('ENOENT');
  await write('.omc/autoresearch/fast/mission.md', 'mine');
  expect((await handoff([...flags, '--print'])).err).toContain('mission files differ');
  expect(await read('.omc/autoresearch/fast/mission.md')).toBe('mine');
});

test('a research spec is handed off from a clone as it is from its interview', async () => {
  const { start, handoff, read, folder } = await setUp([]);
  const evaluator = 'node bench.js --only "a_b_ *c*"; echo done: 1';
  const flags = ['--autoresearch', '--keep-policy', 'pass_only', '--slug', 'fast', '--json'];
  const interview = start(['start', 'speed up the parser', ...flags]);
  const answer = (question) =>
    question.id === 'D2' ? { id: 'D2', text: evaluator } : willing(question);
  const { spec } = (await talk(interview, answer)).at(-1);
  async function missionFiles() {
    await rm(path.join(folder, '.omc/autoresearch'), { recursive: true, force: true });
    expect((await handoff([spec, '--agent', 'codex', '--print'])).err).toContain(evaluator);
    return Promise.all(
      ['evaluator.json', 'mission.md'].map((name) => read(`.omc/autoresearch/fast/${name}`)),
    );
  }
  const fromInterview = await missionFiles();
  await rm(path.join(folder, '.omc/state'), { recursive: true });
  expect(await missionFiles()).toEqual(fromInterview);
});
