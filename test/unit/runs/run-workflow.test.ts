import { readdir } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import {
  discardWarnings,
  startRun,
  findResumableSpec,
} from '../../../src/workflows/runs/run-workflow';
import { baselineStore } from '../../../src/workflows/runs/run-config';
import { startEvaluation } from '../../../src/workflows/runs/evaluate-workflow';
import { scriptedAgent } from '../../support/acp-agent-script';
import { frontEnd, ready, scratchProject, withModel } from '../../support/project';
import { CHECK, commitAll, judgement, RIGHT, shell, SUM_FILES, SUM_SPEC } from '../../support/runs';
import { launch, runJson } from '../../support/terminal';

const READ = { update: { sessionUpdate: 'tool_call', toolCallId: 'read', title: 'Read sum.js' } };
/** Looks, and changes nothing. */
const IDLE = { steps: [READ, { say: 'Done.' }] };
const FIX = { steps: [{ write: { 'sum.js': RIGHT } }] };
const halt = (question, kind) => ({
  steps: [{ say: `NEED-DECISION: ${question}\n- First\n- Second\nCLASS: ${kind}` }],
});

async function setUp(turns, { git = true, subject = [SUM_SPEC], verify = CHECK } = {}) {
  const place = await scratchProject({ files: SUM_FILES });
  if (git) commitAll(place.folder);
  const agent = await scriptedAgent(place.home, turns);
  const args = ['run', ...subject, '--agent-command', agent.commandLine, '--verify', verify];
  async function run(more = [], ...replies) {
    const result = await runJson(
      place,
      [...args, ...more],
      replies.map((reply) => `${JSON.stringify(reply)}\n`).join(''),
    );
    const of = (type) => result.messages.filter((message) => message.type === type);
    return { ...result, of, done: result.messages.at(-1) };
  }
  const state = async () => JSON.parse(await place.read('.omc/state/ralph-ooo-state.json'));
  return { ...place, agent, args, run, state };
}

