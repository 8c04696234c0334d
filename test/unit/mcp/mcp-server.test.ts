import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listAwaitedInterviews, markPresent } from '../../../src/workflows/agents/presence';
import { automaticMode } from '../../../src/workflows/handoffs/hand-off';
import { openInterview } from '../../../src/workflows/interviews/open-interview';
import { connectMcp } from '../../support/mcp-client';
import { frontEnd, quiet, reply, scratchProject } from '../../support/project';
import { REPLIES } from '../../support/replies';

const SPEC = '.omc/specs/deep-interview-share.md';
const SPEC_TEXT =
  '# Share\n\n## Goal\n\nShare a page.\n\n## Acceptance Criteria\n\n- A click shares it.\n';
const WHERE = { text: 'Where does the icon go?', options: ['Left', 'Right'], recommended: 'Right' };
const LABEL = { text: 'What is its label?' };
const IDEA = 'add rate limiting to the API';

async function connected(place, options) {
  const agent = await connectMcp(place, options);
  onTestFinished(agent.close);
  return agent;
}

/** What the editor does: it finds the agent's interview, says that it is there, and opens it. */
async function inEditor(place) {
  const project = place.open();
  const [{ id }] = await vi.waitUntil(async () => {
    const awaited = await listAwaitedInterviews(project);
    return awaited.length > 0 && awaited;
  }, 20_000);
  await markPresent(project, id, 'user');
  const conductor = await openInterview(project, frontEnd(), id);
  onTestFinished(() => conductor.close());
  return conductor;
}

const answer = (itemId, more) => ({ itemId, action: 'answer', options: [], text: '', ...more });

describe('ask_user', () => {
  test('has the answers in the spec before the agent gets them, and does not ask twice', async () => {
    const place = await scratchProject({ files: { [SPEC]: SPEC_TEXT } });
    const { call } = await connected(place);
    const asking = call('ask_user', {
      questions: [WHERE, LABEL, { text: 'Which colour?' }],
      spec: SPEC,
    });
    const editor = await inEditor(place);
    expect(editor.view().title).toBe('Claude Code asks');
    await expect(
      call('submit', { id: editor.id, answers: [{ id: 'D1', options: ['Left'] }] }),
    ).rejects.toThrow('cannot answer for them');
    const answers = [
      answer('D1', { options: ['Left'] }),
      answer('D2', { action: 'delegate' }),
      answer('D3', { action: 'defer' }),
    ];
    await editor.act({ type: 'answer', round: 1, answers });
    expect((await asking).answers).toMatchObject([
      { answer: 'Left', source: 'user' },
      { source: 'delegated' },
      { answer: null, source: 'deferred' },
    ]);
    expect(await place.read(SPEC)).toMatch(
      /## Clarifications\n\n- Where does the icon go\? → Left \[gated/,
    );
    expect(
      await call('ask_user', { questions: [{ text: 'where does the icon go' }], spec: SPEC }),
    ).toMatchObject({
      status: 'answered',
      answers: [{ answer: 'Left', source: expect.stringMatching(/share\.md:\d+$/) }],
    });
  });

  test('survives a client that times out, and a server that is killed', async () => {
    const place = await scratchProject();
    const first = await connected(place);
    const timedOut = first
      .call('ask_user', { questions: [WHERE] }, { timeout: 2000 })
      .catch(() => 'timed out');
    const editor = await inEditor(place);
    expect(await timedOut).toBe('timed out');
    first.kill();
    await editor.act({
      type: 'answer',
      round: 1,
      answers: [answer('D1', { text: 'In the menu' })],
    });
    const again = await (await connected(place)).call('ask_user', { questions: [WHERE] });
    expect(again).toMatchObject({
      id: editor.id,
      status: 'answered',
      answers: [{ answer: 'In the menu' }],
    });
  });

  test('with no editor goes to the chat, and its answers are labelled as relayed', async () => {
    const place = await scratchProject({ files: { [SPEC]: SPEC_TEXT } });
    const [one, other] = await Promise.all([connected(place), connected(place, { name: 'codex' })]);
    const [asked, theirs] = await Promise.all(
      [one, other].map(({ call }) => call('ask_user', { questions: [WHERE], spec: SPEC })),
    );
    expect(asked).toMatchObject({ status: 'ask-in-chat', questions: [{ id: 'D1', ...WHERE }] });
    expect(theirs.id).not.toBe(asked.id);
    await expect(
      one.call('submit', { id: asked.id, answers: [{ id: 'D1', options: ['Top'] }] }),
    ).rejects.toThrow('not an option');
    expect(
      (await one.call('submit', { id: asked.id, answers: [{ id: 'D1', options: ['Left'] }] }))
        .answers,
    ).toMatchObject([{ answer: 'Left', source: 'relayed' }]);
    expect(await place.read(SPEC)).toContain('→ Left (relayed)');
    expect((await one.call('find_decisions', { query: 'icon' })).decisions).toMatchObject([
      { spec: SPEC, text: expect.stringContaining('(relayed)') },
    ]);
  });

  test('asks again after Stop, takes "Cancel" as an answer, and passes a question back', async () => {
    const place = await scratchProject();
    const { call } = await connected(place);
    const questions = [WHERE, LABEL];
    const stopped = call('ask_user', { questions });
    const editor = await inEditor(place);
    await editor.act({ type: 'stop' });
    expect((await stopped).status).toBe('stopped');
    const asking = call('ask_user', { questions });
    await vi.waitUntil(
      async () => !(await place.project.store.load(editor.id)).interview.stopped,
      20_000,
    );
    const note = 'what would you recommend?';
    const answers = [answer('D1', { text: note }), answer('D2', { text: 'Cancel' })];
    await editor.act({ type: 'answer', round: 1, answers });
    expect((await asking).answers).toMatchObject([
      { answer: null, source: 'deferred', note },
      { answer: 'Cancel', source: 'user' },
    ]);
  });

  test('refuses bad input, and says why', async () => {
    const { call } = await connected(await scratchProject({ files: { 'README.md': '# Mine\n' } }));
    const refusals = [
      ['ask_user', { questions: Array(100).fill(LABEL) }, 'at most 20'],
      ['ask_user', { questions: 'junk' }, 'questions'],
      ['ask_user', { questions: [{ text: 'x'.repeat(5000) }] }, 'text'],
      ['ask_user', { questions: [LABEL], spec: '../other/spec.md' }, 'inside this project'],
      ['ask_user', { questions: [LABEL], spec: 'README.md' }, 'no Goal section'],
      ['wait', { id: '../../etc' }, 'Nothing in this folder has the id'],
      ['submit', { id: 'absent', reply: {} }, 'Nothing in this folder has the id'],
      ['start_interview', { idea: '???' }, 'no idea'],
    ];
    for (const [tool, args, why] of refusals) await expect(call(tool, args)).rejects.toThrow(why);
  });
});

