import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { AgentFailure, runAgentTurn } from '../../../src/agents/agent-conversation';
import { MAX_BYTES } from '../../../src/common/limits';
import type { Turn } from '../../support/acp-agent-script';
import { patient, scratch } from './scratch';

const talk = ({ command, cwd, env }, options = {}) =>
  runAgentTurn({
    command,
    cwd,
    env,
    prompt: 'Build it',
    ...patient,
    onActivity: () => {},
    onPermission: async () => 'refuse',
    ...options,
  });

/** Timers fire only when a test moves the clock, and also as real time passes. */
const useClock = () =>
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout'] });

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a turn', () => {
  it('reports what the agent does and returns what it said', async () => {
    const agent = await scratch({
      steps: [
        { think: 'Hm' },
        { plan: ['Write\n\u001b[31mit'] },
        { say: 'On ' },
        { say: 'it.' },
        { write: { 'src/a.txt': 'é' } },
        { say: 'Done.' },
      ],
    });
    const [activities, texts] = [[], []];
    const reply = await talk(agent, {
      onActivity: (each) => activities.push(each),
      onText: (each) => texts.push(each),
    });
    expect(reply).toEqual({ text: 'On it.\n\nDone.', stopReason: 'end_turn', hasUsedTools: true });
    expect(texts).toEqual(['On ', 'On it.', reply.text]);
    expect(activities).toMatchObject([
      { kind: 'thought', text: 'Hm' },
      { kind: 'plan', steps: [{ text: 'Write it', status: 'pending' }] },
      { kind: 'message', text: 'On ' },
      { kind: 'message', text: 'On it.' },
      { kind: 'tool', title: 'Write src/a.txt', status: 'in_progress' },
      { kind: 'tool', title: 'Write src/a.txt', status: 'completed' },
      { kind: 'message', text: 'Done.' },
    ]);
    expect(await readFile(path.join(agent.cwd, 'src/a.txt'), 'utf8')).toBe('é');
  });

  it('starts a fresh process each time, and carries a long prompt whole', async () => {
    const agent = await scratch({ steps: [{ write: { a: '' } }] }, { steps: [{ delete: 'a' }] });
    const prompt = '日本語\n'.repeat(100_000);
    await talk(agent);
    await talk(agent, { prompt });
    expect(await agent.prompts()).toEqual(['Build it', prompt]);
    expect(await agent.log('start')).toHaveLength(2);
    expect(await readdir(agent.cwd)).toEqual([]);
  });

  it('skips junk and unknown updates without a word', async () => {
    const logged = vi.spyOn(console, 'error');
    const junk = { print: 'Welcome!\r\n{broken\n[1]\nnull\n{"id":1,"level":"info"}\n\n' };
    const unknown = { update: { sessionUpdate: 'weather' } };
    const agent = await scratch({ atStart: [junk], steps: [junk, unknown, { say: 'Done' }] });
    expect((await talk(agent)).text).toBe('Done');
    expect(logged).not.toHaveBeenCalled();
  });

  it('withholds our key, and gives opencode a new password each time', async () => {
    const agent = await scratch({ logEnv: ['DEEP_INTERVIEW_API_KEY', 'OPENCODE_SERVER_PASSWORD'] });
    await agent.installAs('opencode');
    const env = { ...agent.env, DEEP_INTERVIEW_API_KEY: 'ours' };
    for (let run = 0; run < 2; run++) await talk(agent, { command: ['opencode', 'acp'], env });
    const [first, second] = await agent.log('start');
    expect(first.env).toEqual({ OPENCODE_SERVER_PASSWORD: expect.stringMatching(/^\w{48}$/) });
    expect(second.env).not.toEqual(first.env);
  });

  it('keeps only the end of a flood of text', async () => {
    const flood = Array.from({ length: 6 }, () => ({ say: 'x'.repeat(MAX_BYTES.reply / 2) }));
    const { text } = await talk(await scratch({ steps: [...flood, { say: 'end' }] }));
    expect(text.length).toBeLessThanOrEqual(2 * MAX_BYTES.reply);
    expect(text.slice(-4)).toBe('xend');
  });
});

