import { describe, expect, onTestFinished, test } from 'vitest';
import { estimatePromptTokens } from '../../../src/models/estimate-tokens';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { findApprovedPlan } from '../../../src/workflows/plans/approved-plan';
import { readsForRun } from '../../../src/workflows/plans/kept-reads';
import { loadSpec } from '../../../src/workflows/load-spec';
import { fault } from '../../support/endpoint';
import { choice, plan, PLAN_FILES, PLAN_REPLIES, SPEC, SPEC_PATH } from '../../support/plans';
import { frontEnd, ready, scratchProject, withModel } from '../../support/project';
import { launch, runJson } from '../../support/terminal';
import { sample } from '../storage/sample';

const DRAFT = '.omc/drafts/ralplan-share.md';
const PLAN = '.omc/plans/ralplan-share.md';
const revise = (...objections) => ({ verdict: 'revise', objections });

/** Each list of replies is used up in order, and then the agreeable one is given. */
async function begin(replies = {}, files = {}) {
  const place = await scratchProject({ files: { ...PLAN_FILES, ...files } });
  const { endpoint, front } = await withModel(
    (name) => replies[name]?.shift() ?? PLAN_REPLIES[name],
  );
  const start = async () => {
    const planning = await startPlan(place.project, front, SPEC_PATH);
    onTestFinished(() => planning.close());
    return planning;
  };
  const calls = () => endpoint.requests.map(({ body }) => body.response_format.json_schema.name);
  const lastPrompt = (name) =>
    JSON.stringify(endpoint.requests[calls().lastIndexOf(name)].body.messages);
  return { ...place, start, calls, lastPrompt, planning: await start() };
}

async function choose(planning, action) {
  await ready(planning);
  await planning.act({ type: 'choose', action });
  return ready(planning);
}

