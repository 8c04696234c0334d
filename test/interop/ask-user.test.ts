import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { listAwaitedInterviews, markPresent } from '../../src/workflows/agents/presence';
import { connectAgent } from '../../src/workflows/connect/connect-agent';
import { Conductor } from '../../src/workflows/interviews/conductor';
import { frontEnd, reply, scratchProject, until } from '../support/project';
import { commitAll, SUM_FILES, SUM_SPEC } from '../support/runs';
import { launch } from '../support/terminal';
import { installCopilot, scriptedCopilot } from './copilot';
import { installOpencode, scriptedOpencode } from './opencode';
import { callTool } from './scripted-model';

const QUESTION = { text: 'Where does the total go?', options: ['Above', 'Below'] };
const IN_SPEC = /## Clarifications\n\n- Where does the total go\? → Below/;
/** A server of the user's own, which is turned off. */
const OTHER = { command: ['other'], type: 'local', enabled: false };

const AGENTS = [
  {
    id: 'opencode',
    install: installOpencode,
    scripted: scriptedOpencode,
    files: { 'opencode.jsonc': `{\n  // Mine\n  "mcp": ${JSON.stringify({ other: OTHER })}\n}\n` },
    once: { args: ['run', 'Show the total'], env: {} },
    acp: { args: 'acp', env: { OPENCODE_PERMISSION: '{"deep-interview_*":"ask"}' } },
  },
  {
    id: 'copilot',
    install: installCopilot,
    scripted: scriptedCopilot,
    files: { '.mcp.json': '{ "mcpServers": { "other": { "command": "false", "args": [] } } }\n' },
    once: { args: ['-p', 'Show the total', '--allow-tool', 'deep-interview'], env: {} },
    acp: { args: '--acp --stdio', env: {} },
  },
];

/** Asks, waits for as long as it is told to, and says what it was answered. */
function asker({ tools, results }) {
  const named = (tool) => tools.find((name) => new RegExp(`interview.${tool}$`).test(name));
  if (results.length === 0)
    return callTool(named('ask_user'), { questions: [QUESTION], spec: SUM_SPEC });
  const field = (name) => new RegExp(`"${name}":"([^"]+)"`).exec(results.at(-1))?.[1];
  if (field('status') === 'waiting') return callTool(named('wait'), { id: field('id') });
  return `The user said ${field('answer')}.`;
}

/** Does what an open editor does. */
async function answerAsEditor(project) {
  const { id, caller } = await vi.waitUntil(async () => (await listAwaitedInterviews(project))[0], {
    timeout: 60_000,
    interval: 200,
  });
  await markPresent(project, id, 'user');
  const conductor = new Conductor(project, frontEnd(), await project.store.load(id));
  await reply(conductor, { options: ['Below'] });
  await until(conductor, ({ screen }) => screen.at === 'done');
  await conductor.close();
  return caller;
}

describe.each(AGENTS)('$id', ({ id, install, scripted, files, once, acp }) => {
  let program;
  beforeAll(() => {
    program = install();
  });

  async function connected() {
    const place = await scratchProject({ files: { ...SUM_FILES, ...files } });
    const storage = path.join(place.home, 'global storage');
    const server = { program: path.resolve('dist/cli.js'), version: '1.0.0', storage };
    await connectAgent(place.project, id, server, async () => true);
    commitAll(place.folder);
    return { ...place, ...(await scripted(place.home, asker, { trusted: place.folder })) };
  }

  test('once connected, has the skill, calls ask_user and gets the answer', async () => {
    const { project, folder, env, seen, read } = await connected();
    const options = { cwd: folder, env: { ...env, ...once.env } };
    const running = promisify(execFile)(program, once.args, options);
    running.child.stdin.end();
    onTestFinished(() => void running.child.kill());
    const [{ stdout }, caller] = await Promise.all([running, answerAsEditor(project)]);

    expect(stdout).toContain('The user said Below.');
    expect(caller.name.toLowerCase()).toBe(id);
    expect(seen[0].request).toContain('Ask the user instead of guessing');
    expect(await read(SUM_SPEC)).toMatch(IN_SPEC);
  });

  test('in a run, asks through the run with no permission, though it is connected too', async () => {
    const place = await connected();
    const args = ['--agent-command', `"${program}" ${acp.args}`, '--verify', 'true', '--json'];
    const terminal = launch(place, ['run', SUM_SPEC, ...args, '--max-iterations', '1'], {
      ...place.env,
      ...acp.env,
    });
    const asked = [];
    for (let message; (message = await terminal.read());) {
      if (message.type !== 'round' && message.type !== 'prompt') continue;
      asked.push(message);
      const answers = [{ id: 'Q1', options: ['Below'] }];
      terminal.child.stdin.write(
        `${JSON.stringify(message.type === 'round' ? { answers } : { action: 'allow' })}\n`,
      );
    }

    expect(asked).toMatchObject([{ type: 'round', questions: [QUESTION] }]);
    expect(place.seen.at(-1).results.at(-1)).toContain('"answer":"Below"');
    expect(await place.read(SUM_SPEC)).toMatch(IN_SPEC);
  });
});
