import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { ProblemError } from '../common/problem-error';
import { parseBaseUrl } from '../models/endpoint-address';
import { withRequestLog, formatSentRequest } from '../models/request-log';
import { createEndpointSource, type ModelSource } from '../models/model-source';
import { shortHash } from '../storage/slugify';
import type { FrontEnd } from '../workflows/front-end';
import { Project } from '../workflows/project';
import { proxyAgentFactory } from './proxy-agent';
import { stripTerminalControls } from './terminal-console';

/** Wrong usage, which exits with 2. */
export class UsageError extends ProblemError {
  constructor(cause: string, remedy: string) {
    super('usage', cause, remedy);
  }
}

export interface CommonOptions {
  cwd?: string;
  json?: boolean;
  baseUrl?: string;
  model?: string;
  contextTokens?: number;
  idleTimeout?: number;
  exclude?: string[];
  showSent?: boolean;
}

export function parsePositiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up.');
}

export function collectRepeated(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

export function withCommonOptions(command: Command): Command {
  return command
    .option('--cwd <dir>', 'the project folder (default: this one)')
    .option('--json', 'print one JSON object a line, and read replies the same way')
    .option(
      '--base-url <url>',
      'an OpenAI-compatible endpoint; its key goes in DEEP_INTERVIEW_API_KEY',
    )
    .option('--model <name>', 'the model at that endpoint')
    .option(
      '--exclude <pattern>',
      'never read these files (as in .gitignore); repeatable',
      collectRepeated,
    )
    .option('--show-sent', 'print each request to the model on standard error')
    .option('--context-tokens <count>', "the size of the model's context", parsePositiveInteger)
    .option('--idle-timeout <seconds>', 'how long the model may stay silent', parsePositiveInteger);
}

export function createProject({ cwd = '.', exclude = [] }: CommonOptions): Project {
  const folder = path.resolve(cwd);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${folder} is not a folder.`, 'Give --cwd the project folder.');
  }
  const home = homedir();
  const state = process.env.XDG_STATE_HOME || path.join(home, '.local', 'state');
  const storage = path.join(state, 'deep-interview', shortHash(folder));
  return new Project({
    folder,
    storage,
    home,
    explicitSettings: () => ({}),
    access: () => ({ exclude, mayRunProcesses: true }),
  });
}

function createModelSource(options: CommonOptions): ModelSource | null {
  const { baseUrl, model, contextTokens, idleTimeout } = options;
  if (baseUrl === undefined && model === undefined) return null;
  if (baseUrl === undefined || model === undefined) {
    throw new UsageError(
      '--base-url and --model go together.',
      'Give both, or neither for the built-in interviewer.',
    );
  }
  const apiKey = process.env.DEEP_INTERVIEW_API_KEY;
  const idleTimeoutMs = idleTimeout && idleTimeout * 1000;
  const createAgent = proxyAgentFactory(parseBaseUrl(baseUrl), process.env);
  const source = createEndpointSource({
    baseUrl,
    model,
    apiKey,
    contextTokens,
    idleTimeoutMs,
    createAgent,
  });
  if (!options.showSent) return source;
  return withRequestLog(source, (sent) =>
    process.stderr.write(`${stripTerminalControls(formatSentRequest(sent))}\n`),
  );
}

export function createTerminalFrontEnd(options: CommonOptions): FrontEnd {
  const source = createModelSource(options);
  return {
    models: () => Promise.resolve(source),
    unsavedText: () => undefined,
    askForProject: () => Promise.resolve(undefined),
    serverProgram: __filename,
    log: (error) => {
      if (!(error instanceof ProblemError)) console.error(error);
    },
  };
}