describe('a plan', () => {
  test("is a draft until it is approved, and then moves with the user's edits", async () => {
    const { planning, read, write, project, calls } = await begin();
    await ready(planning);
    expect(calls()).toEqual(['plan', 'sweep', 'architect', 'critic']);
    await expect(read(PLAN)).rejects.toThrow();
    await write(DRAFT, `${await read(DRAFT)}\nMy note.\n`);
    expect((await choose(planning, 'approve')).detail.outcome).toEqual({
      is: 'approved',
      plan: PLAN,
    });
    expect(await read(PLAN)).toMatch(
      /Status: approved[^]*AC2 Clicking it shares the page\.[^]*My note/,
    );
    await expect(read(DRAFT)).rejects.toThrow();

    const standing = async () =>
      (await findApprovedPlan(project, await loadSpec(project, SPEC_PATH))).isOutOfDate;
    expect(await standing()).toBe(false);
    await write(SPEC_PATH, SPEC.replace('the header.', 'the footer.'));
    expect(await standing()).toBe(true);
  });

  test("is revised from the objections, and the Critic never sees the Architect's", async () => {
    const architect = [{ ...PLAN_REPLIES.architect, objections: ['Too coupled'] }];
    const { planning, lastPrompt } = await begin({ architect, critic: [revise('No test')] });
    expect((await ready(planning)).detail).toMatchObject({
      standing: 'consensus',
      reviews: { length: 2 },
    });
    expect(lastPrompt('plan')).toMatch(/Too coupled.*No test/);
    expect(lastPrompt('critic')).not.toContain('grows the header');
  });

  test("code's checks overrule the reviewers' approval", async () => {
    const files = [
      { path: 'src/ghost.js' },
      { path: 'src/header.js', isNew: true },
      { path: '../x.js', isNew: true },
    ];
    const steps = [{ title: 'A', files, criteria: ['AC1', 'AC9'] }, { title: 'B' }];
    const { planning } = await begin({ plan: [plan({ steps })] });
    expect((await ready(planning)).detail.reviews.map(({ faults }) => faults)).toEqual([
      [
        'No step serves AC2.',
        'Step 1 names AC9, which the spec does not have.',
        'Step 2 serves no criterion.',
        'src/ghost.js does not exist, and is not marked new.',
        'src/header.js is marked new, but exists.',
        '../x.js is outside the workspace.',
      ],
      [],
    ]);
  });

  test('after five rounds, the draft least objected to is shown as lacking consensus', async () => {
    const critic = [
      revise('a', 'b'),
      revise('only this'),
      revise('a', 'b'),
      revise('a', 'b'),
      revise('a', 'b'),
    ];
    const drafts = [1, 2, 3, 4, 5].map((number) => plan({ summary: `Draft ${number}.` }));
    const { planning, read } = await begin({ critic, plan: drafts });
    expect((await ready(planning)).screen).toMatchObject({
      title: 'This plan lacks consensus',
      points: ['only this'],
    });
    expect(await read(DRAFT)).toMatch(/no consensus[^]*Draft 2\.[^]*Unresolved Objections/);
  });

  test('an approval that comes with an objection is no agreement, and the saved plan has it', async () => {
    const critic = Array.from({ length: 5 }, () => ({ verdict: 'approve', objections: ['Racy'] }));
    const { planning, read } = await begin({ critic });
    expect((await choose(planning, 'approve')).detail.standing).toBe('no-consensus');
    expect(await read(PLAN)).toContain('## Unresolved Objections\n\n- Racy');
    expect(await read(PLAN)).not.toContain('agreed');
  });

  test('a failure keeps the draft, and a new start repeats no finished step', async () => {
    const { planning, start, read, calls } = await begin({ architect: [fault.status(401)] });
    expect((await ready(planning)).screen).toMatchObject({ at: 'failure', aboutModel: true });
    expect(await read(DRAFT)).toContain('Review: not finished');
    await ready(await start());
    expect(calls()).toEqual(['plan', 'sweep', 'architect', 'architect', 'critic']);
  });

  test('stops while a call runs, and resumes', async () => {
    const { planning, calls } = await begin({ sweep: [fault.stall()] });
    await expect.poll(calls).toContain('sweep');
    await planning.act({ type: 'stop' });
    expect(planning.view().screen.at).toBe('stopped');
    await planning.act({ type: 'resume' });
    expect((await ready(planning)).detail.standing).toBe('consensus');
  });

  test('a change that the user asks for is reviewed, and their edits are kept aside', async () => {
    const { planning, write, lastPrompt } = await begin({
      plan: [plan(), plan({ summary: 'Other.' })],
    });
    const { screen } = await choose(planning, 'revise');
    await write(DRAFT, 'Mine');
    const answers = [{ itemId: 'Q1', action: 'answer', options: [], text: 'Use a component' }];
    await planning.act({ type: 'answer', round: screen.number, answers });
    const { detail, notices } = await ready(planning);
    expect(lastPrompt('plan')).toContain('Use a component');
    expect([detail.reviews.length, notices.join()]).toEqual([
      2,
      expect.stringContaining('.edited-'),
    ]);
  });
});

