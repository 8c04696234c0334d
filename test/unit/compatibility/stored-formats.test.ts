import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { specDigest } from '../../../src/specs/spec-digest';
import { lastHandoff } from '../../../src/workflows/handoffs/record-handoff';
import { openInterview } from '../../../src/workflows/interviews/open-interview';
import { loadSpec } from '../../../src/workflows/load-spec';
import { readsForRun } from '../../../src/workflows/plans/kept-reads';
import { baselineStore } from '../../../src/workflows/runs/run-config';
import { scriptedAgent } from '../../support/acp-agent-script';
import { connectMcp } from '../../support/mcp-client';
import { frontEnd, withModel } from '../../support/project';
import { scriptedReply } from '../../support/scripted-model';
import { launch, runJson, talk, willing } from '../../support/terminal';
import { SPEC, storedProject } from './stored';

const PLAN = '.omc/plans/ralplan-rate-limiting.md';

async function resumeToSpec(place, ...args) {
  const terminal = launch(place, ['resume', ...args, '--json']);
  const messages = await talk(terminal, willing);
  expect((await terminal.finish()).code).toBe(0);
  expect(messages.at(-1)).toMatchObject({ type: 'done', spec: expect.any(String) });
  return { first: messages[0], spec: await place.read(messages.at(-1).spec) };
}