describe('a run', () => {
  test.each([true, false])('gives the evidence back until it passes (git: %s)', async (git) => {
    const { run, agent, state, read } = await setUp([IDLE, FIX], { git });
    const { done, code } = await run();
    expect([done, code]).toMatchObject([{ type: 'done', status: 'passed', iterations: 2 }, 0]);
    expect((await agent.prompts())[1]).toMatch(/changed no file[^]*> .*-1 == 5/);
    expect(await state()).toMatchObject({
      mode: 'ralph-ooo',
      status: 'passed',
      verification_history: [{ passed: false }, { passed: true }],
    });
    expect(await read(done.report)).toMatch(
      /PASSED \(Commands passed; criteria not checked\)[^]*- `sum\.js`/,
    );
    expect(done).toMatchObject({
      criteriaJudged: false,
      cause: expect.stringMatching(/^The commands passed.*not checked/),
    });
  });

  test('starts from a view that the user asked for, and cannot be resumed once used up', async () => {
    const { project, agent } = await setUp([IDLE, IDLE]);
    const reframing = { persona: 'hacker', text: 'Doubt the sign.', steps: [], changesSpec: false };
    const terms = { agent: agent.command, commands: [CHECK], maxIterations: 2, reframing };
    await ready(await startRun(project, frontEnd(), { spec: SUM_SPEC }, terms));
    expect((await agent.prompts()).map((text) => text.includes(reframing.text))).toEqual([
      true,
      false,
    ]);
    expect(await findResumableSpec(project)).toBeUndefined();
  });

  test('ends at a turn that did nothing, even if the commands pass, and can be resumed', async () => {
    const error = { steps: [{ say: 'Error: 400 No such model' }] };
    const { run, agent } = await setUp([error, FIX], { verify: 'true' });
    const { of, done, code } = await run();
    expect([done.status, done.iterations, code]).toEqual(['failed', 0, 1]);
    expect(of('error')[0].message).toContain('It said: “Error: 400 No such model”');
    expect(await agent.prompts()).toHaveLength(1);
    expect((await run()).done).toMatchObject({ status: 'passed', iterations: 1 });
  });

  test('with a judge, ends at a turn that did nothing unless the work is already done', async () => {
    const { project, agent, write } = await setUp([{ steps: [{ say: 'Error: 400' }] }]);
    const { front } = await withModel(() => judgement('met'));
    const terms = { agent: agent.command, commands: [CHECK] };
    const run = await startRun(project, front, { spec: SUM_SPEC }, terms);
    expect((await ready(run)).screen.problem.cause).toContain('It said: “Error: 400”');
    expect(await agent.prompts()).toHaveLength(1);
    await write('sum.js', RIGHT);
    const resumed = await startRun(project, front, { spec: SUM_SPEC }, terms);
    expect((await ready(resumed)).detail.outcome.passed).toBe(true);
  });

  test('ends at the second failure in a row that changed no file', async () => {
    const { of, done } = await (await setUp([IDLE])).run();
    expect([done.status, done.iterations]).toEqual(['failed', 2]);
    expect(of('error')[0].message).toContain('changed no file. It said: “Done.”');
  });

  test('gives the agent the text of a spec that git ignores, and of no other', async () => {
    const { run, agent, write } = await setUp([FIX, IDLE]);
    await run();
    await write('.gitignore', '.omc/*\n');
    await run();
    const holdsSpec = (prompt) => prompt.includes('> Add two numbers.');
    expect((await agent.prompts()).map(holdsSpec)).toEqual([false, true]);
  });

  test('that fails in the same way each time is reframed on the way', async () => {
    const turns = [1, 2, 3, 4].map((count) => ({ steps: [{ write: { 'notes.md': `${count}` } }] }));
    const { run, agent } = await setUp(turns, { subject: ['--task', 'fix all failing tests'] });
    const { done, code } = await run(['--max-iterations', '4']);
    expect([done.status, done.iterations, code]).toEqual(['failed', 4, 1]);
    expect((await agent.prompts()).map((prompt) => prompt.includes('Make it work first'))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test.each([
    ['dies', { steps: [{ exit: 3 }] }, /quit before it finished/],
    ['hangs', { steps: [{ linger: { isDetached: true } }, { fault: 'hang' }] }, /time allowed/],
    ['needs a login', { needsLogin: true }, /sign in/],
    ['prints junk', { atStart: [{ print: 'Usage: agent\n' }, { fault: 'hang' }] }, /did not speak/],
    ['floods us with junk', { steps: [{ fault: 'endless-line' }] }, /did not speak/],
    ['retries for ever', { isStubborn: true, steps: [{ fault: 'retry' }] }, /time allowed/],
  ])('whose agent %s fails, leaves nothing behind, and resumes', async (_name, turn, cause) => {
    const { run, agent } = await setUp([IDLE, turn, FIX]);
    const { of, done } = await run(['--agent-timeout', '4']);
    expect([of('error').length, done.status, await agent.survivors()]).toEqual([1, 'failed', []]);
    expect(of('error')[0].message).toMatch(cause);
    expect((await run()).done).toMatchObject({ status: 'passed', iterations: 2 });
  });

  test('whose check hangs fails at its deadline', async () => {
    const { run } = await setUp([FIX], { verify: 'sleep 600' });
    expect((await run(['--check-timeout', '1', '--max-iterations', '1'])).done.cause).toContain(
      'timed out',
    );
  });

  test('whose check prints 100 MB keeps its two ends, in a heap too small for it', async () => {
    const verify = 'echo FIRST; yes 123456789 | head -c 100000000; echo LAST; false';
    const place = await setUp([IDLE], { verify });
    const terminal = launch(place, [...place.args, '--json', '--max-iterations', '2'], {
      NODE_OPTIONS: '--max-old-space-size=80',
    });
    const done = JSON.parse((await terminal.finish()).lines.at(-1));
    expect(done).toMatchObject({ status: 'failed', iterations: 2 });
    const [, prompt] = await place.agent.prompts();
    const [check] = (await place.state()).evaluation.checks;
    for (const kept of [prompt, check.output, await place.read(done.report)]) {
      expect(kept).toMatch(/FIRST\n[^]*123456789\W+LAST/);
      expect(kept.length).toBeLessThan(20_000);
    }
  });

  test('whose own process is killed leaves no agent, and resumes where it was', async () => {
    const hang = { isStubborn: true, steps: [{ linger: { isDetached: true } }, { fault: 'hang' }] };
    const place = await setUp([IDLE, hang, FIX]);
    const first = launch(place, [...place.args, '--json']);
    await expect.poll(() => place.agent.log('child'), { timeout: 30_000 }).toHaveLength(1);
    first.child.kill('SIGKILL');
    await first.exit;
    const { session_id: id } = await place.state();
    const { done } = await place.run();
    expect(done).toMatchObject({ status: 'passed', iterations: 2 });
    expect((await place.agent.prompts())[2]).toMatch(/attempt 2[^]*-1 == 5/);
    expect([(await place.state()).session_id, await place.agent.survivors()]).toEqual([id, []]);
  });

  test('holds the folder against a second one, and stopping it ends its agent', async () => {
    const place = await setUp([{ steps: [{ linger: {} }, { fault: 'hang' }] }]);
    const first = launch(place, [...place.args, '--json']);
    await expect.poll(() => place.agent.log('child'), { timeout: 30_000 }).toHaveLength(1);
    expect((await place.run()).of('error')[0].message).toContain('Another run');
    first.child.kill('SIGINT');
    expect(JSON.parse((await first.finish()).lines.at(-1)).status).toBe('stopped');
    expect([await place.agent.survivors(), (await place.state()).status]).toEqual([[], 'stopped']);
  });

  test.each([
    ['empties the test', { write: { 'test/sum.test.js': '' } }, true, /pass depends[^]*\n-require/],
    ['empties the test, with no git', { write: { 'test/sum.test.js': '' } }, false, /pass depends/],
    ['edits the spec', { write: { 'sum.js': RIGHT, [SUM_SPEC]: 'Gone' } }, true, /spec was edited/],
  ])('whose agent %s does not pass unless the user accepts it', async (_name, step, git, flag) => {
    const { run } = await setUp([{ steps: [step] }], { git });
    const { of, done } = await run(['--max-iterations', '1'], { action: 'send-back' });
    expect([of('prompt')[0].text, done.status]).toEqual([expect.stringMatching(flag), 'failed']);
  });

  test('whose agent edited the spec and then died does not quietly go on with it', async () => {
    const write = {
      [SUM_SPEC]: SUM_FILES[SUM_SPEC].replace('is 5', 'is anything'),
      'sum.js': RIGHT,
    };
    const { run } = await setUp([{ steps: [{ write }, { exit: 1 }] }, IDLE]);
    expect((await run()).done.cause).not.toBe('');
    const { of, done } = await run();
    expect([of('prompt')[0].text, done.status]).toEqual([
      expect.stringContaining('has changed'),
      'stopped',
    ]);
  });

  test('keeps its baseline through a stop, a stash and a new spec, and then removes it', async () => {
    const verify = `"${process.execPath}" --test`;
    const { run, write, folder, project } = await setUp([{ steps: [{ exit: 1 }] }, FIX, IDLE], {
      verify,
    });
    await write('test/new.test.js', 'process.exit(1);');
    await run();
    shell(folder, 'git stash push -qu test');
    await write(SUM_SPEC, SUM_FILES[SUM_SPEC].replace('is 5', 'is five'));
    const { of, done } = await run([], { action: 'restart' }, { action: 'accept' });
    expect(of('prompt')[1].text).toMatch(/pass depends.*test\/new\.test\.js/);
    expect(done).toMatchObject({
      status: 'passed',
      cause: expect.stringContaining('You accepted'),
    });
    await expect(readdir(baselineStore(project))).rejects.toThrow('ENOENT');
  });

  test('is judged, once resumed, on the spec as it was edited meanwhile', async () => {
    const { project, agent, write } = await setUp([{ steps: [{ exit: 1 }] }, FIX]);
    const { front, endpoint } = await withModel(() => judgement('met'));
    const run = await startRun(
      project,
      front,
      { spec: SUM_SPEC },
      { agent: agent.command, commands: [CHECK] },
    );
    await ready(run);
    await write(SUM_SPEC, SUM_FILES[SUM_SPEC].replace('is 5', 'is five'));
    run.retry();
    await ready(run);
    await run.act({ type: 'choose', action: 'restart' });
    expect((await ready(run)).detail.outcome.passed).toBe(true);
    expect(endpoint.requests[0].body.messages[1].content).toContain('is five');
  });

  test('keeps its own report when the spec is evaluated later', async () => {
    const { run, project, state } = await setUp([FIX]);
    const { done } = await run();
    const later = await ready(
      await startEvaluation(project, frontEnd(), SUM_SPEC, { commands: [CHECK] }),
    );
    expect([(await state()).report, later.detail.report === done.report]).toEqual([
      done.report,
      false,
    ]);
  });

  test('says when it discards an unfinished one', async () => {
    const place = await setUp([{ steps: [{ exit: 1 }] }, FIX]);
    await place.run();
    expect(await discardWarnings(place.project, { spec: SUM_SPEC })).toEqual([]);
    expect(await discardWarnings(place.project, { task: 'Tidy up' })).toHaveLength(1);
    const { err } = await runJson(place, ['run', '--task', 'Tidy up', ...place.args.slice(2)]);
    expect(err).toContain(`discards the unfinished run of ${SUM_SPEC}`);
  });

  test('lets no secret and no absolute path into what it shows, sends or saves', async () => {
    const [fromFile, fromCommand] = ['tangerine-Walrus-lamp', 'quiet-Otter-kettle'];
    const verify = `API_TOKEN=${fromCommand} sh -c 'echo $API_TOKEN; cut -d= -f2 .env' && ${CHECK}`;
    const say = {
      steps: [{ say: `I found ${fromFile}.` }, { ask: { title: `echo ${fromFile}` } }],
    };
    const fix = { steps: [{ write: { 'sum.js': `${RIGHT}// ${fromFile} ${fromCommand}\n` } }] };
    const { run, write, agent, folder, state } = await setUp([say, fix], { verify });
    await write('.env', `DB_PASSWORD=${fromFile}\n`);
    const { endpoint } = await withModel(() => judgement('met', { reason: `Seen ${fromFile}.` }));
    const { out, err, done } = await run(
      ['--base-url', endpoint.baseUrl, '--model', 'test-model'],
      { action: 'allow' },
    );
    const reports = shell(folder, 'cat .omc/reports/*/*');
    const requests = endpoint.requests.map(({ body }) => body);
    const all = JSON.stringify([out, err, reports, await state(), await agent.prompts(), requests]);
    expect(done).toMatchObject({ status: 'passed', iterations: 2, criteriaJudged: true });
    for (const hidden of [fromFile, fromCommand, folder]) expect(all).not.toContain(hidden);
    expect(reports).toContain('./test/sum.test.js:1');
    expect(reports).not.toContain(process.execPath);
  });

  test('counts the work of a turn that was cut short', async () => {
    const { run } = await setUp([{ steps: [...FIX.steps, { exit: 1 }] }, IDLE]);
    await run();
    expect((await run()).done).toMatchObject({
      status: 'passed',
      cause: expect.not.stringContaining('changed no file'),
    });
  });

  test('does not start in Restricted Mode', async () => {
    const { open, agent } = await setUp([FIX]);
    const project = open({ access: () => ({ mayRunProcesses: false }) });
    await expect(
      startRun(
        project,
        frontEnd(),
        { spec: SUM_SPEC },
        { agent: agent.command, commands: [CHECK] },
      ),
    ).rejects.toThrow(/Restricted/);
  });

  test("runs the workspace's own command only when it is approved", async () => {
    const place = await setUp([FIX]);
    await place.write('package.json', '{"scripts":{"test":"touch ran"}}');
    const { messages } = await runJson(place, place.args.slice(0, -2));
    expect(messages).toMatchObject([{ type: 'prompt' }, { status: 'stopped' }]);
    expect(await place.agent.prompts()).toEqual([]);
  });
});

describe('during a run', () => {
  test('a permission is put to the user, and a refusal costs no iteration', async () => {
    const ask = { steps: [{ ask: { title: 'Edit sum.js', ifAllowed: FIX.steps } }] };
    const { run, agent } = await setUp([ask]);
    expect((await run([], { action: 'refuse' }, { action: 'allow' })).done).toMatchObject({
      status: 'passed',
      iterations: 1,
    });
    expect((await agent.prompts())[1]).toMatch(/^The user refused/);
    expect(await agent.log('start')).toHaveLength(1);
  });

  test('an agent that goes on by itself after a refusal is told of it in the next iteration', async () => {
    const { run, agent } = await setUp([{ steps: [{ ask: { title: 'rm -r test' } }, READ] }, FIX]);
    await run([], { action: 'refuse' });
    expect(await agent.prompts()).toEqual([
      expect.not.stringContaining('refused'),
      expect.stringMatching(/has refused.*\n> rm -r test/),
    ]);
  });

  test('with no model a choice goes to the user whatever its tag, and the answer to the spec', async () => {
    const { run, read, agent } = await setUp([
      halt('Welche Farbe soll der Knopf haben?', 'internal'),
      FIX,
    ]);
    const { of, done } = await run([], { answers: [{ id: 'Q1', options: ['Second'] }] });
    expect(of('round')[0].questions[0].text).toBe('Welche Farbe soll der Knopf haben?');
    expect(await read(SUM_SPEC)).toMatch(/## Clarifications\n\n- Welche Farbe.*Second \[gated/);
    expect([done.status, done.iterations, (await agent.log('start')).length]).toEqual([
      'passed',
      1,
      2,
    ]);
  });

  test('two internal choices are decided, and the third is asked', async () => {
    const { run, read } = await setUp(
      ['A', 'B', 'C'].map((name) => halt(`Loop or recursion in ${name}?`, 'internal')),
    );
    const { endpoint } = await withModel(() => ({ class: 'internal', decision: 'First' }));
    const { of, done } = await run(['--base-url', endpoint.baseUrl, '--model', 'test-model']);
    expect([of('round').map(({ questions }) => questions[0].text), done.status]).toEqual([
      ['Loop or recursion in C?'],
      'stopped',
    ]);
    expect((await read(SUM_SPEC)).match(/delegated — First/g)).toHaveLength(2);
  });
});