describe('reading', () => {
  const CODE = {
    'AGENTS.md': 'Indent with tabs.\n',
    'lib/bus.js':
      'let unrelated;\n\nfunction emit(name) {\n  log(name);\n  return deliver(name);\n}\n',
    'lib/queue.js': 'function deliver(name) {\n  return queued;\n}\n',
    'lib/clock.js': 'const TICK = 60;\n',
  };
  const QUEUE = { path: 'lib/queue.js', from: 1, to: 3 };
  const readQueue = { read: [{ definition: 'deliver' }] };

  test('starts from the rules, the map, and the whole definition around a cited line that has moved', async () => {
    const cited = `${SPEC}\n## Technical Context\n\n- It is sent (\`lib/bus.js:1\`: \`log(name);\`)\n`;
    const { planning, lastPrompt } = await begin({}, { ...CODE, [SPEC_PATH]: cited });
    await ready(planning);
    expect(lastPrompt('plan')).toMatch(/1\| Indent with tabs.*bus.js clock.js queue.js/);
    expect(lastPrompt('plan')).toMatch(/3\| function emit.*5\| +return deliver.*6\| }/);
  });

  test("starts from what the spec's interview read", async () => {
    const interview = { ...sample(), reads: [QUEUE] };
    const spec = SPEC.replace(
      '## Goal',
      `## Metadata\n\n- Interview ID: ${interview.id}\n\n## Goal`,
    );
    const { project } = await scratchProject({
      files: { ...PLAN_FILES, ...CODE, [SPEC_PATH]: spec },
    });
    await project.store.create(interview);
    const { front } = await withModel((name) => PLAN_REPLIES[name]);
    const planning = await startPlan(project, front, SPEC_PATH);
    onTestFinished(() => planning.close());
    expect((await ready(planning)).detail.filesRead).toContain(QUEUE.path);
  });

  test('by one role is seen by the next, and is kept for the run', async () => {
    const replies = { plan: [readQueue], architect: [{ read: ['lib/clock.js'] }] };
    const { planning, lastPrompt, calls, project } = await begin(replies, CODE);
    const { detail } = await choose(planning, 'approve');
    expect(calls()).toEqual(['plan', 'plan', 'sweep', 'architect', 'architect', 'critic']);
    expect(lastPrompt('critic')).toMatch(/return queued.*TICK = 60/);
    expect(detail.filesRead).toEqual(expect.arrayContaining(['lib/clock.js', 'lib/queue.js']));
    expect(await readsForRun(project, await loadSpec(project, SPEC_PATH))).toContainEqual(QUEUE);
  });

  test('fits an 8,192-token context, however much is asked for', async () => {
    const long = 'function step() {\n  return 1;\n}\n'.repeat(2000);
    const place = await scratchProject({ files: { ...PLAN_FILES, 'lib/long.js': long } });
    const sizes = [];
    const chat = ({ messages, format }) => {
      sizes.push(estimatePromptTokens(messages));
      const mayRead = 'read' in format.schema.properties;
      const reply = mayRead ? { read: ['lib/long.js', 'lib/long.js'] } : PLAN_REPLIES[format.name];
      return Promise.resolve(JSON.stringify(reply));
    };
    const model = { name: 'small', destination: 'nowhere', contextTokens: 8192, chat };
    const front = { ...frontEnd(), models: () => Promise.resolve({ model }) };
    const planning = await startPlan(place.project, front, SPEC_PATH);
    onTestFinished(() => planning.close());
    const { detail } = await ready(planning);
    expect([detail.standing, sizes.length]).toEqual(['consensus', 4 + 5]);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(6144);
    expect(detail.notSeen).toContainEqual(expect.stringContaining('Not all that was read fitted'));
  });

  test('survives a cancel, and its cap holds across the resume', async () => {
    const settings = {
      '.claude/settings.json': '{"omc":{"deepInterview":{"reading":{"maxSteps":2}}}}',
    };
    const replies = { plan: [readQueue, fault.stall(), { read: ['.env'] }] };
    const files = { ...CODE, ...settings, '.env': 'A=b' };
    const { planning, lastPrompt, calls, read } = await begin(replies, files);
    await expect.poll(calls, { timeout: 10_000 }).toHaveLength(2);
    await planning.act({ type: 'stop' });
    await planning.act({ type: 'resume' });
    await ready(planning);
    expect(lastPrompt('plan')).toMatch(/return queued.*cannot read any more/);
    expect(await read(DRAFT)).toMatch(/## Not Seen\n\n- .env was not read.*\n- .*all its steps/);
  });

  test('a plan says what its Planner did not see, and the reviewers are shown those files', async () => {
    const steps = [{ title: 'A', files: [{ path: 'lib/clock.js' }], criteria: ['AC1', 'AC2'] }];
    const replies = { plan: [plan({ steps, unseen: ['The constructors'] })] };
    const { planning, lastPrompt, read } = await begin(replies, CODE);
    await ready(planning);
    expect(lastPrompt('plan')).not.toContain('TICK');
    expect(lastPrompt('architect')).toContain('TICK');
    expect(await read(DRAFT)).toMatch(
      /Review: .*see Not Seen[^]*- The constructors\n- The Planner names lib\/clock.js without/,
    );
  });
});

