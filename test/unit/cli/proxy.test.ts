import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, type AddressInfo } from 'node:net';
import path from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/project.mjs';
import { findProxy } from '../../../src/cli/proxy-agent';
import { startEndpoint } from '../../support/endpoint';
import { scratchProject } from '../../support/project';
import { startProxy } from '../../support/proxy';
import { scriptedReply } from '../../support/scripted-model';
import { launch } from '../../support/terminal';

const HOSTED = 'https://api.model.test/v1';

test.each([
  [HOSTED, {}, undefined],
  [HOSTED, { HTTPS_PROXY: 'http://a:1', HTTP_PROXY: 'http://b:1' }, 'a:1'],
  [HOSTED, { https_proxy: 'a:1', HTTPS_PROXY: 'b:1' }, 'a:1'],
  [HOSTED, { https_proxy: '', http_proxy: 'b:1' }, 'b:1'],
  ['http://model.test', { HTTPS_PROXY: 'a:1' }, undefined],
  ['http://model.test', { HTTP_PROXY: 'a:1' }, 'a:1'],
  ['http://localhost:11434', { HTTP_PROXY: 'a:1' }, undefined],
  ['http://127.0.0.2', { HTTP_PROXY: 'a:1' }, undefined],
  ['https://[::1]', { HTTPS_PROXY: 'socks5://a:1' }, undefined],
])('the proxy for %s with %o is %s', (url, env, host) => {
  expect(findProxy(new URL(url), env)?.host).toBe(host);
});

test.each([
  ['*', true],
  ['other, API.model.test', true],
  ['model.test', true],
  ['.model.test', true],
  ['*.model.test:443', true],
  ['model.test:8443', false],
  ['odel.test,,', false],
])('NO_PROXY=%s exempts api.model.test: %s', (list, isExempt) => {
  for (const name of ['NO_PROXY', 'no_proxy']) {
    expect(!findProxy(new URL(HOSTED), { HTTPS_PROXY: 'a:1', [name]: list })).toBe(isExempt);
  }
});

test.each(['socks5://me:secret@a:1', 'http://me:secret@'])('%s is refused unshown', (text) => {
  const find = () => findProxy(new URL(HOSTED), { HTTPS_PROXY: text });
  expect(find).toThrow('HTTPS_PROXY is not');
  expect(find).not.toThrow('secret');
});

describe('the terminal program', () => {
  async function setUp() {
    const place = await scratchProject();
    const endpoint = await startEndpoint(scriptedReply);
    onTestFinished(() => endpoint.close());
    const start = (baseUrl: string, env: object, ...flags: string[]) => {
      const args = ['start', 'add quotas', '--json', '--base-url', baseUrl, '--model', 'm'];
      return launch(place, [...args, ...flags], { DEEP_INTERVIEW_API_KEY: 'key', ...env }).finish();
    };
    return { place, endpoint, port: Number(new URL(endpoint.baseUrl).port), start };
  }

  async function proxyTo(...args: Parameters<typeof startProxy>) {
    const proxy = await startProxy(...args);
    onTestFinished(() => proxy.close());
    return proxy;
  }

  /** Serves a port over TLS, with a certificate made for the test. */
  async function withTls(port: number, folder: string) {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name));
    const make = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=api.model.test'.split(' ');
    execFileSync('openssl', [...make, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
      const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
      socket.on('error', () => onward.destroy());
      socket.pipe(onward).pipe(socket);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { cert, port: (server.address() as AddressInfo).port };
  }

  test.skipIf(!findProgram('openssl'))(
    'tunnels through HTTPS_PROXY, which sees no key',
    async () => {
      const { place, endpoint, port, start } = await setUp();
      const secure = await withTls(port, place.home);
      const proxy = await proxyTo(secure.port);
      const HTTPS_PROXY = proxy.url.replace('//', '//me:p%40ss@');
      const { out, err, code } = await start(HOSTED, {
        HTTPS_PROXY,
        NODE_EXTRA_CA_CERTS: secure.cert,
      });
      expect({ err, code }).toEqual({ err: '', code: 0 });
      expect(out).toContain('"type":"round"');
      const [{ url, headers }] = proxy.requests;
      expect(url).toBe('api.model.test:443');
      expect(headers['proxy-authorization']).toBe(`Basic ${btoa('me:p@ss')}`);
      expect(headers.authorization).toBeUndefined();
      expect(endpoint.requests[0].headers).toMatchObject({ authorization: 'Bearer key' });
      expect(endpoint.requests[0].headers['proxy-authorization']).toBeUndefined();
    },
  );

  test('sends plain http through http_proxy', async () => {
    const { port, start } = await setUp();
    const proxy = await proxyTo(port);
    const { out } = await start('http://model.test/v1', { http_proxy: proxy.url });
    expect(out).toContain('"type":"round"');
    expect(proxy.requests[0].url).toBe('http://model.test/v1/chat/completions');
  });

  test("does not take a proxy's refusal for the endpoint's", async () => {
    const { port, start } = await setUp();
    const proxy = await proxyTo(port, 403);
    const { out, code } = await start(HOSTED, { HTTPS_PROXY: proxy.url });
    expect(out).toContain('could not be reached (the proxy answered 403)');
    expect(code).toBe(1);
  });

  test('ends when a proxy never answers', async () => {
    const { port, start } = await setUp();
    const proxy = await proxyTo(port, 'none');
    const { out, code } = await start(HOSTED, { HTTPS_PROXY: proxy.url }, '--idle-timeout', '1');
    expect(out).toContain('stayed silent');
    expect(code).toBe(1);
  });
});
