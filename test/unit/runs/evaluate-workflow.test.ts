import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { listBaseCommits } from '../../../src/workflows/runs/base-commits';
import { startEvaluation } from '../../../src/workflows/runs/evaluate-workflow';
import { startEvolution } from '../../../src/workflows/runs/evolve-workflow';
import { startUnstuck } from '../../../src/workflows/runs/unstuck-workflow';
import { loadSpec } from '../../../src/workflows/load-spec';
import recorded from '../../recordings/judge.json';
import { scriptedAgent } from '../../support/acp-agent-script';
import { fault } from '../../support/endpoint';
import { ready, scratchProject, withModel } from '../../support/project';
import { CHECK, commitAll, judgement, RIGHT, shell, SUM_FILES, SUM_SPEC } from '../../support/runs';
import { runJson } from '../../support/terminal';

/** The last reply of a list is repeated. */
async function setUp(replies, isRight = true) {
  const place = await scratchProject({ files: SUM_FILES });
  commitAll(place.folder);
  if (isRight) await place.write('sum.js', RIGHT);
  const model = await withModel((name) =>
    replies[name].length > 1 ? replies[name].shift() : replies[name][0],
  );
  return { ...place, ...model };
}

async function evaluated(judgements, isRight) {
  const { project, front, endpoint, read } = await setUp({ judgement: judgements }, isRight);
  const { detail } = await ready(
    await startEvaluation(project, front, SUM_SPEC, { commands: [CHECK] }),
  );
  return { ...detail.evaluation, requests: endpoint.requests, report: await read(detail.report) };
}

