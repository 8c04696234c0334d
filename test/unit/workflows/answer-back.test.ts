import { describe, expect, test } from 'vitest';
import { fault } from '../../support/endpoint';
import { modelInterview } from '../../support/model-interview';
import { deferred, quiet, ready, reply, scratchProject, until } from '../../support/project';
import { asks, marks, REPLIES } from '../../support/replies';
import { run } from '../../support/terminal';

const FILES = {
  'lib/throttle.js': 'export function throttle(call) {\n  return wait(250).then(call);\n}\n',
};
const CITE = { path: 'lib/throttle.js', line: 2, quote: 'wait(250)' };
const QUESTION = 'what does the code do now?';
const replied = (conductor) =>
  until(
    conductor,
    ({ replies }) => replies.length > 0 && replies.every(({ text }) => text !== null),
  );
const readsFirst = (prompt) =>
  prompt.includes('wait(250)')
    ? { explanation: 'It waits 250 ms.', cite: [CITE] }
    : { read: [{ definition: 'throttle' }] };

describe('a question back', () => {
  test('is answered from the code, with a checked citation, and costs no round', async () => {
    const { conductor } = await modelInterview(
      { explanation: readsFirst },
      { files: FILES, idea: 'add quotas' },
    );
    const before = await quiet(conductor);
    await reply(conductor, QUESTION);
    const after = await replied(conductor);
    expect(after.replies).toMatchObject([
      { question: QUESTION, text: 'It waits 250 ms.', citations: [CITE] },
    ]);
    expect([after.screen, after.ledger, after.rounds]).toEqual([before.screen, before.ledger, []]);
    expect(conductor.interview.reads).toContainEqual(expect.objectContaining({ path: CITE.path }));
  });

  test('says so where a citation is not in the code', async () => {
    const { conductor } = await modelInterview(
      { explanation: { explanation: 'It retries.', cite: [{ ...CITE, quote: 'retry()' }] } },
      { files: FILES },
    );
    await quiet(conductor);
    await conductor.act({ type: 'ask', text: QUESTION, itemId: null });
    expect((await replied(conductor)).replies).toMatchObject([
      { text: expect.stringContaining('could not be found'), citations: [] },
    ]);
  });

  test('can share a message with an answer', async () => {
    const assessment = {
      asked: 'Is that usual?',
      settled: [{ id: 'D1', as: 'answered', decision: 'It is 60.' }],
      scores: marks(0.4),
    };
    const { conductor } = await modelInterview({ assessment });
    await reply(conductor, 'Make it 60. Is that usual?');
    const view = await replied(conductor);
    expect(view.replies).toMatchObject([{ question: 'Is that usual?', text: 'Put simply.' }]);
    expect(view.ledger[0]).toMatchObject({ status: 'answered', decision: 'It is 60.' });
  });

  test('that is answered late is shown as new, and clears an earlier failure', async () => {
    const slow = deferred();
    const turns = [fault.status(401), slow.promise];
    const { conductor } = await modelInterview({ explanation: () => turns.shift() });
    await quiet(conductor);
    await reply(conductor, QUESTION);
    await until(conductor, ({ notices }) => notices.length > 0);
    await reply(conductor, QUESTION);
    await reply(conductor, { options: ['A'] });
    slow.resolve(REPLIES.explanation);
    expect(await replied(conductor)).toMatchObject({ replies: [{ afterRound: 1 }], notices: [] });
  });

  test('that fails or is cancelled leaves the round as it was', async () => {
    const faults = [fault.status(401), fault.stall()];
    const { conductor } = await modelInterview({ explanation: () => faults.shift() });
    const { screen } = await quiet(conductor);
    await reply(conductor, QUESTION);
    expect((await until(conductor, ({ notices }) => notices.length > 0)).notices[0]).toContain(
      QUESTION,
    );
    await reply(conductor, QUESTION);
    conductor.cancel();
    expect((await until(conductor, ({ replies }) => replies.length === 0)).screen).toEqual(screen);
  });

  test('in the terminal gets a reply line, and the same round again', async () => {
    const input = `${JSON.stringify({ action: 'ask', text: QUESTION })}\n`;
    const { out } = await run(await scratchProject(), ['start', 'add quotas', '--json'], input);
    const [round, answer, again] = out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(answer).toEqual({
      type: 'reply',
      text: expect.stringContaining('needs a model'),
      citations: [],
    });
    expect(again).toEqual(round);
  });
});

