import { describe, expect, test } from 'vitest';
import { detectIntent } from '../../../src/interview/ledger/answer-intents';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { automaticMode } from '../../../src/workflows/handoffs/hand-off';
import { prepareHandoff } from '../../../src/workflows/handoffs/prepare-handoff';
import { listInterviews, startInterview } from '../../../src/workflows/interviews/open-interview';
import {
  frontEnd,
  goThrough,
  quiet,
  reply,
  scratchProject,
  withModel,
} from '../../support/project';
import { REPLIES } from '../../support/replies';
import {
  brownfield,
  cooperative,
  fact,
  hold,
  itemOf,
  linesOf,
  opened,
  questionsOf,
  toAsk,
} from './transcript';

const IDEA = 'add rate limiting to the API';
const allLines = (interview) =>
  ['constraints', 'nonGoals', 'criteria'].flatMap((section) => linesOf(interview, section));
const timesAsked = (interview, concern) =>
  interview.rounds.filter(
    ({ exchanges }) => exchanges[0].asked.itemId === itemOf(interview, concern).id,
  ).length;

describe('typed words', () => {
  test.each(['No', 'Yes', 'nein'])(
    '%j stands beside its question, and is asked for once',
    async (word) => {
      const interview = await hold(IDEA, { 'plumbing.settings': word });
      const lines = allLines(interview);
      expect(lines).toContainEqual(
        expect.stringMatching(new RegExp(`Would fixed values do.*\\? → ${word}$`)),
      );
      expect(lines.join()).not.toContain('fixed in the code');
      expect(timesAsked(interview, 'plumbing.settings')).toBe(1);
    },
  );

  test('a part of an option’s name is not that option', async () => {
    const lines = allLines(await hold(IDEA, { 'rate.key': 'api key' }));
    expect(lines).toContainEqual(expect.stringMatching(/\? → api key$/));
    expect(lines).not.toContain('Requests are counted per API key.');
  });

  test('an answer settles no other question', async () => {
    const interview = await hold(IDEA, { 'rate.limit': '100 a minute, never per tenant' });
    expect(timesAsked(interview, 'rate.key')).toBe(1);
  });

  test('a second Yes is taken, but never as the worked example', async () => {
    const interview = await hold(IDEA, { 'rate.key': ['Yes', 'Yes'], example: ['Yes', 'Yes'] });
    expect(itemOf(interview, 'rate.key').status).toBe('answered');
    expect(itemOf(interview, 'example').status).toBe('open');
  });

  test.each([
    'I don’t know, ask Bob',
    'not sure, ask Bob',
    'up to you mate',
    'was macht der Code jetzt',
  ])('%j is no line of the spec', async (text) => {
    expect(allLines(await hold(IDEA, { 'rate.limit': [text, text] })).join()).not.toContain(text);
  });

  test('a question settles nothing, and is no line of the spec', async () => {
    const asked = 'what does the code do now?';
    const interview = await hold(IDEA, {
      'rate.limit': [asked, 'Is 60 too low?', 'Is 60 too low?'],
      'rate.key': { options: ['Per API key'], text: asked },
    });
    expect(getSpecStatus(interview)).toBe('BELOW_THRESHOLD_EARLY_EXIT');
    expect(allLines(interview).join()).not.toMatch(/code do now|too low/);
    expect(interview.replies).toMatchObject([
      { question: asked, text: expect.stringContaining('needs a model') },
    ]);
    expect(
      questionsOf(interview)
        .map(({ text }) => text)
        .join(),
    ).toContain('only a model could answer it');
  });

  test.each([
    ['Weiss ich nicht', 'defer'],
    ['no se', 'defer'],
    ['Je ne sais pas encore.', 'defer'],
    ['わかりません。', 'defer'],
    ['잘 모르겠어요', 'defer'],
    ['Не знаю', 'defer'],
    ['hmm, honestly not sure yet', 'defer'],
    ['I don’t know, you decide', 'delegate'],
    ['Tú decides', 'delegate'],
    ['你决定吧', 'delegate'],
    ['Entscheide du bitte', 'delegate'],
    ['Abbrechen', 'stop'],
    ['Стоп!', 'stop'],
    ['Cancel an order', undefined],
    ['I don’t know the limit, but 60 is too low', undefined],
    ['ok', undefined],
    ['no', undefined],
    ['???', undefined],
  ])('%j means %s', (text, intent) => {
    expect(detectIntent(text)).toBe(intent);
  });
});