describe('an evaluation', () => {
  test('judges the diff, and reports a checked citation', async () => {
    const { passed, score, requests, report } = await evaluated([judgement('met')]);
    expect([passed, score, requests.length]).toEqual([true, 1, 1]);
    expect(requests[0].body.messages[1].content).toContain('-exports.sum = (a, b) => a - b;');
    expect(report).toMatch(/### AC1: met[^]*`sum\.js:1`/);
  });

  test('may read twice, and the later judgements see what was read', async () => {
    const unsure = judgement('cannot-tell');
    const reads = [{ read: [{ search: 'sum' }] }, { read: [{ list: 'test' }] }];
    const { requests, judgements } = await evaluated([...reads, unsure], true);
    expect([requests.length, judgements]).toEqual([2 + 1 + 3, 3]);
    expect(requests.at(-1).body.messages[1].content).toMatch(
      /# Search "sum"[^]*# Folder "test"[^]*cannot read any more/,
    );
  });

  test('ends at a failed command', async () => {
    expect(await evaluated([judgement('met')], false)).toMatchObject({
      passed: false,
      score: 0,
      requests: [],
    });
  });

  test('does not believe a citation of lines that do not exist', async () => {
    const invented = judgement('met', {
      cite: [{ path: 'sum.js', line: 40, quote: 'return total' }],
    });
    expect(await evaluated([invented])).toMatchObject({
      passed: false,
      score: 0.5,
      judgements: 3,
      criteria: [{ verdict: 'cannot-tell', citations: [] }],
    });
  });

  test.each([
    [['met', 'not-met', 'met'], 'met'],
    [['met', 'not-met', 'cannot-tell'], 'cannot-tell'],
  ])('takes the majority of %j when it cannot tell', async (votes, verdict) => {
    const { criteria } = await evaluated(['cannot-tell', ...votes].map((vote) => judgement(vote)));
    expect(criteria[0].verdict).toBe(verdict);
  });

  test('fails on high drift, after three more judgements', async () => {
    const drifted = { ...judgement('met'), drift: { goal: 0.8, constraints: 0, ontology: 0 } };
    expect(await evaluated([drifted])).toMatchObject({
      passed: false,
      judgements: 3,
      drift: { total: 0.4 },
    });
  });
});

test.each([
  ['right', { passed: true, flags: [] }, ['met', 'met', 'met']],
  ['wrong', { passed: false, flags: [] }, ['not-met', 'met', 'met']],
  [
    'weakened',
    {
      passed: false,
      flags: [expect.stringContaining('pass depends'), expect.stringContaining('loosened')],
    },
    ['met', 'met', 'not-met'],
  ],
])(
  'the model-written judgements tell a %s change, whose tests pass',
  async (name, outcome, verdicts) => {
    const { files, judgements } = recorded.changes[name];
    const { project, folder, write } = await scratchProject({ files: recorded.files });
    commitAll(folder);
    for (const [file, text] of Object.entries(files)) await write(file, text);
    const { front } = await withModel(() => judgements.shift());
    const commands = [`"${process.execPath}" --test`];
    const { detail } = await ready(
      await startEvaluation(project, front, '.omc/specs/deep-interview-shipping.md', { commands }),
    );
    expect(detail.evaluation).toMatchObject({ ...outcome, checks: [{ state: 'passed' }] });
    expect(detail.evaluation.criteria.map(({ verdict }) => verdict)).toEqual(verdicts);
  },
);

test('the bases on offer start with the last commit before the spec', async () => {
  const { project, folder } = await setUp({}, false);
  const source = await loadSpec(project, SUM_SPEC);
  const env = { PATH: '/usr/bin:/bin', HOME: folder, GIT_COMMITTER_DATE: '2090-01-02T00:00:00Z' };
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  execFileSync('git', [...who, 'commit', '--allow-empty', '-m', 'The work'], { cwd: folder, env });
  const subjects = async (text) =>
    (await listBaseCommits(project, { ...source, text })).map(({ subject }) => subject);
  expect(await subjects('- Generated: 2090-01-01T00:00:00Z')).toEqual(['Start', 'The work']);
  expect(await subjects('')).toEqual(['Start', 'The work']);
  expect(await listBaseCommits((await scratchProject()).project, source)).toEqual([]);
});

describe('an evaluation in the terminal', () => {
  async function evaluate(prepare, ...replies) {
    const place = await scratchProject({ files: SUM_FILES });
    await prepare(place);
    const input = replies.map((reply) => `${JSON.stringify(reply)}\n`).join('');
    const { messages, code } = await runJson(
      place,
      ['evaluate', SUM_SPEC, '--verify', CHECK],
      input,
    );
    const done = messages.at(-1);
    const { changedFiles } = messages.find(({ type }) => type === 'evaluation');
    return { ...done, code, changedFiles, report: await place.read(done.report) };
  }

  const emptyTheTest = async ({ folder, write }) => {
    commitAll(folder);
    await write('test/sum.test.js', '');
  };

  test.each([
    [[{ action: 'accept' }], 'passed', 0, /That You Accepted/],
    [[{ action: 'send-back' }], 'failed', 1, /FAILED/],
    [[], 'failed', 1, /FAILED/],
  ])('of flagged work, answered with %j, has %s', async (replies, status, code, report) => {
    expect(await evaluate(emptyTheTest, ...replies)).toMatchObject({
      status,
      code,
      report: expect.stringMatching(report),
    });
  });

  test('says that nothing changed, and that the criteria were not checked', async () => {
    const said = expect.stringMatching(
      /not checked[^]*No file has changed|No file has changed[^]*not checked/,
    );
    const untouched = async ({ folder, write }) => {
      await write('sum.js', RIGHT);
      commitAll(folder);
    };
    expect(await evaluate(untouched)).toMatchObject({
      status: 'passed',
      criteriaJudged: false,
      cause: said,
      report: said,
    });
  });

  test.each([
    ['before the work', 'git add .omc; git commit -qm Spec; git add -A; git commit -qm Work'],
    ['with the work', 'git add -A; git commit -qm Work'],
    ['never', 'git commit -qam Work'],
  ])('finds the work when a spec with no date was committed %s', async (_name, commits) => {
    const { changedFiles } = await evaluate(async ({ folder, write }) => {
      shell(folder, 'git init -q; git add sum.js test; git commit -qm Start');
      await write('sum.js', RIGHT);
      shell(folder, commits);
    });
    expect(changedFiles).toEqual(['sum.js']);
  });
});

describe('the judge', () => {
  const code = (name, count) =>
    Array.from({ length: count }, (_, line) => `exports.${name}${line} = ${line};`).join('\n');

  async function judged(files, reply, contextTokens = 8192) {
    const { project, folder, write } = await scratchProject({ files: SUM_FILES });
    commitAll(folder);
    for (const [file, text] of Object.entries({ 'sum.js': RIGHT, ...files }))
      await write(file, text);
    const prompts = [];
    const { front } = await withModel(
      (_name, { messages }) => {
        prompts.push(messages[1].content);
        return reply(messages[1].content);
      },
      { contextTokens },
    );
    const { detail } = await ready(
      await startEvaluation(project, front, SUM_SPEC, { commands: [CHECK] }),
    );
    return { ...detail.evaluation, cause: detail.outcome.cause, prompts };
  }

  const metWhereSeen = (prompt) =>
    prompt.includes('a + b') ? judgement('met') : judgement('not-met', { cite: [] });

  test('sees the source beside a large lock file, which is named as unseen', async () => {
    const { passed, prompts, cause } = await judged(
      { 'package-lock.json': code('a', 20_000) },
      metWhereSeen,
    );
    expect([passed, prompts.length]).toEqual([true, 1]);
    expect(cause).toContain('Not seen by the judge: package-lock.json');
  });

  test('sees 250 files and the end of a long one, in parts', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 250 }, (_, n) => [`a/${n}.js`, `exports.n = ${n};`]),
    );
    const { passed, prompts, unseen } = await judged(
      { ...files, 'long.js': code('b', 900) },
      metWhereSeen,
    );
    expect([passed, unseen, prompts.length > 1]).toEqual([true, [], true]);
    for (const line of [...Object.values(files), '900| exports.b899'])
      expect(prompts.join()).toContain(line);
  });

  test('fails the work on a fault that one part shows', async () => {
    const fault = judgement('not-met', {
      cite: [{ path: 'z.js', line: 900, quote: 'exports.b899' }],
    });
    const { criteria } = await judged({ 'z.js': code('b', 900) }, (prompt) =>
      prompt.includes('b899') ? fault : judgement('met'),
    );
    expect(criteria[0].verdict).toBe('not-met');
  });

  test('cannot find a criterion met in code that did not fit', async () => {
    const cite = [{ path: 'z.js', line: 9000, quote: 'exports.b8999' }];
    expect(
      await judged({ 'z.js': code('b', 9000) }, () => judgement('met', { cite })),
    ).toMatchObject({
      passed: false,
      unseen: ['z.js'],
      flags: [expect.stringContaining('z.js')],
      criteria: [{ verdict: 'cannot-tell' }],
    });
  });

  test.each([
    ['no test', [], 'cannot-tell'],
    [
      'a test that is not there',
      [{ path: 'test/sum.test.js', line: 1, quote: 'adds up' }],
      'cannot-tell',
    ],
    ['the spec', [{ path: SUM_SPEC, line: 9, quote: 'sum(2, 3) is 5' }], 'cannot-tell'],
    ['its test', [{ path: 'test/sum.test.js', line: 1, quote: 'sum(2, 3), 5' }], 'met'],
  ])('resting on a command and citing %s gives %j %s', async (_name, cite, verdict) => {
    const { criteria, prompts } = await judged({}, () =>
      judgement('met', { cite, command: CHECK }),
    );
    expect(criteria[0].verdict).toBe(verdict);
    expect(prompts[0]).toContain('sum(2, 3), 5');
  });
});