describe('what reading finds', () => {
  async function reading(typed) {
    const { promise, resolve } = deferred();
    const opening = {
      ...REPLIES.opening,
      lookUps: [{ key: 'x', find: 'Is there a limiter?', search: 'throttle' }],
    };
    const found = {
      settled: [{ id: 'D1', as: 'withdrawn', decision: 'It exists.', ...CITE }],
      tell: [{ text: 'Calls are throttled already.', cite: [CITE] }],
    };
    const examination = async function* () {
      await promise;
      yield JSON.stringify(found);
    };
    const { conductor } = await modelInterview({ opening, examination }, { files: FILES });
    await until(conductor, (view) => view.reading.includes('throttle'));
    if (typed)
      await conductor.act({
        type: 'typing',
        answers: [{ itemId: 'D1', action: 'answer', options: [], text: typed }],
      });
    resolve();
    return replied(conductor);
  }

  test('is shown, and the question that it withdraws leaves the screen', async () => {
    const { replies, screen } = await reading();
    expect(replies).toMatchObject([
      { question: '', text: 'Calls are throttled already.', citations: [CITE] },
    ]);
    expect(screen.questions[0].id).toBe('D2');
  });

  test('leaves a question that the user has begun to answer', async () => {
    expect((await reading('I think')).screen.questions[0].id).toBe('D1');
  });

  test('ends at the cap, for a model that would read for ever', async () => {
    let line = 0;
    const opening = {
      ...REPLIES.opening,
      lookUps: [{ key: 'x', find: 'What?', search: 'throttle' }],
    };
    const examination = (prompt) =>
      prompt.includes('cannot read any more') ? {} : { read: [{ search: `word${line++}` }] };
    const { conductor, prompts } = await modelInterview(
      { opening, examination },
      { files: FILES, settings: { 'reading.maxSteps': 3 } },
    );
    await until(
      conductor,
      ({ ledger }) => ledger.length > 0 && conductor.interview.items[2]?.lookUp.state === 'done',
    );
    expect([prompts('examination').length, conductor.interview.readingSteps]).toEqual([3, 3]);
  });
});

describe('waiting', () => {
  test('after a typed answer, the next question shows while the scores are still being written', async () => {
    const text = JSON.stringify({
      settled: [{ id: 'D1', as: 'answered', decision: 'It is 60.' }],
      known: [],
      scores: marks(0.4),
    });
    const assessment = async function* () {
      yield text.slice(0, text.indexOf('"scores"'));
      await deferred().promise;
    };
    const { conductor } = await modelInterview({ assessment });
    await quiet(conductor);
    await reply(conductor, 'sixty, so 60');
    const { screen, clarity } = await ready(conductor);
    expect([screen.questions[0].id, clarity.scoring]).toEqual(['D2', true]);
  });

  test('the draft is written behind the last checklist, and turning that down costs no call', async () => {
    const list = (key) => asks(key, { concern: 'closing-checklist', many: true });
    const opening = { ...REPLIES.opening, items: [asks('a')] };
    const lists = [list('first'), list('second')];
    const assessment = () => ({ items: [lists.shift()], scores: marks(0.9) });
    const { conductor, prompts } = await modelInterview({ opening, assessment });
    await quiet(conductor);
    for (const label of ['A', 'B']) await reply(conductor, { options: [label] });
    await until(conductor, () => conductor.interview.draft !== null);
    await reply(conductor, { options: ['None of these'] });
    expect(conductor.view().screen.at).toBe('review');
    expect([prompts('assessment').length, prompts('draft').length]).toEqual([2, 1]);
  });
});
