import { expect, test } from 'vitest';
import { scriptedAgent } from '../../support/acp-agent-script';
import { scratchProject, withModel } from '../../support/project';
import { CHECK, judgement, RIGHT, SUM_FILES, SUM_SPEC } from '../../support/runs';
import { launch, runJson, talk, willing } from '../../support/terminal';
import { SPEC, storedProject } from './stored';

// Scripts rely on every field below. Add to them, and never take from them.

const [text, number, flag, list] = [String, Number, Boolean, Array].map((it) => expect.any(it));
const some = (fields) => expect.arrayContaining([expect.objectContaining(fields)]);
const orNull = (matcher) => expect.toBeOneOf([matcher, null]);

const question = { id: text, text, options: list, recommended: orNull(text), multiple: flag };

const MESSAGES = {
  round: {
    type: 'round',
    interview: text,
    round: number,
    ambiguity: number,
    scoredThrough: number,
    questions: some(question),
  },
  review: { type: 'review', goal: text, criteria: expect.arrayContaining([text]), open: list },
  prompt: { type: 'prompt', text, actions: expect.arrayContaining([text]) },
  error: { type: 'error', message: text },
  interviewDone: { type: 'done', spec: text, status: text, ending: 'confirmed', ambiguity: number },
  stopped: { type: 'done', spec: null, status: null, ending: 'stopped' },
  listed: {
    id: text,
    title: text,
    state: text,
    detail: text,
    spec: orNull(text),
    specMissing: flag,
  },
  earlierDecision: {
    spec: text,
    id: orNull(text),
    text,
    title: text,
    date: orNull(text),
    kind: text,
    line: number,
  },
  explore: {
    type: 'brownfield',
    files: some({ path: text }),
    facts: some({ text, path: text, line: number }),
  },
  todo: { path: text, line: number, tag: 'TODO', text },
  finding: { path: text, line: number, rule: text, message: text },
  export: { files: expect.arrayContaining([text]) },
  handoff: { command: text, args: expect.arrayContaining([text]) },
  planReview: { type: 'plan-review', round: number },
  planDone: { type: 'done', status: 'stopped', plan: null, draft: text },
  iteration: { type: 'iteration', iteration: number },
  activity: { type: 'activity', text },
  evaluation: {
    type: 'evaluation',
    passed: flag,
    score: number,
    checks: some({ command: text, state: 'passed', output: text }),
    criteria: some({ id: text, verdict: 'met', reason: text, citations: list }),
    drift: expect.any(Object),
    flags: list,
    changedFiles: list,
    notes: list,
    unseen: list,
  },
  reframing: { type: 'reframing', persona: text, text, steps: list, changesSpec: flag },
  generation: {
    type: 'generation',
    number,
    path: text,
    similarity: number,
    wonder: list,
    diff: text,
  },
  runDone: {
    type: 'done',
    status: 'passed',
    iterations: number,
    generations: number,
    cause: text,
    report: orNull(text),
    criteriaJudged: flag,
  },
};

function expectAmong(messages, ...names) {
  for (const name of names) expect(messages, name).toEqual(some(MESSAGES[name]));
}

async function modelFlags(reply) {
  const { endpoint } = await withModel(reply);
  return ['--base-url', endpoint.baseUrl, '--model', 'test-model'];
}

test('an interview keeps its messages', async () => {
  const place = await scratchProject({ sample: true });
  const terminal = launch(place, ['start', 'add rate limiting to the API', '--json']);
  expectAmong(await talk(terminal, willing), 'round', 'review', 'interviewDone');
});

test.each([{ delegate: true }, { defer: true }])('a round still takes %j', async (answer) => {
  const place = await scratchProject({ sample: true });
  const terminal = launch(place, [
    'start',
    'add rate limiting to the API',
    '--style=grill',
    '--json',
  ]);
  const { questions } = await terminal.read();
  const answers = questions.map((it) => (it.canDelegate ? { id: it.id, ...answer } : willing(it)));
  expect((await terminal.send({ answers })).type).toMatch(/^(round|review)$/);
  expectAmong([await terminal.send({ action: 'stop' })], 'stopped');
  await terminal.finish();
});

test.each([
  [['explore', 'validate orders'], ['explore']],
  [['list'], ['listed']],
  [['decisions'], ['earlierDecision']],
  [['todos', 'todo.js'], ['todo']],
  [['lint', 'vague.md'], ['finding']],
  [['lint', 'absent.md'], ['error']],
  [['export', SPEC, '--to', 'kiro'], ['export']],
  [['handoff', SPEC, '--agent', 'codex', '--print'], ['handoff']],
  [
    ['plan', SPEC],
    ['planReview', 'prompt', 'planDone'],
  ],
  [['unstuck'], ['reframing']],
])('%j keeps its messages', async (args, names) => {
  const place = await storedProject('0.1.0/plan-draft');
  await place.write('todo.js', '// TODO: page the orders\n');
  await place.write('vague.md', '# Search\n\n## Goal\n\nMake it fast. TBD\n');
  expectAmong((await runJson(place, args)).messages, ...names);
});

test('a run keeps its messages', async () => {
  const place = await scratchProject({ files: SUM_FILES });
  const agent = await scriptedAgent(place.home, [{ steps: [{ write: { 'sum.js': RIGHT } }] }]);
  const terms = ['--agent-command', agent.commandLine, '--verify', CHECK];
  const model = await modelFlags(() => judgement('met'));
  const { messages } = await runJson(place, ['run', SUM_SPEC, ...terms, ...model]);
  expectAmong(messages, 'iteration', 'activity', 'evaluation', 'runDone');
});

test('an evolution keeps its messages', async () => {
  const place = await scratchProject({ files: SUM_FILES });
  const model = await modelFlags(() => ({
    wonder: [],
    changes: [],
    entities: [{ name: 'Sum', type: 'core', fields: [], relationships: [] }],
  }));
  const { messages } = await runJson(place, ['evolve', SUM_SPEC, '--no-execute', ...model]);
  expectAmong(messages, 'generation', 'runDone');
});