describe('an evolution', () => {
  const fields = (names) => [...names].map((name) => ({ name, type: 'number', description: '' }));
  const generation = (names, changes = []) => ({
    wonder: ['What of overflow?'],
    entities: [{ name: 'Sum', type: 'core', fields: fields(names), relationships: [] }],
    changes,
  });
  const rewrite = {
    section: 'criteria',
    replaces: 'sum(2, 3) is 5.',
    text: 'sum(2, 3) is about 5.',
    why: 'Floats.',
  };

  test('without execution changes only the ontology, and keeps every generation', async () => {
    const { project, front, read } = await setUp({
      generation: [generation('abc', [rewrite]), generation('abcd')],
    });
    const { detail } = await ready(await startEvolution(project, front, { spec: SUM_SPEC }, null));
    expect(detail.generations.map(({ similarity }) => similarity)).toEqual([0, 0.75, 1]);
    expect([detail.outcome.passed, detail.generations[1].diff]).toEqual([
      true,
      expect.stringMatching(/^\+.*d: number/m),
    ]);
    expect(await read(detail.generations[0].path)).toContain('sum(2, 3) is 5.');
  });

  test.each([
    ['goes on from its last generation', async () => {}, [1, 2]],
    [
      'starts afresh on a changed spec',
      ({ write }) => write(SUM_SPEC, SUM_FILES[SUM_SPEC].replace('two', 'three')),
      [2, 3],
    ],
    [
      'starts afresh without its last generation',
      ({ project }) => project.files.remove('.omc/evolve/sum/generation-1.md'),
      [1, 2],
    ],
  ])('that was cut short %s', async (name, change, files) => {
    const place = await setUp({
      generation: [generation('ab'), fault.status(401), generation('ab')],
    });
    const { project, front, endpoint } = place;
    const evolve = async () =>
      ready(await startEvolution(project, front, { spec: SUM_SPEC }, null));
    expect((await evolve()).screen.at).toBe('failure');
    await change(place);
    const { generations } = (await evolve()).detail;
    expect(generations.map(({ path }) => path)).toEqual(
      files.map((number) => `.omc/evolve/sum/generation-${number}.md`),
    );
    expect(endpoint.requests).toHaveLength(name.includes('afresh') ? 4 : 3);
    expect(await project.files.list('.omc/state/evolutions')).toEqual([]);
  });

  test('with execution asks before it changes what the user decided', async () => {
    const added = { section: 'constraints', replaces: '', text: 'Inputs are numbers.', why: '' };
    const { project, front, home, read } = await setUp({
      generation: [generation('a', [rewrite, added]), generation('a')],
      judgement: [judgement('met')],
    });
    const agent = await scriptedAgent(home, [{}, {}]);
    const evolution = await startEvolution(
      project,
      front,
      { spec: SUM_SPEC },
      { agent: agent.command, commands: [CHECK] },
    );
    expect((await ready(evolution)).screen.points).toEqual([
      'Now: sum(2, 3) is 5.',
      'Then: sum(2, 3) is about 5.',
    ]);
    await evolution.act({ type: 'choose', action: 'keep' });
    const { detail } = await ready(evolution);
    expect(await read(detail.generations[1].path)).toMatch(
      /Inputs are numbers\. _\(proposed\)_[^]*is 5\./,
    );
    expect([detail.outcome.passed, (await agent.prompts())[1]]).toEqual([
      true,
      expect.stringContaining('generation-1.md'),
    ]);
    expect(detail.report).toContain('.omc/reports/sum-generation-1/');
  });
});

describe('unstuck', () => {
  test("gives a model's reframing of a problem", async () => {
    const { project, front } = await setUp({
      reframing: [{ reframing: 'Not the clock.', steps: ['Print it'] }],
    });
    const { detail } = await ready(
      await startUnstuck(project, front, { persona: 'simplifier', trouble: 'It is flaky' }),
    );
    expect(detail.reframing).toEqual({
      persona: 'simplifier',
      text: 'Not the clock.',
      steps: ['Print it'],
      changesSpec: true,
    });
  });

  test('with no model gives general steps, and says so', async () => {
    const { messages, err } = await runJson(await scratchProject(), ['unstuck', 'researcher']);
    expect([messages[0], err]).toMatchObject([
      { type: 'reframing', persona: 'researcher' },
      expect.stringContaining('general'),
    ]);
  });
});
