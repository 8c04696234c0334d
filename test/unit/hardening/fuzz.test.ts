import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonReply, reviewReplySchema, roundReplySchema } from '../../../src/cli/json-replies';
import { step } from '../../../src/interview/step';
import { hostMessageSchema, webviewMessageSchema } from '../../../src/protocol';
import { parseDecisionRequest } from '../../../src/runs/decision-requests';
import { lintText } from '../../../src/specs/lint/lint-text';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { findOmcInterviews } from '../../../src/storage/omc-state';
import { parseStateFile } from '../../../src/storage/state-file';
import { Conductor } from '../../../src/workflows/interviews/conductor';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { startPlan } from '../../../src/workflows/plans/plan-workflow';
import { planPaths } from '../../../src/workflows/plans/approved-plan';
import { items, opened, play } from '../../support/ledger';
import { PLAN_FILES, PLAN_REPLIES, SPEC, SPEC_PATH } from '../../support/plans';
import {
  frontEnd,
  goThrough,
  quiet,
  scratchProject,
  until,
  withModel,
} from '../../support/project';
import { asks, REPLIES } from '../../support/replies';
import { damagedJson, damagedText, outcomesOf } from './damage';

const damaged = (value) => fc.oneof(damagedJson(value), damagedText(JSON.stringify(value)));

/** Inputs that are all read, or all refused, would try only half of a parser. */
function expectBoth({ read, refused }) {
  expect(Math.min(read, refused)).toBeGreaterThan(0);
}

/** A front end whose log, where bugs end up, can be thrown. */
function strict(front = frontEnd()) {
  const bugs = [];
  const log = (error) => void (error?.problem || bugs.push(error));
  return { front: { ...front, log }, check: () => expect(bugs).toEqual([]) };
}

const MIDWAY = play(opened({ items: items(4) }), 2);
const MARKDOWN = `${SPEC}  - nested _(D1)_\n\n## Ontology\n\n| Entity | Fields |\n|-|-|\n| Icon | a |\n`;
const SEED = `goal: Share\nconstraints: [a, "b"]\nacceptance_criteria:\n  - &x It shares\n  - {text: *x}\nontology_schema:\n  name: Icon\n  fields:\n    - name: a\n`;

test.each([
  ['a.md', MARKDOWN],
  ['a.yaml', SEED],
])('a damaged %s has a goal and criteria, or is refused', async (name, text) => {
  const read = (input) => {
    const { goal, criteria } = parseSpec(input, name);
    expect(Math.min(goal.length, criteria.length)).toBeGreaterThan(0);
  };
  expectBoth(await outcomesOf(damagedText(text), read));
});