describe('an interview that the agent leads', () => {
  test('is checked like any model’s, and can be held in the chat', async () => {
    const place = await scratchProject({ sample: true, settings: { autoExecuteOnComplete: true } });
    const { call } = await connected(place);
    let result = await call('start_interview', { idea: IDEA });
    const { id } = result;
    expect((await call('start_interview', { idea: IDEA })).id).toBe(id);
    result = await call('submit', { id, reply: { items: [] } });
    expect(result.task).toMatchObject({
      name: 'opening',
      faults: expect.stringContaining('scores'),
    });

    const tasks = [];
    while (result.status !== 'done') {
      if (result.task) tasks.push(result.task);
      const answers = result.questions
        ?.slice(0, 1)
        .map((each) => ({ id: each.id, options: each.options.slice(0, 1) }));
      result = await call(
        'submit',
        answers ? { id, answers } : { id, reply: REPLIES[result.task.name] },
      );
    }
    expect(tasks.filter(({ name }) => name === 'assessment').at(-1).input).toMatch(
      /^# Ledger and answers, continued\nRound 2/,
    );
    expect(await place.read(result.spec)).toMatch(
      /Status: PASSED[^]*Interviewer: Claude Code\n- Relayed:[^]*in round 1, relayed/,
    );
    expect(await automaticMode(place.project, result.spec)).toBeUndefined();
  });

  test('is answered in the editor, which takes over when the agent has gone', async () => {
    const place = await scratchProject({ sample: true });
    const agent = await connected(place);
    const { id } = await agent.call('start_interview', { idea: IDEA });
    const editor = await inEditor(place);
    expect(editor.view().screen).toMatchObject({ at: 'waiting', doing: 'Waiting for Claude Code' });
    const opened = agent.call('submit', { id, reply: REPLIES.opening });
    await vi.waitUntil(
      async () => (await editor.refresh(), editor.view().clarity.history.length > 0),
      20_000,
    );
    await reply(editor, 'sixty, so 60 a minute');
    expect((await opened).task.input).toContain('sixty, so 60 a minute');

    editor.setAgentPresent(false);
    expect(editor.view().screen).toMatchObject({
      at: 'failure',
      problem: { cause: 'Claude Code has gone away.' },
      aboutModel: true,
    });
    await editor.fallBackToBuiltin();
    expect((await quiet(editor)).ledger[0].status).toBe('answered');
    expect((await agent.call('submit', { id, reply: REPLIES.assessment })).status).toBe('stopped');
  });
});
