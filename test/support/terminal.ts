import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const CLI = path.resolve('dist/cli.js');

/** Starts the built terminal program in a scratch project, with a clean environment. */
export function launch({ folder, home }, args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: folder,
    env: { HOME: home, PATH: '/usr/bin:/bin', ...env },
  });
  onTestFinished(() => void child.kill());
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const errors = text(child.stderr);
  const exit = once(child, 'close').then(([code]) => code);
  const read = async () => JSON.parse((await lines.next()).value ?? 'null');
  return {
    child,
    exit,
    read,
    send(reply) {
      child.stdin.write(`${typeof reply === 'string' ? reply : JSON.stringify(reply)}\n`);
      return read();
    },
    /** Ends the input, and gives all that is left. */
    async finish(input = '') {
      child.stdin.end(input);
      const rest = [];
      for await (const line of lines) rest.push(line);
      return { lines: rest, out: rest.join('\n'), err: await errors, code: await exit };
    },
  };
}

export const run = (place, args, input = '') => launch(place, args).finish(input);

export async function runJson(place, args, input = '') {
  const result = await run(place, [...args, '--json'], input);
  return { ...result, messages: result.lines.map((line) => JSON.parse(line)) };
}

/** Replies to each message until one that waits for nothing, and returns them all. */
export async function talk(terminal, answerOf) {
  const messages = [await terminal.read()];
  for (;;) {
    const { type, questions, actions } = messages.at(-1);
    if (type === 'round') messages.push(await terminal.send({ answers: questions.map(answerOf) }));
    else if (type === 'review') messages.push(await terminal.send({ action: 'confirm' }));
    else if (type === 'prompt') messages.push(await terminal.send({ action: actions[0] }));
    else return messages;
  }
}

export const willing = ({ id, options }) =>
  options.length > 0
    ? { id, options: [options[0]] }
    : { id, text: `Request 10${id.slice(1)} to /orders in one minute returns 429` };
