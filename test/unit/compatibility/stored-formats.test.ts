import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { specDigest } from '../../../src/specs/spec-digest';
import { lastHandoff } from '../../../src/workflows/handoffs/record-handoff';
import { openInterview } from '../../../src/workflows/interviews/open-interview';
import { loadSpec } from '../../../src/workflows/load-spec';
import { scriptedAgent } from '../../support/acp-agent-script';
import { frontEnd, withModel } from '../../support/project';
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
