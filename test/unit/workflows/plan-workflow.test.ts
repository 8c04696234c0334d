import { describe, expect, onTestFinished, test } from 'vitest';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { findApprovedPlan } from '../../../src/workflows/plans/approved-plan';
import { loadSpec } from '../../../src/workflows/load-spec';
import { fault } from '../../support/endpoint';
import { choice, plan, PLAN_FILES, PLAN_REPLIES, SPEC, SPEC_PATH } from '../../support/plans';
import { frontEnd, ready, scratchProject, withModel } from '../../support/project';
import { runJson } from '../../support/terminal';

const DRAFT = '.omc/drafts/ralplan-share.md';
const PLAN = '.omc/plans/ralplan-share.md';
const revise = (...objections) => ({ verdict: 'revise', objections });

/** Each list of replies is used up in order, and then the agreeable one is given. */
async function begin(replies = {}) {
  const place = await scratchProject({ files: PLAN_FILES });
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
