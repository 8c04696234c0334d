import { describe, expect, onTestFinished, test } from 'vitest';
import {
  listInterviews,
  openInterview,
  startInterview,
} from '../../../src/workflows/interviews/open-interview';
import { fault } from '../../support/endpoint';
import {
  deferred,
  frontEnd,
  goThrough,
  quiet,
  ready,
  reply,
  scratchProject,
  until,
  withModel,
} from '../../support/project';
import { asks, marks, REPLIES } from '../../support/replies';

const REQUEST = { idea: 'add rate limiting to the API', style: 'deep' };

async function closing(opening) {
  const conductor = await opening;
  onTestFinished(() => conductor.close());
  return conductor;
}
const begin = (project, front = frontEnd()) => closing(startInterview(project, front, REQUEST));

async function withReplies(overrides, scratch = {}, options = {}) {
  const place = await scratchProject(scratch);
  const model = await withModel(
    (name, body) => (overrides[name] ?? (() => REPLIES[name]))(body),
    options,
  );
  return { ...place, ...model, conductor: await begin(place.project, model.front) };
}

describe('with a model', () => {
  test('an interview takes one opening, an assessment a round and one draft', async () => {
    const { conductor, endpoint, read } = await withReplies({});
    const { spec, status } = await goThrough(conductor);
    expect([spec, status]).toEqual(['.omc/specs/deep-interview-rate-limits.md', 'PASSED']);
    expect(await read(spec)).toContain('- [ ] AC1 It does A. _(D1, D2)_');
    const names = endpoint.requests.map(({ body }) => body.response_format.json_schema.name);
    expect(names).toEqual(['opening', 'assessment', 'assessment', 'draft']);
    expect(conductor.view().usage.calls).toBe(4);
  });

  test('the first question shows, and can be answered, while the opening still streams', async () => {
    const rest = deferred();
    const whole = JSON.stringify(REPLIES.opening);
    const cut = whole.indexOf('{"key":"b"') + 12;
    async function* opening() {
      yield whole.slice(0, cut);
      await rest.promise;
      yield whole.slice(cut);
    }
    const { conductor } = await withReplies({ opening });
    await reply(conductor, { options: ['B'] });
    expect(conductor.view().clarity.history).toEqual([]);
    rest.resolve();
    expect((await quiet(conductor)).ledger.map(({ status }) => status)).toEqual([
      'answered',
      'open',
    ]);
  });

  test('an answer is on disk before the model hears of it', async () => {
    const seen = deferred();
    const setup = await withReplies({
      async assessment() {
        seen.resolve(
          await setup.read(`.omc/state/interviews/${setup.conductor.interview.id}.json`),
        );
        return REPLIES.assessment;
      },
    });
    await quiet(setup.conductor);
    await reply(setup.conductor, 'per API key');
    expect(await seen.promise).toContain('per API key');
  });

  test.each([
    ['a wrong key', fault.status(401, { error: { message: 'no' } }), /key/i],
    ['prose', 'Sure! Happy to help.', /reply|JSON/i],
    ['a score out of range', { scores: marks(7) }, /reply|JSON/i],
    ['a cut stream', fault.cut('{"scores":'), /cut|broke|ended/i],
  ])('%s is a failure that invents no score, and Retry goes on', async (_name, bad, words) => {
    let answer = bad;
    const { conductor } = await withReplies({ assessment: () => answer });
    await quiet(conductor);
    await reply(conductor, 'per API key');
    const failed = await ready(conductor);
    expect(failed.screen).toMatchObject({ at: 'failure', aboutModel: true });
    expect(failed.screen.problem.cause).toMatch(words);
    expect([failed.rounds.length, failed.clarity.history.length]).toEqual([1, 1]);
    answer = REPLIES.assessment;
    conductor.retry();
    expect((await quiet(conductor)).clarity.scoredThrough).toBe(1);
  });

  test('a reply that comes after Cancel changes nothing', async () => {
    const [asked, late] = [deferred(), deferred()];
    const assessment = () => (asked.resolve(), late.promise);
    const { conductor, project } = await withReplies({ assessment });
    await quiet(conductor);
    await reply(conductor, 'per API key');
    await asked.promise;
    conductor.cancel();
    late.resolve(REPLIES.assessment);
    await conductor.close();
    expect((await project.store.load(conductor.interview.id)).interview.assessments).toHaveLength(
      1,
    );
  });

  test('invented answers, unknown ids and cycles are set aside, with a notice', async () => {
    const settled = [{ id: 'D2', as: 'answered', decision: 'Use B.', quote: 'I want B' }];
    const items = [asks('x', { after: ['y'] }), asks('y', { after: ['x', 'D77'] })];
    const { conductor } = await withReplies({
      assessment: () => ({ settled, items, scores: marks(1) }),
    });
    await quiet(conductor);
    await reply(conductor, { options: ['A'] });
    const { ledger, notices, clarity } = await quiet(conductor);
    expect(ledger[1].status).toBe('open');
    expect(notices.join()).toContain('set aside');
    expect(clarity.holds).not.toEqual([]);
  });

  test('a citation is kept only where code finds its quote', async () => {
    const cite = [
      { path: 'a.js', line: 9, quote: 'limit = 5' },
      { path: 'a.js', line: 1, quote: 'not there' },
    ];
    const opening = () => ({ ...REPLIES.opening, items: [asks('a', { cite })] });
    const { conductor } = await withReplies(
      { opening },
      { files: { 'a.js': '\nconst limit = 5;' } },
    );
    expect((await quiet(conductor)).screen.questions[0].citations).toEqual([
      { ...cite[0], line: 2 },
    ]);
  });

  test('a scoringModel that matches nothing is named', async () => {
    const { conductor } = await withReplies({}, { settings: { scoringModel: 'opus' } });
    expect((await quiet(conductor)).notices.join()).toContain('"opus"');
  });

  test('switching to the built-in interviewer after a failure loses nothing', async () => {
    const { conductor, front, read } = await withReplies({ assessment: () => fault.status(401) });
    await quiet(conductor);
    await reply(conductor, 'count them per API key');
    await until(conductor, ({ screen }) => screen.at === 'failure');
    front.models = async () => null;
    await conductor.switchInterviewer();
    const spec = await read((await goThrough(conductor)).spec);
    expect(spec).toMatch(/## Constraints[^]*count them per API key[^]*## Decisions/i);
    expect(spec).toContain('Interviewer: test-model, then Built-in interviewer\n');
  });
});

describe('storage', () => {
  test('a resumed interview has its pending question and half-typed answer', async () => {
    const { project, open } = await scratchProject();
    const first = await begin(project);
    const { screen, id } = await quiet(first);
    const answers = [
      { itemId: screen.questions[0].id, action: 'answer', options: [], text: 'half a' },
    ];
    await first.act({ type: 'typing', answers });
    const again = await closing(openInterview(open(), frontEnd(), id));
    expect(again.view()).toMatchObject({ screen, unsent: answers });
  });

  test('a resumed interview names the interviewer that will read the next answer', async () => {
    const { project } = await scratchProject();
    const { id } = await quiet(await begin(project));
    const { front } = await withModel((name) => REPLIES[name]);
    expect((await closing(openInterview(project, front, id))).view().interviewer.kind).toBe(
      'model',
    );
  });

  test('of two windows that answer one round, the second is told and shown the first', async () => {
    const { project, open } = await scratchProject();
    const first = await begin(project);
    const second = await closing(openInterview(open(), frontEnd(), (await quiet(first)).id));
    await reply(first, 'from the first window');
    await expect(reply(second, 'from the second')).rejects.toThrow(/another window/);
    await second.refresh();
    expect(second.view().rounds[0].exchanges[0].answer.text).toBe('from the first window');
  });

  test('two interviews with one title get two specs', async () => {
    const { project } = await scratchProject();
    const ends = await Promise.all([1, 2].map(async () => goThrough(await begin(project))));
    expect(new Set(ends.map(({ spec }) => spec)).size).toBe(2);
  });

  test('a folder that cannot be written keeps the interview, and fails only the spec', async () => {
    const { project } = await scratchProject({ files: { '.omc': 'a file' } });
    const conductor = await begin(project);
    expect(await goThrough(conductor)).toMatchObject({ at: 'failure', aboutModel: false });
    expect(conductor.view().notices.join()).toContain('own storage');
    expect((await listInterviews(project)).interviews).toHaveLength(1);
  });

  test('with no folder it asks for one at the end, and moves there', async () => {
    const { project, open, read, home } = await scratchProject();
    const front = frontEnd();
    const homeless = open({ folder: null, storage: home });
    const conductor = await begin(homeless, front);
    expect((await goThrough(conductor)).problem.cause).toContain('needs a folder');
    front.askForProject = async () => project;
    conductor.retry();
    expect(await read((await ready(conductor)).screen.spec)).toContain(
      'No folder on disk was open',
    );
    expect((await listInterviews(project)).interviews[0].state).toBe('finished');
  });

  test("oh-my-claudecode's interview is offered, imported and left as it was", async () => {
    const file = '.omc/state/deep-interview-state.json';
    const rounds = [{ question: 'Per what?', answer: 'Per tenant, 40 a second' }];
    const text = JSON.stringify({ interview_id: 'abc', initial_idea: REQUEST.idea, rounds });
    const { project, read } = await scratchProject({ files: { [file]: text } });
    expect((await listInterviews(project)).interviews).toMatchObject([
      { id: 'abc', state: 'foreign' },
    ]);
    const { spec } = await goThrough(await closing(openInterview(project, frontEnd(), 'abc')));
    expect(await read(spec)).toMatch(/Per tenant, 40 a second[^]*## Decisions/);
    expect(await read(file)).toBe(text);
  });
});
