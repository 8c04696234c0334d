import { createInterface, type Interface } from 'node:readline';
import { styleText } from 'node:util';
import { joinPastedLines } from './pasted-lines';

type Style = 'bold' | 'dim' | 'cyan' | 'green' | 'yellow' | 'red';

/** From a model or a file, these could move the cursor, retitle the window or reorder a command. */
const CONTROLS = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export function stripTerminalControls(text: string): string {
  return text.replace(CONTROLS, '');
}

/** `JSON.stringify` escapes only the controls below a space. */
function printableJson(message: object): string {
  return JSON.stringify(message).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Standard input as lines, and standard output for people or for programs. */
export class TerminalConsole {
  private input: { reader: Interface; lines: AsyncIterator<string, undefined> } | undefined;
  /** The last read found the end of input. */
  isExhausted = false;
  private readonly warned = new Set<string>();
  private isEnded = false;
  private readonly hasColour = process.stdout.isTTY && process.stdout.hasColors();

  constructor(readonly isJson: boolean) {}

  /** Undefined at the end of input. */
  async readLine(prompt = ''): Promise<string | undefined> {
    this.input ??= this.openInput();
    const { reader, lines } = this.input;
    if (!this.isJson && !this.isEnded) {
      reader.setPrompt(prompt);
      reader.prompt();
    }
    const { value } = await lines.next();
    this.isExhausted = value === undefined;
    return value;
  }

  /** Reads a line from a person. A command that begins it, such as "/Stop", comes in lower case. */
  async readTyped(): Promise<string | undefined> {
    const line = await this.readLine('> ');
    return line?.replace(/^\s*\/[a-z]+(?=\s|$)/i, (command) => command.toLowerCase());
  }

  json(message: object): void {
    process.stdout.write(`${printableJson(message)}\n`);
  }

  say(text = '', style?: Style): void {
    const line = stripTerminalControls(text);
    process.stdout.write(`${style && this.hasColour ? styleText(style, line) : line}\n`);
  }

  warn(text: string): void {
    process.stderr.write(`${stripTerminalControls(text)}\n`);
  }

  /** Prints only the warnings that have not been printed yet. */
  warnOnce(texts: readonly string[]): void {
    for (const text of texts.filter((each) => !this.warned.has(each))) {
      this.warned.add(text);
      this.warn(text);
    }
  }

  /** Ctrl+C or a request to terminate ends the input and calls `stop`, until released. */
  onInterrupt(stop: () => void): () => void {
    const interrupt = (): void => {
      this.close();
      stop();
    };
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    return () => void process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }

  error(message: string): void {
    if (this.isJson) this.json({ type: 'error', message });
    else this.warn(message);
  }

  close(): void {
    this.input?.reader.close();
  }

  private openInput(): NonNullable<TerminalConsole['input']> {
    const output = this.isJson ? undefined : process.stdout;
    const reader = createInterface({ input: process.stdin, output, crlfDelay: Infinity });
    // In a terminal the reader swallows Ctrl+C, so it is passed on.
    reader.on('SIGINT', () => process.emit('SIGINT'));
    reader.on('close', () => (this.isEnded = true));
    const lines = process.stdin.isTTY && !this.isJson ? joinPastedLines(reader) : reader;
    return { reader, lines: lines[Symbol.asyncIterator]() };
  }
}
