import { execFile } from 'node:child_process';
import { readdir, symlink } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchProject } from '../support/project';
import { willing } from '../support/terminal';
import { outputOf } from './tools';

const npm = async (...args) => (await promisify(execFile)('npm', args)).stdout;

test('the program installed from `npm pack` holds an interview to a spec', async () => {
  const place = await scratchProject({ sample: true });
  const [{ filename, files }] = JSON.parse(
    await npm('pack', '--json', '--ignore-scripts', '--pack-destination', place.home),
  );
  const packed = files.map((file) => file.path);
  expect(packed.filter((file) => file.includes('/'))).toEqual(['dist/cli.js']);

  const flags = ['--global', '--prefix', place.home, '--no-audit', '--no-fund'];
  await npm('install', ...flags, path.join(place.home, filename));
  const installed = await readdir(path.join(place.home, 'lib/node_modules/deep-interview'));
  expect(installed).not.toContain('node_modules');
  const bin = path.join(place.home, 'bin');
  await symlink(process.execPath, path.join(bin, 'node'));

  /** Each reply goes to a new process, so the state file carries the interview. */
  function step(args, reply?) {
    const line = 'printf %s "$REPLY_LINE" | deep-interview "$@" --json';
    const env = { PATH: bin, REPLY_LINE: reply ? `${JSON.stringify(reply)}\n` : '' };
    const lines = outputOf(place, '/bin/sh', ['-c', line, 'sh', ...args], env)
      .trim()
      .split('\n');
    return lines.map((each) => JSON.parse(each)).findLast(({ ending }) => ending !== 'stopped');
  }
  let message = step(['start', 'add rate limiting to the API', '--style', 'grill']);
  while (message.type === 'round') {
    message = step(['resume'], { answers: message.questions.map(willing) });
  }
  expect(message.type).toBe('review');
  const { spec, status } = step(['resume'], { action: 'confirm' });
  expect(status).toBe('PASSED');
  expect(await place.read(spec)).toContain('to /orders in one minute returns 429');
});