describe('the request', () => {
  const express = brownfield(fact('framework', 'Click', 'Uses Click'));

  test.each([
    'Support discount codes',
    'Support discount codes at checkout',
    'Speed up git checkout',
  ])('%j is not about payments', async (idea) => {
    expect(toAsk(await opened(idea, express)).join()).not.toContain('payments.');
  });

  test('a library of the project does not decide the kind of work: the user is asked first', async () => {
    const interview = await hold(
      'Retry failed requests',
      { 'general.place': { options: ['What other code imports'] } },
      express,
    );
    expect(questionsOf(interview)[0].text).toBe('Which part of the project does this change?');
    expect(interview.items.map(({ concern }) => concern).join()).not.toContain('cli.');
  });

  test('a named remedy is asked about', async () => {
    const interview = await opened(
      'Move us to microservices with Kafka so the orders page loads faster',
      express,
    );
    expect(interview.stage.asked[0].question.text).toMatch(
      /^Your idea names microservices and Kafka\./,
    );
  });

  test('an earlier spec’s limit is shown, and not taken', async () => {
    const earlier = fact('decision', 'rate limit', 'A client may make 100 requests a minute.');
    const limit = itemOf(
      await opened('a stricter rate limit for the API', brownfield(earlier)),
      'rate.limit',
    );
    expect(limit.status).toBe('open');
    expect(limit.question.why).toContain('100 requests a minute');
  });

  test('composed and decomposed letters are one idea', async () => {
    const idea = '로그인 화면에 비밀번호 재설정 추가, größer';
    expect(await opened(idea.normalize('NFD'))).toEqual(await opened(idea));
  });

  test.each([IDEA, 'Add a rate limit of 100 per minute to the API'])(
    'a changed limit brings back the example that used it: %s',
    async (idea) => {
      const { project, read } = await scratchProject({ sample: true });
      const conductor = await startInterview(project, frontEnd(), { idea, style: 'deep' });
      const typed = {
        'rate.limit': '100 a minute',
        example: 'The 101st request to /orders in a minute gets 429',
      };
      for (let screen; (screen = (await quiet(conductor)).screen).at === 'round';) {
        const [question] = screen.questions;
        const { concern } = conductor.interview.items.find(({ id }) => id === question.id);
        await reply(conductor, typed[concern] ?? cooperative({ itemId: question.id, question }));
      }
      await goThrough(conductor);
      const itemId = itemOf(conductor.interview, 'rate.limit').id;
      await conductor.act({
        type: 'change',
        answer: { itemId, action: 'answer', options: [], text: '60 a minute' },
      });
      expect((await quiet(conductor)).screen.questions[0].why).toContain('101st');
      await reply(conductor, 'The 61st request to /orders in a minute gets 429');
      const { body } = parseSpec(await read((await goThrough(conductor)).spec), 'spec.md');
      expect(body).toContain('61st');
      expect(body).not.toMatch(/101st|100 a minute/);
      expect(body.includes('has since changed to “60 a minute”')).toBe(idea !== IDEA);
    },
  );
});

describe('a checklist’s spec', () => {
  async function finished(front = frontEnd()) {
    const place = await scratchProject({ sample: true, settings: { autoExecuteOnComplete: true } });
    const conductor = await startInterview(place.project, front, { idea: IDEA, style: 'deep' });
    return { ...place, conductor, spec: (await goThrough(conductor)).spec };
  }

  test('says that no model has read it, wherever it goes, and never runs by itself', async () => {
    const { project, read, spec } = await finished();
    expect(await read(spec)).toMatch(/Status: PASSED[^]*Checklist complete; no model has read it/);
    expect((await listInterviews(project)).interviews[0]).toMatchObject({
      isReady: false,
      detail: 'Checklist complete; no model has read it',
    });
    expect(await automaticMode(project, spec)).toBeUndefined();
    const { args } = await prepareHandoff(project, {
      subject: { spec },
      target: 'codex',
      mode: 'ralph',
    });
    expect(args.join(' ')).toContain('look for gaps');
  });

  test('is ready once a model has read the answers', async () => {
    const { front, endpoint } = await withModel((name) => REPLIES[name]);
    let models = async () => null;
    const { project, conductor, read, spec } = await finished(frontEnd({ models: () => models() }));
    models = front.models;
    await conductor.reopen();
    expect((await quiet(conductor)).screen.at).toBe('round');
    expect(endpoint.requests[0].body.messages.at(-1).content).toContain('Sending request');
    await goThrough(conductor);
    expect(await read(spec)).toContain('Interviewer: Built-in interviewer, then test-model');
    expect(await read(spec)).not.toContain('no model has read it');
    expect(await automaticMode(project, spec)).toBe('autopilot');
  });
});