describe('a permission', () => {
  it.each([
    ['allow', undefined, 'allow_once'],
    ['allow-always', undefined, 'allow_always'],
    ['refuse', undefined, 'reject_once'],
    ['allow-always', ['allow_once'], 'allow_once'],
    ['allow', ['allow_always'], 'cancelled'],
    ['refuse', ['allow_once', 'reject_always'], 'cancelled'],
  ])('answered %s among %j is %s', async (answer, kinds, chosen) => {
    const agent = await scratch({ steps: [{ ask: { title: 'npm test', kinds } }] });
    const onPermission = vi.fn(async () => answer);
    await talk(agent, { onPermission });
    expect(onPermission.mock.calls).toMatchObject([
      [{ title: 'npm test', kind: 'execute', detail: '{"command":"npm test"}' }],
    ]);
    expect(await agent.log('permission')).toMatchObject([{ answer: chosen }]);
  });

  it('holds both deadlines while the user thinks', async () => {
    useClock();
    const agent = await scratch({ steps: [{ ask: { title: 'Go', ifAllowed: [{ say: 'ok' }] } }] });
    const onPermission = async () => {
      vi.advanceTimersByTime(3_600_000);
      return 'allow';
    };
    expect((await talk(agent, { onPermission })).text).toBe('ok');
  });

  it('is answered as cancelled, and taken down, on a cancel', async () => {
    const agent = await scratch({ steps: [{ ask: { title: 'Go' } }, { fault: 'hang' }] });
    const stop = new AbortController();
    let asked;
    const onPermission = (request) => {
      asked = request;
      stop.abort(new Error('Stopped'));
      return new Promise(() => {});
    };
    await expect(talk(agent, { signal: stop.signal, onPermission })).rejects.toThrow('Stopped');
    expect(asked.signal.aborted).toBe(true);
    expect(await agent.log('cancel')).toHaveLength(1);
    expect(await agent.log('permission')).toMatchObject([{ answer: 'cancelled' }]);
  });
});

