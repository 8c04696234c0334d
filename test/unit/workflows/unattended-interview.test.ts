import { describe, expect, onTestFinished, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { nextChange } from '../../../src/workflows/session';
import { choice } from '../../support/plans';
import { goThrough, quiet, ready, reply, scratchProject, withModel } from '../../support/project';
import { asks, marks, REPLIES } from '../../support/replies';
import { runJson } from '../../support/terminal';

const IDEA = 'add rate limiting to the API';

async function begin(answering, replies) {
  const place = await scratchProject();
  const { front, endpoint } = await withModel((name) => replies[name] ?? REPLIES[name]);
  const conductor = await startInterview(place.project, front, {
    idea: IDEA,
    style: 'deep',
    answering,
  });
  onTestFinished(() => conductor.close());
  const calls = (name) =>
    endpoint.requests.filter(({ body }) => body.response_format.json_schema.name === name);
  return { ...place, conductor, calls };
}

const opening = (...items) => ({ ...REPLIES.opening, items });

describe('a delegated interview', () => {
  const stand_in = { answers: [{ id: 'D1', decision: 'b', reason: 'The idea hints at it' }] };

  test('has a model answer for two rounds, adopts the rest, and says so', async () => {
    const chain = opening(
      asks('a'),
      asks('b', { after: ['a'] }),
      asks('c', { after: ['b'] }),
      asks('d', { after: ['c'] }),
    );
    const { conductor, read, calls } = await begin('delegated', { opening: chain, stand_in });
    const { screen } = await ready(conductor);
    expect(screen).toMatchObject({ at: 'done', ending: 'adopted' });
    expect(calls('stand_in')).toHaveLength(2);
    const spec = await read(screen.spec);
    expect(spec).toContain("a: B _(adopted, not the user's choice: The idea hints at it)_");
    expect(spec).toContain("d: A _(adopted, not the user's choice: it is the recommendation)_");
    expect(spec).toContain('(D1 delegated, D2 delegated)');
  });

  test('puts user facts to the user at once, and stays open until they are answered', async () => {
    const { conductor } = await begin('delegated', {
      opening: opening(asks('a'), asks('b', { kind: 'user-fact' })),
      stand_in,
    });
    expect((await ready(conductor)).screen.questions).toMatchObject([
      { id: 'D2', reason: 'Nobody can answer this in your place.' },
    ]);
    await reply(conductor, 'idk');
    expect((await ready(conductor)).screen.at).toBe('stopped');
    await conductor.act({ type: 'resume' });
    await reply(conductor, { options: ['B'] });
    expect((await ready(conductor)).screen).toMatchObject({ at: 'done', ending: 'adopted' });
  });
});

describe('an interview with no questions', () => {
  test('lists all that is open, with its default beside it, and assumes nothing', async () => {
    const { conductor, read } = await begin('nobody', {});
    const { screen } = await ready(conductor);
    expect(screen).toMatchObject({ ending: 'no-question', status: 'BELOW_THRESHOLD_EARLY_EXIT' });
    const spec = await read(screen.spec);
    expect(spec).toMatch(
      /## Open Questions\n\n- \*\*D1\*\* What about a\?.*Suggested, not decided: A/,
    );
    expect(spec).not.toMatch(/D\d assumed|It does A/);
  });

  test('fails on a required item and names it, and Retry then asks it', async () => {
    const { conductor } = await begin('nobody', {
      opening: opening(asks('approval', { impact: 'required' })),
    });
    expect((await ready(conductor)).screen.problem.cause).toContain('What about approval?');
    conductor.retry();
    await nextChange(conductor);
    expect(conductor.view().screen.at).toBe('round');
  });

  test.each([
    [
      ['a page that lists my recipes', '--no-questions'],
      { type: 'done', ending: 'no-question' },
      0,
    ],
    [
      ['fix the totals', '--no-questions', '--style', 'quick'],
      { type: 'done', ending: 'no-question' },
      0,
    ],
    [[IDEA, '--no-questions', '--autoresearch'], { type: 'error' }, 1],
    [[IDEA, '--no-questions', '--delegated'], { type: 'error' }, 2],
  ])('in the terminal, %j prints only %j', async (args, message, code) => {
    const result = await runJson(await scratchProject(), ['start', ...args]);
    expect([result.messages, result.code]).toMatchObject([[message], code]);
  });
});

describe('a cold read', () => {
  test('sees only the spec, and what it would guess is asked', async () => {
    const cold_read = {
      choices: [choice('Which header?'), choice('Which library?', { class: 'internal' })],
    };
    const { conductor, calls } = await begin('user', {
      cold_read,
      assessment: { scores: marks(0.9) },
    });
    await goThrough(conductor);
    await conductor.coldRead();
    expect(JSON.stringify(calls('cold_read')[0].body.messages)).not.toContain('What about a?');
    expect((await quiet(conductor)).screen.questions[0].text).toBe('Which header?');
    const asked = conductor.interview.items.filter(({ challenge }) => challenge === null);
    expect(asked.map(({ question }) => question.text)).toEqual([
      'What about a?',
      'What about b?',
      'Which header?',
    ]);
    expect(conductor.view().notices).toEqual([expect.stringContaining('found 1 thing')]);
  });

  test('that finds nothing leaves the spec finished, and says so', async () => {
    const { conductor } = await begin('user', { cold_read: { choices: [] } });
    await goThrough(conductor);
    await conductor.coldRead();
    expect(conductor.view()).toMatchObject({
      screen: { at: 'done' },
      isColdReading: false,
      notices: [expect.stringContaining('nothing')],
    });
  });
});
