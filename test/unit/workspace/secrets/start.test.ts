import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startInterview } from '../../../../src/workflows/interviews/open-interview';
import { goThrough, scratchProject, withModel } from '../../../support/project';
import { asks, REPLIES } from '../../../support/replies';

/** Every secret has "walrus" in it. The idea's words stand beside each, so that it gets read. */
const files = {
  '.env': 'PARTNER_TOKEN=envwalrus',
  'README.md': 'The rate limit API takes the partner id envwalrus, and its password is walrus99!',
  'package.json': '{"scripts":{"test":"API_KEY=scriptwalrus vitest --token flagwalrus"}}',
  'compose.yaml': 'services:\n  limit:\n    image: postgres\n    password: yaml walrus\n',
  'deploy/rate-limit.yaml': 'env:\n  - name: RATE_LIMIT_TOKEN\n    value: pairwalrus\n',
  'deploy/rate-limit.tf': 'variable "rate_limit_secret" {\n  default = "tfwalrus"\n}\n',
  'rate-limit.ipynb': '{"source":["rate_limit_password = \\"cellwalrus\\"\\n"]}',
  Dockerfile: 'ENV RATE_LIMIT_PASSWORD dockerwalrus\n',
  'src/rate-limit.ts': [
    "export function rateLimit(apiKey: string = 'typed walrus') {",
    '  // TODO: rate limit envwalrus too',
    "  return process.env.JWT_SECRET || 'defaultwalrus';",
    '}',
  ].join('\n'),
  '.omc/specs/deep-interview-old.md':
    '# Old\n\n## Constraints\n\n- The API rate limit skips envwalrus.\n',
};

function commitAll(folder: string, home: string) {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.test', ...args], {
      cwd: folder,
      env: { HOME: home, PATH: process.env.PATH },
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Rate limit the API with commitwalrus');
}

async function writtenFiles(folder: string) {
  const entries = await readdir(path.join(folder, '.omc'), {
    recursive: true,
    withFileTypes: true,
  });
  const written = entries.filter((each) => each.isFile() && each.name !== 'deep-interview-old.md');
  return Promise.all(
    written.map((each) => readFile(path.join(each.parentPath, each.name), 'utf8')),
  );
}

test.each(['deep', 'quick'])('a %s interview sends and writes no secret', async (style) => {
  const { project, folder, home } = await scratchProject({ files });
  commitAll(folder, home);
  const places = [...Object.keys(files).map((file) => ({ path: file })), { search: 'rate' }];
  const lookUps = places
    .slice(-5)
    .map((where, key) => ({ key: `k${key}`, find: `Look ${key}`, ...where }));
  const cite = [{ path: 'src/rate-limit.ts', line: 1, quote: "apiKey: string = 'typed walrus'" }];
  const replies = {
    ...REPLIES,
    opening: { ...REPLIES.opening, items: [asks('a', { cite }), asks('b')], lookUps },
    examination: { settled: [] },
    gauging: { read: lookUps, seen: cite.map((each) => ({ ...each, text: 'Seen.' })) },
  };
  const { endpoint, front } = await withModel((name) => replies[name]);
  const idea = 'add a rate limit to the API, in src/rate-limit.ts and deploy/rate-limit.yaml';
  const conductor = await startInterview(project, front, { idea, style });
  onTestFinished(() => conductor.close());
  expect((await goThrough(conductor)).at).toBe('done');
  await conductor.close();

  const sent = JSON.stringify(endpoint.requests);
  expect(sent).toContain("JWT_SECRET || '[redacted]'");
  expect(sent).toContain('TODO: rate limit [redacted] too');
  expect(sent).toContain('value: [redacted]');
  expect([sent, ...(await writtenFiles(folder))].join().match(/.{0,40}walrus/g)).toBeNull();
});
