import type { Readable, Writable } from 'node:stream';
import type { AnyMessage, Stream } from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { formatSize } from '../common/limits';
import { SHOWN_UPDATE_TYPES } from './agent-activity';
import { OutputBuffer } from './output-buffer';

/** For one line, and for the junk between two messages. */
const MAX_LENGTH = 16 * 1024 * 1024;

const messageSchema = z.object({ jsonrpc: z.literal('2.0'), method: z.string().optional() });
const shownSchema = z.object({
  params: z.object({ update: z.object({ sessionUpdate: z.enum(SHOWN_UPDATE_TYPES) }) }),
});

export class OutputOverflowError extends Error {}

/**
 * Messages over an agent's standard streams. The SDK's `ndJsonStream` queues without bound when the
 * agent writes faster than we read, and waits to write a reply to each line of junk.
 */
export class AcpTransport {
  readonly stream: Stream;
  readonly junk = new OutputBuffer();
  hasMessages = false;
  private junkLength = 0;

  constructor(stdin: Writable, stdout: Readable) {
    const messages = this.messages(stdout);
    const readable = new ReadableStream<AnyMessage>({
      async pull(controller): Promise<void> {
        const next = await messages.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    });
    const writable = new WritableStream<AnyMessage>({
      write: (message) =>
        new Promise((resolve) => stdin.write(`${JSON.stringify(message)}\n`, () => resolve())),
    });
    this.stream = { readable, writable };
  }

  private async *messages(stdout: Readable): AsyncGenerator<AnyMessage, void> {
    for await (const line of readLines(stdout)) {
      const value = parseObject(line);
      const message = value && messageSchema.safeParse(value).data;
      if (!message) {
        this.skip(line);
        continue;
      }
      this.hasMessages = true;
      this.junkLength = 0;
      // The SDK logs an error for each update of a sort that it does not know.
      const isIgnored =
        message.method === 'session/update' && !shownSchema.safeParse(value).success;
      if (!isIgnored) yield value as AnyMessage;
    }
  }

  private skip(line: string): void {
    this.junk.add(`${line}\n`);
    this.junkLength += line.length + 1;
    if (this.junkLength > MAX_LENGTH) {
      throw new OutputOverflowError(`it printed over ${formatSize(MAX_LENGTH)} of other text`);
    }
  }
}

async function* readLines(stdout: Readable): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of stdout.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    unfinished += first;
    if (unfinished.length > MAX_LENGTH) {
      throw new OutputOverflowError(`it printed a line of over ${formatSize(MAX_LENGTH)}`);
    }
    for (const next of others) {
      yield unfinished;
      unfinished = next;
    }
  }
  yield unfinished;
}

function parseObject(line: string): object | undefined {
  if (!line.trimStart().startsWith('{')) return undefined;
  try {
    return JSON.parse(line) as object;
  } catch {
    return undefined;
  }
}
