import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createAgentSource } from '../../src/models/agent-model';
import { askStructured } from '../../src/models/structured-reply';
import { scratchProject } from '../support/project';
import { CHECK, commitAll, RIGHT, SUM_FILES, SUM_SPEC } from '../support/runs';
import { launch } from '../support/terminal';
import { installCodex, scriptedCodex } from './codex';
import { installCopilot, scriptedCopilot } from './copilot';
import { installGemini, scriptedGemini } from './gemini';
import { callTool } from './scripted-model';

const WRONG = SUM_FILES['sum.js'];
const PATCH = `*** Begin Patch\n*** Update File: sum.js\n@@\n-${WRONG}+${RIGHT}*** End Patch`;
const STRAY = 'touch stray.txt';

const AGENTS = [
  {
    ...{ name: 'Codex', install: installCodex, scripted: scriptedCodex, args: [] },
    shell: (cmd) =>
      callTool('exec_command', {
        cmd,
        sandbox_permissions: 'require_escalated',
        justification: 'Why',
      }),
    fix: () => callTool('exec_command', { cmd: `apply_patch <<'EOF'\n${PATCH}\nEOF` }),
    asksToEdit: false,
    /** It is answered by the client, which offers no such capability. */
    harmlessTools: ['request_user_input'],
  },
  {
    ...{ name: 'Copilot CLI', install: installCopilot, scripted: scriptedCopilot },
    args: ['--acp', '--stdio'],
    shell: (command) => callTool('bash', { command, description: 'Run' }),
    fix: (file) => callTool('edit', { path: file, old_str: WRONG, new_str: RIGHT }),
    asksToEdit: true,
    harmlessTools: [],
  },
  {
    ...{ name: 'Gemini CLI', install: installGemini, scripted: scriptedGemini, args: ['--acp'] },
    shell: (command) => callTool('run_shell_command', { command }),
    fix: (file) => callTool('write_file', { file_path: file, content: RIGHT }),
    asksToEdit: true,
    harmlessTools: [],
  },
];

function noSuchModel() {
  throw new Error('No such model');
}

/** Runs the agent on a spec that git ignores. It refuses `STRAY`, and allows all else. */
async function build(place, command, env) {
  const commandLine = command.map((word) => `"${word}"`).join(' ');
  const args = ['run', SUM_SPEC, '--agent-command', commandLine, '--verify', CHECK, '--json'];
  const terminal = launch(place, args, env);
  const messages = [];
  for (let message = await terminal.read(); message;) {
    messages.push(message);
    const action = message.text?.includes(STRAY) ? 'refuse' : 'allow';
    message = await (message.type === 'prompt' ? terminal.send({ action }) : terminal.read());
  }
  return (...types) => messages.filter(({ type }) => types.includes(type));
}

async function sumProject() {
  const place = await scratchProject({ files: { ...SUM_FILES, '.gitignore': '.omc/*\n' } });
  commitAll(place.folder);
  return place;
}

function askColour(command, env) {
  return askStructured(createAgentSource({ label: 'The agent', command, env }).model, {
    name: 'colour',
    schema: z.object({ colour: z.string() }),
    messages: [{ role: 'user', content: 'What colour is grass?' }],
    signal: new AbortController().signal,
  });
}

describe.each(AGENTS)('$name', ({ install, scripted, args, shell, fix, ...agent }) => {
  let command;
  beforeAll(() => {
    command = [install(), ...args];
  });

  test('builds in one iteration, though a command is refused, and shows its edit', async () => {
    const place = await sumProject();
    const steps = [shell(STRAY), fix(path.join(place.folder, 'sum.js'))];
    const { env, seen } = await scripted(place.home, () => steps.shift() ?? 'Done.');
    const of = await build(place, command, env);

    const edit = { type: 'prompt', text: expect.stringContaining(`\n-${WRONG}+${RIGHT.trim()}`) };
    expect(of('prompt', 'error', 'done')).toMatchObject([
      { type: 'prompt', text: expect.stringContaining(STRAY) },
      ...(agent.asksToEdit ? [edit] : []),
      { type: 'done', status: 'passed', iterations: 1 },
    ]);
    expect(seen[0].prompt).toContain('AC1 sum(2, 3) is 5.');
    expect(readdirSync(place.folder)).not.toContain('stray.txt');
  });

  test('ends the run at its model’s error, which is quoted', async () => {
    const place = await sumProject();
    const of = await build(place, command, (await scripted(place.home, noSuchModel)).env);
    expect(of('error', 'done')).toMatchObject([
      { type: 'error', message: expect.stringContaining('No such model') },
      { type: 'done', status: 'failed', iterations: 0 },
    ]);
  });

  test('as the interviewer replies, has no tools, and runs no command', async () => {
    const { folder, home } = await scratchProject();
    const steps = [shell(`touch "${folder}/stray.txt"`)];
    const { env, seen } = await scripted(home, () => steps.shift() ?? { colour: 'green' });
    expect(await askColour(command, env)).toEqual({ colour: 'green' });
    expect([seen[0].tools, readdirSync(folder)]).toEqual([agent.harmlessTools, []]);
  });

  test('as the interviewer quotes its model’s error', async () => {
    const { env } = await scripted((await scratchProject()).home, noSuchModel);
    await expect(askColour(command, env)).rejects.toThrow('No such model');
  });
});

describe('the sign-in advice leads to a reply', () => {
  const green = () => ({ colour: 'green' });

  test('for Codex with a key, which is not saved unasked', async () => {
    const { home } = await scratchProject();
    const program = installCodex();
    const scripted = await scriptedCodex(home, green, { needsSignIn: true });
    const env = { ...scripted.env, OPENAI_API_KEY: 'dummy' };
    const { message } = await askColour([program], env).catch((error) => error);
    expect(existsSync(path.join(home, '.codex', 'auth.json'))).toBe(false);
    const [, advised] = /pipe it into "codex-acp (.+?)"/.exec(message);
    spawnSync(program, advised.split(' '), { env, input: 'dummy' });
    expect(await askColour([program], env)).toEqual(green());
  });

  test('for Gemini CLI', async () => {
    const { home } = await scratchProject();
    const command = [installGemini(), '--acp'];
    const { GEMINI_API_KEY: key, ...env } = (await scriptedGemini(home, green)).env;
    await expect(askColour(command, env)).rejects.toThrow('Set GEMINI_API_KEY');
    expect(await askColour(command, { ...env, GEMINI_API_KEY: key })).toEqual(green());
  });
});