describe('a fault', () => {
  const faults: [string, Turn, string, RegExp][] = [
    ['dies', { steps: [{ stderr: 'Out of memory' }, { exit: 3 }] }, 'died', /memory; exit code 3/],
    ['dies at once', { atStart: [{ exit: 0 }] }, 'died', /exit code 0/],
    ['dies and leaves a child', { steps: [{ linger: {} }, { exit: 1 }] }, 'died', /exit code 1/],
    ['dies loudly', { steps: [{ stderr: 'x'.repeat(5e6) + 'end' }, { exit: 1 }] }, 'died', /xend/],
    ['prints its usage', { atStart: [{ print: 'Usage: a' }, { exit: 2 }] }, 'junk', /Usage: a/],
    ['prints one endless line', { steps: [{ fault: 'endless-line' }] }, 'junk', /line of over/],
    ['prints endless junk', { steps: [{ fault: 'endless-junk' }] }, 'junk', /16 MB of other/],
    ['speaks another version', { protocolVersion: 2 }, 'junk', /protocolVersion/],
    ['ends for no known reason', { stopReason: 'bored' }, 'junk', /stopReason/],
    ['needs a login', { needsLogin: true }, 'needs-login', /sign in/],
    ['loses its login', { error: { code: -32000, message: 'Expired' } }, 'needs-login', /Expired/],
    [
      'quits for a login',
      { atStart: [{ stderr: 'Not logged in' }, { exit: 1 }] },
      'needs-login',
      /Not/,
    ],
    ['reports an error', { error: { code: -32603, message: 'No quota' } }, 'rejected', /No quota/],
  ];
  it.each(faults)('of an agent that %s is named', async (_name, turn, kind, cause) => {
    const failure = await talk(await scratch(turn)).catch((error) => error);
    expect(failure).toBeInstanceOf(AgentFailure);
    expect(failure).toMatchObject({ kind, problem: { cause: expect.stringMatching(cause) } });
    expect(failure.message.length).toBeLessThan(700);
  });

  it.each<[string, Turn, object, string]>([
    ['never greets', { atStart: [{ fault: 'hang' }] }, { idleMs: 300 }, 'stalled'],
    ['hangs', { steps: [{ fault: 'hang' }], isStubborn: true }, { idleMs: 1000 }, 'stalled'],
    ['retries for ever', { steps: [{ fault: 'retry' }] }, { deadlineMs: 1000 }, 'overdue'],
    ['talks for ever', { steps: [{ fault: 'endless-text' }] }, { deadlineMs: 1000 }, 'overdue'],
    [
      'hangs when refused',
      { steps: [{ ask: { title: 'Go' } }, { fault: 'hang' }] },
      { deadlineMs: 1000 },
      'overdue',
    ],
  ])('of an agent that %s ends at a deadline', async (_name, turn, limits, kind) => {
    await expect(talk(await scratch(turn), limits)).rejects.toMatchObject({ kind });
  });

  it('gives the listed advice for a missing agent and for a login', async () => {
    const agent = await scratch({ needsLogin: true });
    const command = ['codex-acp'];
    await expect(talk(agent, { command })).rejects.toThrow('npm install -g @agentclientprotocol');
    await agent.installAs('codex-acp');
    await expect(talk(agent, { command })).rejects.toThrow('codex-acp login');
  });

  it('of a path that cannot run is a missing agent, and of a missing folder is not', async () => {
    const agent = await scratch({});
    await writeFile(path.join(agent.cwd, 'text'), '');
    for (const command of [['./text'], ['./none'], []]) {
      await expect(talk(agent, { command })).rejects.toMatchObject({ kind: 'missing' });
    }
    await expect(talk(agent, { cwd: `${agent.cwd}-gone` })).rejects.toThrow('does not exist');
  });

  it('hides a key that the agent prints', async () => {
    const agent = await scratch({ steps: [{ stderr: 'Bad key made-up-value' }, { exit: 1 }] });
    const env = { ...agent.env, SOME_KEY: 'made-up-value' };
    await expect(talk(agent, { env })).rejects.toThrow('Bad key [SOME_KEY]');
  });

  it.each(['onActivity', 'onPermission'])('in %s ends the turn with that error', async (name) => {
    const agent = await scratch({ steps: [{ ask: { title: 'Go' } }, { fault: 'hang' }] });
    const broken = () => {
      throw new Error('Broken');
    };
    await expect(talk(agent, { [name]: broken })).rejects.toThrow('Broken');
  });
});

describe('the process tree', () => {
  const children = [{}, { isDetached: true }, { isDetached: true, hasBareEnv: true }].map(
    (linger) => ({ linger }),
  );

  it('is gone after a good turn', async () => {
    const agent = await scratch({ steps: children });
    await talk(agent);
    expect(await agent.log('child')).toHaveLength(3);
    expect(await agent.survivors()).toEqual([]);
  });

  it('is gone after a cancel that the agent ignores', async () => {
    const steps = [...children, { say: 'Ready' }, { fault: 'hang' as const }];
    const agent = await scratch({ steps, isStubborn: true });
    const stop = new AbortController();
    const turn = talk(agent, { signal: stop.signal, onText: () => stop.abort() });
    await expect(turn).rejects.toMatchObject({ name: 'AbortError' });
    expect(await agent.survivors()).toEqual([]);
  });

  it('is gone when the agent dies and orphans a child in another session', async () => {
    const agent = await scratch({ steps: [{ linger: { isDetached: true } }, { exit: 1 }] });
    await expect(talk(agent)).rejects.toMatchObject({ kind: 'died' });
    expect(await agent.survivors()).toEqual([]);
  });

  it('never starts after a cancel', async () => {
    const agent = await scratch({});
    await expect(talk(agent, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
    expect(await agent.log('start')).toEqual([]);
  });
});
