import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runCheck } from '../../../src/agents/run-check';
import { OutputBuffer } from '../../../src/agents/output-buffer';
import { isRunning } from '../../support/acp-agent-script';
import { patient, scratch } from './scratch';

async function check(command, options = {}) {
  const { cwd, env } = await scratch();
  const secret = {
    DEEP_INTERVIEW_API_KEY: 'ours',
    ELECTRON_RUN_AS_NODE: '1',
    NODE: process.execPath,
  };
  return runCheck({ command, cwd, env: { ...env, ...secret }, ...patient, ...options });
}

it('passes on exit code 0, with CI set, no input, no key and no colours', async () => {
  const line =
    'read x; printf "\\033[32m%s\\033[0m" "$CI,$x,$DEEP_INTERVIEW_API_KEY$ELECTRON_RUN_AS_NODE"';
  const result = { passed: true, exitCode: 0, isTimedOut: false, output: 'true,,' };
  expect(await check(line)).toEqual(result);
});

it.each([
  ['echo wrong >&2; exit 3', 3, /wrong/],
  ['no-such-program', 127, /not found/],
  ['kill -s KILL $$', null, /^$/],
])('fails for %s', async (line, exitCode, output) => {
  const failed = { passed: false, isTimedOut: false, output: expect.stringMatching(output) };
  expect(await check(line)).toEqual({ ...failed, exitCode });
});

it('fails at the deadline, even if the check then exits with 0', async () => {
  const result = await check('trap "exit 0" TERM; /bin/sleep 100 & wait', { deadlineMs: 500 });
  expect(result).toMatchObject({ passed: false, exitCode: null, isTimedOut: true });
});

it('ends a background process that holds the output open', async () => {
  const result = await check('trap "" TERM; /bin/sleep 100 & echo $!', { deadlineMs: Infinity });
  expect(result).toMatchObject({ passed: true, output: expect.stringMatching(/^\d+\n$/) });
  expect(isRunning(Number(result.output))).toBe(false);
});

it('rejects with the reason of a cancel, and spares a check that runs beside it', async () => {
  const { cwd } = await scratch();
  const stop = new AbortController();
  const waiting = (name) => `: > ${name}; until [ -e go ]; do /bin/sleep 0.1; done`;
  const stopped = check(waiting('a'), { cwd, signal: stop.signal });
  const other = check(waiting('b'), { cwd });
  const haveStarted = () => ['a', 'b'].every((name) => existsSync(path.join(cwd, name)));
  await expect.poll(haveStarted, { timeout: 20_000 }).toBe(true);
  stop.abort(new Error('Stopped'));
  await expect(stopped).rejects.toThrow('Stopped');
  await writeFile(path.join(cwd, 'go'), '');
  expect((await other).passed).toBe(true);
});

it('keeps the head and the tail of 100 MB', async () => {
  const { output } = await check(
    `echo first; "$NODE" -e 'process.stdout.write(Buffer.alloc(1e8, "é"))'; echo last`,
  );
  expect(output).toMatch(/^first\né+\n\[… output left out …\]\né+last\n$/);
  expect(Buffer.byteLength(output)).toBeLessThan(8300);
});

it('shows the same output however it arrives', () => {
  const chunk = fc.tuple(fc.constantFrom('a', 'é\n', '語'), fc.nat(30_000));
  const property = fc.property(fc.array(chunk, { maxLength: 8 }), (pairs) => {
    const chunks = pairs.map(([text, count]) => text.repeat(count));
    const [pieces, whole] = [new OutputBuffer(), new OutputBuffer()];
    for (const each of chunks) pieces.add(each);
    whole.add(chunks.join(''));
    expect(pieces.text()).toBe(whole.text());
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});
