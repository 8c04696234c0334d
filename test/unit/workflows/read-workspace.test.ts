import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import {
  deferred,
  frontEnd,
  goThrough,
  quiet,
  reply,
  scratchProject,
  until,
  withModel,
} from '../../support/project';
import { asks, REPLIES } from '../../support/replies';

const files = { 'src/limit.js': 'export const windowMs = 60000;\n' };
const FOUND = {
  id: 'D3',
  decision: 'The window is a minute.',
  path: 'src/limit.js',
  line: 1,
  quote: 'windowMs = 60000',
};

async function begin(replies, { request = {}, ...scratch } = {}) {
  const place = await scratchProject({ files, ...scratch });
  const model = await withModel((name) => replies[name] ?? REPLIES[name]);
  const idea = 'add rate limiting to the API';
  const conductor = await startInterview(place.project, model.front, {
    idea,
    style: 'deep',
    ...request,
  });
  onTestFinished(() => conductor.close());
  return { ...place, ...model, conductor };
}

const lookingUp = (where) => ({
  ...REPLIES.opening,
  items: [asks('a'), asks('b', { after: ['x'] })],
  lookUps: [{ key: 'x', find: 'Is there a window?', ...where }],
});

describe('a look-up', () => {
  test('holds back only what depends on it, and is cited', async () => {
    const slow = deferred();
    const { conductor } = await begin({
      opening: lookingUp({ search: 'windowMs' }),
      examination: slow.promise,
    });
    await quiet(conductor);
    await reply(conductor, { options: ['A'] });
    const waiting = await until(conductor, ({ clarity }) => clarity.scoredThrough === 1);
    expect(waiting.screen).toMatchObject({
      at: 'waiting',
      doing: 'Reading uses of “windowMs”',
    });
    slow.resolve({ settled: [FOUND] });
    const { screen, ledger } = await quiet(conductor);
    expect(screen.questions[0].id).toBe('D2');
    expect(ledger[2]).toMatchObject({
      status: 'observed',
      source: { path: 'src/limit.js', line: 1 },
    });
  });

  test('that finds nothing frees its dependents', async () => {
    const { conductor } = await begin({
      opening: lookingUp({ search: 'nowhereAtAll' }),
      examination: { settled: [] },
    });
    await goThrough(conductor);
    expect(conductor.interview.items.slice(0, 3).map(({ status }) => status)).toEqual([
      'accepted',
      'accepted',
      'withdrawn',
    ]);
  });

  test('that fails leaves its dependents unasked, and says so', async () => {
    const { conductor } = await begin({ opening: lookingUp({ path: '../outside.txt' }) });
    expect((await goThrough(conductor)).status).toBe('BELOW_THRESHOLD_EARLY_EXIT');
    expect(conductor.interview.rounds).toHaveLength(1);
    expect(conductor.view().notices.join()).toContain('look-up failed');
  });
});

test('a citation goes stale when its text changes, but not when it moves', async () => {
  const cite = [{ path: FOUND.path, line: 1, quote: FOUND.quote }];
  const { conductor, write, folder } = await begin({
    opening: { ...REPLIES.opening, items: [asks('a', { cite })] },
  });
  await quiet(conductor);
  await write(FOUND.path, `\n\n${files[FOUND.path]}`);
  await conductor.checkCitations();
  expect(conductor.view().stale).toEqual([]);
  await rm(path.join(folder, FOUND.path));
  await conductor.checkCitations();
  expect(conductor.view().stale).toContainEqual(cite[0]);
});

test.each([
  ['brownfield', true],
  ['greenfield', false],
])('a quick fix that names no file is %s, and reads none', async (type, sample) => {
  const { project } = await scratchProject({ sample });
  const request = { idea: 'fix the totals', style: 'quick' };
  const conductor = await startInterview(project, frontEnd(), request);
  onTestFinished(() => conductor.close());
  expect((await quiet(conductor)).context).toMatchObject({ type, files: [], facts: [] });
});

test.each(['deep', 'quick'])(
  'planted secrets reach no request and no file, in the %s style',
  async (style) => {
    const secrets = [
      'hunter2-env-Zq81',
      `ghp_${'a1B2'.repeat(9)}`,
      'ignored-Xk29',
      'url-pass-7Tt',
      'pem-body-Qw3',
    ];
    const planted = {
      '.env': `RATE_LIMIT_API_PASSWORD=${secrets[0]}`,
      '.gitignore': 'local/\n',
      'local/rate-limit.js': `export const rateLimit = '${secrets[2]}';`,
      'keys/api.pem': `rate limit ${secrets[4]}`,
      'src/rate-limit.js': `export function rateLimit() {\n  // TODO: limit the API, token ${secrets[1]}\n  connect('postgres://app:${secrets[3]}@db/api');\n}\n`,
    };
    const paths = ['.env', 'local/rate-limit.js', 'keys/api.pem', 'src/rate-limit.js'];
    const cite = secrets.map((quote, index) => ({ path: paths[index % 4], line: 1, quote }));
    const lookUps = [...paths.map((each) => ({ path: each })), { search: 'rate' }].map(
      (where, key) => ({ key: `k${key}`, find: `Look ${key}`, ...where }),
    );
    const { conductor, endpoint, folder } = await begin(
      {
        opening: { ...REPLIES.opening, items: [asks('a', { cite }), asks('b')], lookUps },
        examination: { settled: [] },
        gauging: { read: lookUps, seen: cite.map((each) => ({ ...each, text: 'Seen.' })) },
      },
      {
        files: planted,
        request: { style, idea: `add rate limiting to the API: see ${paths.join(' ')}` },
      },
    );
    expect((await goThrough(conductor)).at).toBe('done');
    await conductor.close();

    const entries = await readdir(path.join(folder, '.omc'), {
      recursive: true,
      withFileTypes: true,
    });
    const stored = entries
      .filter((each) => each.isFile())
      .map((each) => readFile(path.join(each.parentPath, each.name), 'utf8'));
    const sent = JSON.stringify(endpoint.requests);
    expect(sent).toContain('[redacted]');
    const everything = [sent, ...(await Promise.all(stored))].join();
    expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  },
);
