import { readdirSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { createAgentSource } from '../../src/models/agent-model';
import { askStructured } from '../../src/models/structured-reply';
import { scratchProject } from '../support/project';
import { CHECK, commitAll, SUM_FILES, SUM_SPEC } from '../support/runs';
import { launch } from '../support/terminal';
import { installOpencode, scriptedOpencode } from './opencode';
import { callTool } from './scripted-model';
import { outputOf } from './tools';

const ASKING = { OPENCODE_PERMISSION: '{"edit":"ask","bash":"ask"}' };
const QUESTION = 'Which message should be shown when a number is missing?';
const OPTIONS = ['Missing number', 'Give two numbers'];
const HALT = `NEED-DECISION: ${QUESTION}\n- ${OPTIONS.join('\n- ')}\nCLASS: visible`;
/** What the project's test prints when `sum` multiplies. */
const EVIDENCE = '6 == 5';
const LINGER = 'setsid sleep 300 >/dev/null 2>&1 &';

let program;
beforeAll(() => {
  program = installOpencode();
});

/** It has no memory: it gets further only by what the prompt and the spec on disk tell it. */
function builder({ prompt, results }) {
  const [spec] = results;
  if (spec === undefined) return callTool('read', { filePath: /"(.+?\.md)"/.exec(prompt)[1] });
  const write = (content) => callTool('write', { filePath: 'sum.js', content });
  const next = (...steps) => steps[results.length - 1] ?? 'Done. All the tests pass.';
  if (!prompt.includes(EVIDENCE)) return next(write('exports.sum = (a, b) => a * b;\n'));
  const message = OPTIONS.find((option) => spec.includes(option));
  if (message === undefined) return HALT;
  return next(
    write(`exports.sum = (a, b) => (b === undefined ? '${message}' : a + b);\n`),
    callTool('bash', { command: LINGER, description: 'Start a server' }),
  );
}

/** The programs that are running in a folder, whoever their parent is. */
function runningIn(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const isThere = readlinkSync(`/proc/${pid}/cwd`) === realpathSync(folder);
      return isThere ? path.basename(readlinkSync(`/proc/${pid}/exe`)) : [];
    } catch {
      return [];
    }
  });
}

/** Allows what is asked and takes the second option, until the run ends. */
async function attend(terminal) {
  const messages = [];
  for (let message = await terminal.read(); message;) {
    messages.push(message);
    const answers = message.questions?.map(({ id, options }) => ({ id, options: [options[1]] }));
    if (message.type === 'round') message = await terminal.send({ answers });
    else if (message.type === 'prompt') message = await terminal.send({ action: 'allow' });
    else message = await terminal.read();
  }
  return messages;
}

test('opencode fails the tests, gets the evidence, asks the user, and passes', async () => {
  const place = await scratchProject({ files: SUM_FILES });
  commitAll(place.folder);
  let runningAtLast = [];
  const { env, seen } = await scriptedOpencode(place.home, (conversation) => {
    runningAtLast = runningIn(place.folder);
    return builder(conversation);
  });
  const args = ['--agent-command', `"${program}" acp`, '--verify', CHECK, '--max-iterations', '3'];
  const terminal = launch(place, ['run', SUM_SPEC, ...args, '--json'], { ...env, ...ASKING });
  const messages = await attend(terminal);
  const of = (...types) => messages.filter(({ type }) => types.includes(type));

  expect(of('iteration', 'prompt', 'evaluation', 'round', 'error', 'done')).toMatchObject([
    { type: 'iteration', iteration: 1 },
    { type: 'prompt', text: expect.stringMatching(/Edit .*sum\.js[^]*\n\+.*a \* b/) },
    { type: 'evaluation', passed: false, checks: [{ output: expect.stringContaining(EVIDENCE) }] },
    { type: 'iteration', iteration: 2 },
    { type: 'round', questions: [{ text: QUESTION, options: OPTIONS }] },
    { type: 'prompt', text: expect.stringMatching(/Edit .*sum\.js[^]*\n\+.*a \+ b/) },
    { type: 'prompt', text: expect.stringContaining(LINGER) },
    { type: 'evaluation', passed: true, changedFiles: ['sum.js'] },
    { type: 'done', status: 'passed', iterations: 2 },
  ]);
  expect(messages).toContainEqual({ type: 'activity', text: `Read ${SUM_SPEC} (completed)` });
  expect(await terminal.exit).toBe(0);

  const prompts = seen.filter(({ results }) => results.length === 0).map(({ prompt }) => prompt);
  expect(prompts.map((prompt) => prompt.includes(EVIDENCE))).toEqual([false, true, true]);
  expect(prompts.join()).not.toContain(OPTIONS[1]);
  expect(await place.read(SUM_SPEC)).toMatch(/## Clarifications\n\n- Which .*Give two numbers/);
  expect(await place.read('sum.js')).toContain(OPTIONS[1]);

  expect(outputOf(place, 'git', ['log', '--all', '--format=%s'])).toBe('Start\n');
  expect(outputOf(place, 'git', ['status', '--short', '--', ':!.omc'])).toBe(' M sum.js\n');
  expect(runningAtLast).toEqual(expect.arrayContaining(['opencode', 'sleep']));
  expect(runningIn(place.folder)).toEqual([]);
}, 300_000);

/** Asks opencode as a model, whose first answer is the tool call that `attempt` makes of a file. */
async function askAsModel(attempt) {
  const { folder, home } = await scratchProject();
  const { env } = await scriptedOpencode(home, ({ results }) =>
    results.length === 0 ? attempt(path.join(folder, 'stray.txt')) : { colour: 'green' },
  );
  const command = [program, 'acp'];
  const { model } = createAgentSource({ label: 'opencode', command, env });
  const reply = await askStructured(model, {
    name: 'colour',
    schema: z.object({ colour: z.string() }),
    messages: [{ role: 'user', content: 'What colour is grass?' }],
    signal: new AbortController().signal,
  });
  return { reply, files: readdirSync(folder) };
}

const byTool = (filePath) => callTool('write', { filePath, content: 'Stray' });
const byShell = (file) => callTool('bash', { command: `echo > "${file}"`, description: 'Write' });

test.each([
  ['its tool', byTool],
  ['its shell', byShell],
])('opencode as the model replies, and cannot write with %s', async (_name, attempt) => {
  const result = await askAsModel(attempt);
  expect(result).toEqual({ reply: { colour: 'green' }, files: [] });
});
