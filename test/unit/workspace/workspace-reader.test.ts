import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkCitation } from '../../../src/workspace/check-citation';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { redactSecrets } from '../../../src/workspace/secrets/redact-secrets';
import { scratch } from '../storage/scratch';

test.each([
  ['.env.local', 'secret'],
  ['config/secrets.yml', 'secret'],
  ['certs/Server.PEM', 'secret'],
  ['.aws/config', 'secret'],
  ['a.log', 'ignored'],
  ['app/local.ts', 'ignored'],
  ['out/keep.log', 'ignored'],
  ['private/a.ts', 'ignored'],
  ['.git/config', 'ignored'],
  ['app/keep.log', undefined],
  ['local.ts', undefined],
  ['src/credentials.ts', undefined],
  ['..dots', undefined],
])('%s: %s', async (name, skipped) => {
  const root = scratch({
    '.gitignore': '*.log\r\nout/\r\n',
    'app/.gitignore': '/local.ts\n!keep.log',
    'out/.gitignore': '!keep.log',
    [name]: 'a\r\nb',
  });
  const result = await new Workspace(root, { exclude: ['private'] }).read(name);
  expect(result).toEqual(skipped ? { skipped } : { path: name, lines: ['a', 'b'] });
});

test.each([
  ['../outside.txt', 'outside'],
  ['link-out', 'outside'],
  ['link-to-env', 'secret'],
  ['image', 'binary'],
  ['large', 'too-large'],
  ['folder', 'not-a-file'],
  ['', 'not-a-file'],
  ['nothing', 'missing'],
  ['a\0b', 'unreadable'],
])('%j is skipped as %s', async (name, skipped) => {
  const base = scratch({
    'outside.txt': '',
    'root/.env': '',
    'root/folder/a': '',
    'root/image': new Uint8Array(9),
    'root/large': 'x'.repeat(1024 * 1024 + 1),
  });
  symlinkSync('../outside.txt', path.join(base, 'root/link-out'));
  symlinkSync('.env', path.join(base, 'root/link-to-env'));
  expect(await new Workspace(path.join(base, 'root')).read(name)).toEqual({ skipped });
});

const MADE_UP = 'a1B2'.repeat(9);

test.each([
  `key = "sk-${MADE_UP}"`,
  `ghp_${MADE_UP}`,
  `postgres://app:${MADE_UP}@db/app`,
  `"apiKey": "${MADE_UP}",`,
  `DB_PASSWORD=${MADE_UP}`,
  `  password: ${MADE_UP}`,
  `Authorization: Bearer ${MADE_UP}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${MADE_UP}\n-----END RSA PRIVATE KEY-----`,
])('masks secret %# and moves no line', async (secret) => {
  const file = await new Workspace(scratch({ a: `${secret}\nlast` })).read('a');
  expect(JSON.stringify(file)).not.toContain(MADE_UP);
  expect(file).toHaveProperty(['lines', secret.split('\n').length], 'last');
});

test.each([
  '"jsonwebtoken": "^9.0.2",',
  'jsonwebtoken = "9.3.0"',
  'const token = base64.encode(user);',
  'token: string;',
  'password: "${DB_PASSWORD}"',
  'http://localhost:3000/@me',
])('leaves %s', (code) => {
  expect(redactSecrets(code)).toBe(code);
});

test.each([
  [{ line: 1, quote: 'LISTEN( port )' }, 1],
  [{ line: 4, quote: 'listen( port )' }, 5],
  [{ line: 99, quote: 'two' }, 2],
  [{ line: 5, quote: 'listen( port )\n two' }, 1],
  [{ line: 2, quote: 'two\ninvented' }, undefined],
  [{ line: 1, quote: 'invented' }, undefined],
  [{ line: 1, quote: ' ' }, undefined],
  [{ line: 1, quote: 'two', path: '.env' }, undefined],
])('the citation %j is at line %s', async (cited, line) => {
  const root = scratch({ 'src/a.ts': 'listen(  port )\ntwo\n\n\nlisten( port )', '.env': 'two' });
  const checked = await checkCitation(new Workspace(root), { path: '.\\src\\a.ts', ...cited });
  expect(checked && [checked.path, checked.line]).toEqual(line && ['src/a.ts', line]);
});