describe('open choices', () => {
  test('are asked in one batch before the first review, and written to the plan and the spec', async () => {
    const choices = [
      choice('Where?'),
      choice('Label?'),
      choice('Which hook?', { class: 'internal' }),
    ];
    const { planning, read, calls } = await begin({ sweep: [{ choices }] });
    const { screen } = await ready(planning);
    expect(screen.questions.map(({ text }) => text)).toEqual(['Where?', 'Label?']);
    const answers = [
      { itemId: 'Q1', action: 'answer', options: ['Left'], text: '' },
      { itemId: 'Q2', action: 'delegate', options: [], text: '' },
    ];
    await planning.act({ type: 'answer', round: screen.number, answers });
    await ready(planning);
    expect(calls()).toEqual(['plan', 'sweep', 'plan', 'architect', 'critic']);
    for (const text of [await read(DRAFT), await read(SPEC_PATH)]) {
      expect(text.match(/\[gated \d{4}-\d\d-\d\d\]/g)).toHaveLength(2);
      expect(text).toMatch(/## Clarifications[^]*Left[^]*delegated — Right/);
    }
  });

  test('"stop" as an answer stops, and is not written down', async () => {
    const { planning, read } = await begin({ sweep: [{ choices: [choice('Where?')] }] });
    const answers = [{ itemId: 'Q1', action: 'answer', options: [], text: 'Stop' }];
    await planning.act({ type: 'answer', round: (await ready(planning)).screen.number, answers });
    expect([planning.view().screen.at, await read(SPEC_PATH)]).toEqual(['stopped', SPEC]);
  });

  test('more than five mean that the request is under-specified', async () => {
    const { planning } = await begin({
      sweep: [{ choices: [...'abcdef'].map((ask) => choice(ask)) }],
    });
    expect((await ready(planning)).screen).toMatchObject({
      title: expect.stringContaining('under-specified'),
      points: { length: 6 },
    });
  });
});

describe('with no model', () => {
  test('there is an outline that says it had no review', async () => {
    const { project, read } = await scratchProject({ files: PLAN_FILES });
    const planning = await startPlan(project, frontEnd(), SPEC_PATH);
    expect((await choose(planning, 'agent-plans')).detail.outcome).toEqual({ is: 'agent-plans' });
    expect(await read(DRAFT)).toMatch(/Review: none[^]*AC1[^]*src\/header\.js/);
  });

  test.each([
    ['', { status: 'stopped', plan: null, draft: DRAFT }],
    ['{"action":"approve"}\n', { status: 'approved', plan: PLAN, draft: null }],
  ])('the terminal, given %j, ends with %j', async (input, done) => {
    const { messages, code } = await runJson(
      await scratchProject({ files: PLAN_FILES }),
      ['plan', SPEC_PATH],
      input,
    );
    expect(messages).toMatchObject([{ type: 'prompt' }, { type: 'done', ...done }]);
    expect(code).toBe(0);
  });
});

describe('approving a plan whose spec has changed', () => {
  const CHANGED = SPEC.replace('the header.', 'the footer.');
  const WARNING = 'The spec has changed since this plan was made';
  const isOutOfDate = async (project) =>
    (await findApprovedPlan(project, await loadSpec(project, SPEC_PATH))).isOutOfDate;

  test.each([
    ['replan', false],
    ['approve', true],
  ])('warns first, and then can %s', async (action, outOfDate) => {
    const { planning, project, write, read } = await begin();
    await ready(planning);
    await write(SPEC_PATH, CHANGED);
    expect((await choose(planning, 'approve')).screen.title).toBe(WARNING);
    await expect(read(PLAN)).rejects.toThrow();
    const { screen } = await choose(planning, action);
    if (screen.at === 'prompt') await choose(planning, 'approve');
    expect(await isOutOfDate(project)).toBe(outOfDate);
  });

  test('counts unsaved changes, but not a change of layout', async () => {
    const approveWith = async (text) => {
      const { project } = await scratchProject({ files: PLAN_FILES });
      const unsavedText = (file) => (file.endsWith('deep-interview-share.md') ? text : undefined);
      const planning = await startPlan(project, frontEnd({ unsavedText }), SPEC_PATH);
      onTestFinished(() => planning.close());
      return (await choose(planning, 'approve')).screen;
    };
    expect((await approveWith(CHANGED)).title).toBe(WARNING);
    expect((await approveWith(`${SPEC}\n\n`)).at).toBe('finished');
  });

  test('warns in the terminal', async () => {
    const place = await scratchProject({ files: PLAN_FILES });
    const terminal = launch(place, ['plan', SPEC_PATH, '--json']);
    await terminal.read();
    await place.write(SPEC_PATH, CHANGED);
    expect((await terminal.send({ action: 'approve' })).actions).toEqual(['replan', 'approve']);
    expect((await terminal.send({ action: 'approve' })).status).toBe('approved');
  });
});
