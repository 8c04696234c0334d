import { describe, expect, test } from 'vitest';
import { parseTypedAnswer } from '../../../src/cli/typed-answers';
import { fault } from '../../support/endpoint';
import { question } from '../../support/ledger';
import { scratchProject, withModel } from '../../support/project';
import { REPLIES } from '../../support/replies';
import { launch, run, runJson, talk, willing } from '../../support/terminal';

const IDEA = 'add rate limiting to the API';
const modelFlags = ({ baseUrl }) => ['--base-url', baseUrl, '--model', 'test-model'];

describe('with --json', () => {
  test('an interview goes from rounds through a review to a spec', async () => {
    const place = await scratchProject({ sample: true });
    const terminal = launch(place, ['start', IDEA, '--json']);
    const messages = await talk(terminal, willing);
    expect(messages[0]).toMatchObject({ type: 'round', round: 1, scoredThrough: 0 });
    expect(messages.at(-2)).toMatchObject({ type: 'review', goal: expect.any(String) });
    expect(messages.at(-1)).toMatchObject({ type: 'done', status: 'PASSED', ending: 'confirmed' });
    expect(await place.read(messages.at(-1).spec)).toContain('(no model was used)');
    expect(await terminal.exit).toBe(0);
  });

  test.each(['idk', 'make it good and fast please', 'asdf'])(
    '"%s" to everything never passes',
    async (text) => {
      const terminal = launch(await scratchProject(), ['start', IDEA, '--json']);
      const messages = await talk(terminal, ({ id }) => ({ id, text }));
      expect(messages.at(-1)).toMatchObject({ type: 'done', status: 'BELOW_THRESHOLD_EARLY_EXIT' });
    },
  );

  test('remove deletes the interview, and keeps its spec', async () => {
    const place = await scratchProject({ sample: true });
    const messages = await talk(launch(place, ['start', IDEA, '--json']), willing);
    const [{ interview }] = (await place.project.store.list()).interviews;
    const remove = () => runJson(place, ['remove', interview.id]);
    expect((await remove()).messages).toEqual([{ type: 'done', removed: interview.id }]);
    expect(await remove()).toMatchObject({ code: 1, messages: [{ type: 'error' }] });
    expect(await place.read(messages.at(-1).spec)).toContain(interview.id);
  });

  test('a line that does not fit gets an error and the same message again', async () => {
    const terminal = launch(await scratchProject(), ['start', IDEA, '--json']);
    const round = await terminal.read();
    const misfits = [
      'nonsense',
      '[]',
      '{}',
      { answers: [] },
      { answers: [{ id: 'D99', text: 'x' }] },
      { action: 'finish' },
    ];
    for (const misfit of misfits) {
      expect((await terminal.send(misfit)).type).toBe('error');
      expect(await terminal.read()).toEqual(round);
    }
  });

  test('the end of input stops, and resume asks the same question', async () => {
    const place = await scratchProject();
    const stopped = await runJson(place, ['start', IDEA]);
    expect(stopped.code).toBe(0);
    expect(stopped.messages[1]).toMatchObject({
      type: 'done',
      spec: null,
      status: null,
      ending: 'stopped',
    });
    expect((await runJson(place, ['resume'])).messages[0]).toEqual(stopped.messages[0]);
  });

  test('the key comes from its variable alone, and a failure exits 1', async () => {
    const { endpoint } = await withModel(() => fault.status(401));
    const env = { DEEP_INTERVIEW_API_KEY: 'ours', OPENAI_API_KEY: 'not-ours' };
    const terminal = launch(
      await scratchProject(),
      ['start', IDEA, '--json', ...modelFlags(endpoint)],
      env,
    );
    expect((await terminal.read()).type).toBe('error');
    expect(await terminal.exit).toBe(1);
    expect(endpoint.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer ours']);
  });

  test.each([
    [['start'], 2],
    [['start', ' '], 2],
    [['start', IDEA, '--model', 'm'], 2],
    [['start', IDEA, '--style', 'odd'], 2],
    [['start', '--file', 'missing.md'], 2],
    [['start', IDEA, '--cwd', 'missing'], 2],
    [['resume'], 1],
    [['resume', '../x'], 1],
  ])('%j is an error that exits %i', async (args, code) => {
    const result = await runJson(await scratchProject(), args);
    expect([result.messages.map(({ type }) => type), result.code]).toEqual([['error'], code]);
  });

  test('an idea file may be UTF-16', async () => {
    const files = { 'idea.md': Buffer.from('\ufeff주문 API에 속도 제한 추가', 'utf16le') };
    const place = await scratchProject({ files });
    const { messages } = await runJson(place, ['start', '--file', 'idea.md']);
    expect(await place.read(`.omc/state/interviews/${messages[0].interview}.json`)).toContain(
      '속도 제한',
    );
  });
});

describe('for a person', () => {
  test('a grill round that was stopped half way goes on from there', async () => {
    const { endpoint } = await withModel((name) => REPLIES[name]);
    const place = await scratchProject();
    await run(
      place,
      ['start', IDEA, '--style', 'grill', ...modelFlags(endpoint)],
      '1 2\n2\n/stop\n',
    );
    const { out } = await run(place, ['resume', ...modelFlags(endpoint)], '/all\n\n');
    expect(out).not.toContain('What about a?');
    expect(await place.read('.omc/specs/deep-interview-rate-limits.md')).toMatch(/a: B[^]*b: A/);
  });

  test('a typed question is answered at once, and the review keeps its edits over a stop', async () => {
    const { endpoint } = await withModel((name) => REPLIES[name]);
    const place = await scratchProject();
    const input =
      'what does it do now?\n2\n1\nwhy is that?\n/goal My goal\n/add Mine: 5 ms\n/stop\n';
    const { out } = await run(
      place,
      ['start', IDEA, '--style', 'grill', ...modelFlags(endpoint)],
      input,
    );
    expect(out).toMatch(/Put simply[^]*What about b\?[^]*Acceptance criteria[^]*Put simply/);
    await run(place, ['resume', ...modelFlags(endpoint)], '\n');
    expect(await place.read('.omc/specs/deep-interview-rate-limits.md')).toMatch(
      /## Goal\n\nMy goal[^]*AC2 Mine: 5 ms/,
    );
  });

  test.each(['deep', 'grill'])(
    '/back changes the last answer, and an unknown command is no answer: %s',
    async (style) => {
      const { endpoint } = await withModel((name) => REPLIES[name]);
      const place = await scratchProject();
      const input = '/back\n1\n/bakc\n/back\n2\n1\n\n';
      const { err } = await run(
        place,
        ['start', IDEA, '--style', style, ...modelFlags(endpoint)],
        input,
      );
      expect(err).toMatch(/no earlier answer[^]*\/bakc is not a command/);
      expect(JSON.stringify(endpoint.requests)).not.toContain('/bak');
      expect(await place.read('.omc/specs/deep-interview-rate-limits.md')).toMatch(
        /D1\*\* a: B[^]*D2\*\* b: A/,
      );
    },
  );

  test('a command may have capitals, and the words after it keep theirs', async () => {
    const { endpoint } = await withModel((name) => REPLIES[name]);
    const place = await scratchProject();
    const input = '2\n/Decide\n/ADD It serves /API in 5 ms\n\n';
    await run(place, ['start', IDEA, ...modelFlags(endpoint)], input);
    expect(await place.read('.omc/specs/deep-interview-rate-limits.md')).toContain(
      'AC2 It serves /API in 5 ms',
    );
  });

  test('a choice can be made by its name', async () => {
    const { endpoint } = await withModel(() => fault.status(401));
    const input = 'go on with the built-in interviewer\n';
    const { out } = await run(
      await scratchProject(),
      ['start', IDEA, ...modelFlags(endpoint)],
      input,
    );
    expect(out).toMatch(/Leave it for now[^]*Round 1/);
  });

  test('a number that is an option picks that option', () => {
    const options = ['3', '5', '10'].map((label) => ({ label, consequence: '' }));
    expect(
      parseTypedAnswer({ ...question('How many?', { options }), id: 'D1' }, '3').options,
    ).toEqual(['3']);
  });

  test('numbers, /explain and the review lead to a spec', async () => {
    const { endpoint } = await withModel((name) => REPLIES[name]);
    const place = await scratchProject();
    const input = '/explain\n2\n/decide\n/add It is fast: 5 ms\n\n';
    const { out, code } = await run(place, ['start', IDEA, ...modelFlags(endpoint)], input);
    expect(out).toMatch(
      /Round 1 · Targeting: Goal[^]*Put simply[^]*Ready to build from \(ambiguity 10%\)/,
    );
    expect(await place.read('.omc/specs/deep-interview-rate-limits.md')).toContain(
      'AC2 It is fast: 5 ms',
    );
    expect(code).toBe(0);
  });

  test.each([
    ['2', ['B'], ''],
    ['1, 2 + and more', ['A', 'B'], 'and more'],
    ['429', [], '429'],
    ['3', [], '3'],
    ['2 retries', [], '2 retries'],
  ])('"%s" picks %j and says "%s"', (typed, options, text) => {
    expect(parseTypedAnswer({ ...question('?'), id: 'D1' }, typed)).toMatchObject({
      options,
      text,
    });
  });
});

describe('what was typed and not sent', () => {
  async function atReview() {
    const place = await scratchProject({ sample: true });
    const input = '{"action":"finish"}\n{"action":"finish"}\n';
    const { messages } = await runJson(place, ['start', IDEA, '--style', 'grill'], input);
    return { place, review: messages.find(({ type }) => type === 'review') };
  }
  const specOf = async (place) =>
    place.read(`.omc/specs/${(await place.project.files.list('.omc/specs'))[0]}`);

  test('in the panel’s review reaches the spec that is confirmed in the terminal', async () => {
    const { place, review } = await atReview();
    const { id } = review.open.find(({ title }) => title === 'Worked example');
    const unsent = [
      { itemId: id, action: 'answer', options: [], text: 'Call 77 to /orders gets 429' },
    ];
    await place.project.store.update(review.interview, (saved) => ({ ...saved, unsent }));
    await run(place, ['resume'], '\n');
    expect(await specOf(place)).toMatch(/## Acceptance Criteria[^#]*Call 77 to/);
  });

  test('in a grill round is offered again after /deep', async () => {
    const place = await scratchProject({ sample: true });
    const input = '250 a minute for each partner\n/deep\n\n/stop\n';
    const { out } = await run(place, ['start', IDEA, '--style', 'grill'], input);
    expect(out).toContain('Enter sends what you had: 250 a minute for each partner');
    const [{ interview }] = (await place.project.store.list()).interviews;
    expect(interview.rounds[0].exchanges[0].answer.text).toBe('250 a minute for each partner');
  });

  test('a default that is dropped in the review becomes an open question, and no constraint', async () => {
    const { place, review } = await atReview();
    const number = review.criteria.findIndex((text) => text.includes('Retry-After')) + 1;
    expect((await run(place, ['resume'], `/drop ${number}\n\n`)).out).toMatch(
      /Dropped: .*Retry-After/,
    );
    const [requirements, rest] = (await specOf(place)).split('## Decisions');
    expect(requirements).not.toContain('Retry-After');
    expect(rest).toMatch(/## Open Questions[^#]*Retry-After/);
  });
});