test('the findings in a damaged spec lie within it', async () => {
  await outcomesOf(damagedText(`${MARKDOWN}- AC1 It is fast, TBD\n`), async (input) => {
    const lines = input.split(/\r\n|\r|\n/).length;
    const findings = await lintText(input, async () => true);
    expect(findings.filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
  });
});

test.each(['>', '- ', '1. ', '> - '])('a line that opens thousands of %j is read', (marker) => {
  const { criteria } = parseSpec(`${SPEC}\n${marker.repeat(5000)}deep\n`, 'a.md');
  expect(criteria.at(-1).text).toMatch(/deep$/);
});

test.each(['*', '_'])('a word between thousands of %j is read', (mark) => {
  const marks = mark.repeat(20_000);
  expect(parseSpec(`${SPEC}- ${marks}deep${marks}`, 'a.md').criteria[2].text).toContain('deep');
});

test('emphasis nested hundreds deep is refused with its line', () => {
  const text = `# A\n${'*a '.repeat(520)}b${' a*'.repeat(520)}`;
  expect(() => parseSpec(text, 'a.md')).toThrow('line 2 is nested');
});

test('a damaged state file can be shown and written as a spec, or is refused', async () => {
  const { project } = await scratchProject();
  const state = { format: 1, revision: 1, updatedAt: '2026-01-01T00:00:00Z', interview: MIDWAY };
  const read = async (text) => {
    const saved = { ...parseStateFile(MIDWAY.id, text), problem: null };
    renderSpec(saved.interview, '');
    const conductor = new Conductor(project, frontEnd(), saved);
    conductor.view();
    await conductor.close();
  };
  expectBoth(await outcomesOf(damagedJson(state), read, 400));
});

test("a damaged state of oh-my-claudecode's is offered with its idea, or not at all", async () => {
  const { project, write } = await scratchProject();
  const rounds = [{ round: 1, question: 'Who?', answer: 'Admins' }];
  const state = { state: { interview_id: 'a', initial_idea: 'Share', threshold: '20%', rounds } };
  await outcomesOf(
    damaged(state),
    async (text) => {
      await write('.omc/state/deep-interview-state.json', text);
      for (const { idea } of await findOmcInterviews(project.files))
        expect(idea.trim()).not.toBe('');
    },
    100,
  );
});

test('a plan goes on from a damaged checkpoint, or names it', async () => {
  const { project, read, write } = await scratchProject({ files: PLAN_FILES });
  const { front, check } = strict((await withModel((name) => PLAN_REPLIES[name])).front);
  const plan = async () => {
    const planning = await startPlan(project, front, SPEC_PATH);
    await until(planning, ({ screen }) => screen.at !== 'waiting');
    await planning.close();
    check();
  };
  await plan();
  const { state } = planPaths(SPEC_PATH);
  const inputs = damagedJson(JSON.parse(await read(state)));
  await outcomesOf(inputs, (text) => write(state, text).then(plan), 25);
});

test('damaged settings give a threshold between 0 and 1', async () => {
  const { project, write } = await scratchProject();
  const settings = { omc: { deepInterview: { ambiguityThreshold: '20%', maxRounds: 12 } } };
  const { refused } = await outcomesOf(
    damaged(settings),
    async (text) => {
      await write('.claude/settings.json', text);
      const { ambiguityThreshold } = (await project.settings()).settings;
      expect(ambiguityThreshold >= 0 && ambiguityThreshold <= 1).toBe(true);
    },
    100,
  );
  expect(refused).toBe(0);
});

test('damaged replies from a model end in a spec or a named failure', async () => {
  const { project } = await scratchProject();
  const opening = { ...REPLIES.opening, items: [asks('a'), asks('b', { after: ['a'] })] };
  let replies;
  const { front, check } = strict((await withModel((name) => replies[name] ?? {})).front);
  const read = async (text) => {
    replies = JSON.parse(text);
    const conductor = await startInterview(project, front, { idea: 'limit it', style: 'grill' });
    await goThrough(conductor);
    await conductor.close();
    check();
  };
  await outcomesOf(damagedJson({ ...REPLIES, opening }), read, 12);
});

test('a damaged message from the webview is acted on or refused', async () => {
  const answers = [{ itemId: 'D3', action: 'answer', options: ['A'], text: 'a' }];
  const actions = [
    { type: 'answer', round: 3, answers },
    { type: 'typing', answers },
    { type: 'change', answer: { ...answers[0], itemId: 'D1' } },
    { type: 'set-mode', mode: 'a' },
  ];
  const inputs = fc.oneof(...actions.map((action) => damagedJson({ type: 'act', action })));
  const read = (text) => {
    const message = webviewMessageSchema.safeParse(JSON.parse(text)).data;
    if (message) renderSpec(step(MIDWAY, message.action).interview, '');
  };
  expectBoth(await outcomesOf(inputs, read));
});

test('what is taken of a damaged message from the host is a sound message', async () => {
  const { project } = await scratchProject();
  const conductor = await startInterview(project, frontEnd(), { idea: 'limit it', style: 'deep' });
  const view = await quiet(conductor);
  await conductor.close();
  const rest = { todoLink: null, changing: null, prospects: null };
  const message = { type: 'interview', view, model: { name: 'a', privacy: '' }, ...rest };
  await outcomesOf(
    damagedJson(message),
    (text) => {
      const { data } = hostMessageSchema.safeParse(JSON.parse(text));
      if (data) expect(hostMessageSchema.parse(data)).toEqual(data);
    },
    100,
  );
});

test.each([
  ['round', roundReplySchema, { answers: [{ id: 'D1', options: ['A'], text: 'a', defer: false }] }],
  ['review', reviewReplySchema, { action: 'confirm', goal: 'a', criteria: ['b'], answers: [] }],
])('a damaged line to a %s is read or refused', async (_, schema, reply) => {
  expectBoth(await outcomesOf(damaged(reply), (line) => parseJsonReply(line, schema, '')));
});

test("an agent's damaged halt has a question, or is none", async () => {
  const halt = 'So.\n**NEED-DECISION:** Which?\nOptions: red | blue\n- green\nClass: visible\n';
  await outcomesOf(damagedText(halt), (text) =>
    expect(parseDecisionRequest(text)?.question).not.toBe(''),
  );
});