test('no fixture names a path or an address of the machine that wrote it', () => {
  const texts = readdirSync('test/fixtures', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
  expect(texts.join('\n')).not.toMatch(/\/(tmp|home|root|Users|var)\/|\b[A-Z]:\\\\|127\.0\.0\.1/);
});

describe('what 0.1.0 stored', () => {
  const stored = (name) => storedProject(`0.1.0/${name}`);

  // Once a format is upgraded, compare with what the upgrade should give. The files stay as they are.
  test.each([
    'deep-mid-round',
    'grill-changed-answer',
    'quick-mid-round',
    'finished',
    'autoresearch',
  ])('the interview %s opens with every field', async (name) => {
    const place = await stored(name);
    const saved = await place.interview();
    expect((await place.project.store.load(saved.id)).interview).toMatchObject(saved);
  });

  test('a half-typed answer is shown with its question', async () => {
    const { project, interview } = await stored('deep-mid-round');
    const conductor = await openInterview(project, frontEnd(), (await interview()).id);
    onTestFinished(() => conductor.close());
    const { screen, unsent } = conductor.view();
    expect(unsent).toMatchObject([
      { itemId: screen.questions[0].id, text: 'Only for "partners" | 한국어 🙂 and' },
    ]);
  });

  test.each([
    ['deep-mid-round', { type: 'round', round: 3 }, 'but never for /health'],
    ['grill-changed-answer', { type: 'review' }, '240 a minute for each partner'],
    ['quick-mid-round', { type: 'round', round: 2 }, 'Request 101 to /orders in one minute'],
  ])('the interview %s goes on to a spec', async (name, pending, said) => {
    const place = await stored(name);
    const { id, rounds } = await place.interview();
    const { first, spec } = await resumeToSpec(place);
    expect(first).toMatchObject({ ...pending, interview: id });
    expect(spec).toContain(said);
    expect((await place.interview()).rounds.slice(0, rounds.length)).toMatchObject(rounds);
  });

  test('a finished interview takes a changed answer into its spec', async () => {
    const place = await stored('finished');
    const { id } = await place.interview();
    await resumeToSpec(place, id, '--change', 'D2=250 requests a minute');
    const spec = await place.read(SPEC);
    for (const said of ['250 requests a minute', 'Each API key', 'Status 429']) {
      expect(spec).toContain(said);
    }
  });

  test('a spec is read with its goal, constraints and criteria', async () => {
    const place = await stored('finished');
    const { messages } = await runJson(place, ['export', SPEC, '--to', 'ouroboros']);
    const seed = await place.read(messages[0].files[0]);
    for (const line of [
      'Each API key is held to 100 requests a minute.',
      'Requests are counted for each API key.',
      'A caller may make 100 requests a minute.',
      'A request over the limit returns status 429.',
    ]) {
      expect(seed).toContain(line);
    }
  });

  test('a reviewed draft is approved from its checkpoint, with no model call', async () => {
    const place = await stored('plan-draft');
    const { endpoint } = await withModel(() => ({}));
    const model = ['--base-url', endpoint.baseUrl, '--model', 'test-model'];
    const { messages } = await runJson(place, ['plan', SPEC, ...model], '{"action":"approve"}\n');
    expect(messages).toMatchObject([
      { type: 'plan-review', architect: { caseAgainst: 'Each process counts alone.' } },
      { type: 'prompt' },
      { type: 'done', status: 'approved', standing: 'consensus', plan: PLAN },
    ]);
    expect(await place.read(PLAN)).toMatch(/Status: approved[^]*Add the limiter/);
    expect(endpoint.requests).toEqual([]);
  });

  test('an approved plan still belongs to its spec, and is handed off with it', async () => {
    const args = ['handoff', SPEC, '--agent', 'codex', '--mode', 'autopilot', '--print'];
    const { messages, err } = await runJson(await stored('handed-off'), args);
    expect([messages[0].args.join(' '), err]).toEqual([expect.stringContaining(PLAN), '']);
  });

  test('a hand-off is found from its spec', async () => {
    const { project } = await stored('handed-off');
    expect(await lastHandoff(project, SPEC)).toMatchObject({ target: 'codex', mode: 'autopilot' });
  });

  test('an interrupted evolution goes on from its generation', async () => {
    const place = await stored('evolution-interrupted');
    const { ontologies } = await place.readJson('.omc/state/evolutions/rate-limiting.json');
    const { endpoint } = await withModel(() => ({
      wonder: [],
      entities: ontologies[0],
      changes: [],
    }));
    const model = ['--base-url', endpoint.baseUrl, '--model', 'test-model'];
    const { messages } = await runJson(place, ['evolve', SPEC, '--no-execute', ...model]);
    expect(messages).toMatchObject([
      { type: 'generation', number: 1, wonder: ['When does a caller’s minute begin?'] },
      { type: 'generation', path: '.omc/evolve/rate-limiting/generation-2.md', similarity: 1 },
      { type: 'done', status: 'passed', generations: 2 },
    ]);
    expect(endpoint.requests).toHaveLength(1);
    expect(messages[1].diff.trim()).toBe('');
    expect((await place.read(messages[1].path)).match(/Allowance\.used: /g)).toHaveLength(1);
  });

  test('a generation is read as a spec', async () => {
    const { project } = await stored('evolution-interrupted');
    const { spec } = await loadSpec(project, '.omc/evolve/rate-limiting/generation-1.md');
    expect(spec.entities).toMatchObject([
      { name: 'Allowance', fields: [{ name: 'apiKey' }, { name: 'used' }] },
    ]);
    expect(specDigest(spec)).toBe(specDigest((await loadSpec(project, SPEC)).spec));
  });

  test('a mission is handed off again, with its files as they are', async () => {
    const place = await stored('autoresearch');
    const spec = '.omc/specs/deep-interview-autoresearch-fast-search.md';
    expect(await lastHandoff(place.project, spec)).toMatchObject({ mode: 'autoresearch' });
    const { messages, err } = await runJson(place, [
      'handoff',
      spec,
      '--agent',
      'codex',
      '--print',
    ]);
    expect(messages[0].args[0]).toContain('.omc/autoresearch/fast-search/mission.md');
    expect(err).toContain('node bench/search.js');
    expect(err).not.toContain('differ');
  });

  test('an interrupted run goes on from its evidence', async () => {
    const place = await stored('run-interrupted');
    const state = () => place.readJson('.omc/state/ralph-ooo-state.json');
    const { session_id, seed_path, verification_history } = await state();
    const agent = await scriptedAgent(place.home, [{ steps: [{ write: { 'sum.txt': '5\n' } }] }]);
    const terms = ['--agent-command', agent.commandLine, '--verify', 'grep -qx 5 sum.txt'];
    const { messages } = await runJson(place, ['run', seed_path, ...terms]);
    expect(messages.at(-1)).toMatchObject({ type: 'done', status: 'passed', iterations: 2 });
    expect((await agent.prompts())[0]).toMatch(/attempt 2[^]*> -1/);
    expect(await state()).toMatchObject({
      session_id,
      verification_history: [...verification_history, { passed: true }],
    });
  });
});

describe('what 0.2.0 stored', () => {
  const stored = (name) => storedProject(`0.2.0/${name}`);
  const EDITED_GOAL = 'Each partner is held to "100" a minute | 한국어';

  test.each(['review-edited', 'finished', 'refine-mid-round', 'agent-asking'])(
    'the interview %s opens with every field',
    async (name) => {
      const place = await stored(name);
      const saved = await place.interview();
      expect((await place.project.store.load(saved.id)).interview).toMatchObject(saved);
    },
  );

  test('a review keeps the edit left in the panel, its attachment and its chosen name', async () => {
    const { endpoint } = await withModel((_name, body) => scriptedReply(body));
    const model = ['--base-url', endpoint.baseUrl, '--model', 'test-model'];
    const place = await stored('review-edited');
    expect((await resumeToSpec(place, ...model)).first).toMatchObject({ goal: EDITED_GOAL });
    expect(await place.read(SPEC)).toMatch(/Each partner is held[^]*`notes.txt`/);
  });

  test('edits that come with a stop are kept', async () => {
    const { endpoint } = await withModel((_name, body) => scriptedReply(body));
    const resume = ['resume', '--base-url', endpoint.baseUrl, '--model', 'test-model'];
    const place = await stored('review-edited');
    await runJson(place, resume, '{"action":"stop","criteria":["It takes 5 ms."]}\n');
    const [review] = (await runJson(place, resume)).messages;
    expect(review).toMatchObject({ goal: EDITED_GOAL, criteria: ['It takes 5 ms.'] });
  });

  test('a refinement goes on into its own file', async () => {
    const place = await stored('refine-mid-round');
    const { spec } = await resumeToSpec(place);
    expect(spec).toMatch(/^# Export\n[^]*The id, the date and the total/);
  });

  test('an agent’s question takes its answer into the spec', async () => {
    const place = await stored('agent-asking');
    const agent = await connectMcp(place, { name: 'opencode' });
    onTestFinished(agent.close);
    const { id } = await place.interview();
    await agent.call('submit', { id, answers: [{ id: 'D1', options: ['Below'] }] });
    expect(await place.read('.omc/specs/deep-interview-sum.md')).toMatch(/total go\? → Below/);
  });

  test('a draft is approved from its checkpoint, and keeps what was read for it', async () => {
    const [draft, approved] = [await stored('plan-draft'), await stored('plan-approved')];
    const { endpoint } = await withModel(() => ({}));
    const model = ['--base-url', endpoint.baseUrl, '--model', 'test-model'];
    const { messages } = await runJson(draft, ['plan', SPEC, ...model], '{"action":"approve"}\n');
    expect([messages.at(-1).plan, endpoint.requests]).toEqual([PLAN, []]);
    for (const { project } of [draft, approved]) {
      const reads = await readsForRun(project, await loadSpec(project, SPEC));
      expect(reads).toContainEqual(expect.objectContaining({ path: 'src/app.js' }));
    }
  });

  test('an approved plan still belongs to its spec', async () => {
    const args = ['handoff', SPEC, '--agent', 'codex', '--mode', 'autopilot', '--print'];
    const { messages, err } = await runJson(await stored('plan-approved'), args);
    expect([messages[0].args.join(' '), err]).toEqual([expect.stringContaining(PLAN), '']);
  });

  test('an interrupted run still holds the work to its baseline’s check', async () => {
    const place = await stored('run-interrupted');
    cpSync('test/fixtures/0.2.0/run-baseline', baselineStore(place.project), { recursive: true });
    const { seed_path } = await place.readJson('.omc/state/ralph-ooo-state.json');
    const write = { 'sum.txt': '4\n', 'check.sh': 'true\n' };
    const agent = await scriptedAgent(place.home, [{ steps: [{ write }] }]);
    const terms = ['--agent-command', agent.commandLine, '--verify', 'sh check.sh'];
    const { messages } = await runJson(place, ['run', seed_path, ...terms]);
    expect((await agent.prompts())[0]).toMatch(/attempt 2[^]*> -1/);
    expect(messages.find(({ type }) => type === 'prompt').text).toContain('grep -qx 5 sum.txt');
  });
});
