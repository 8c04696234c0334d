import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { createEndpointModel, type EndpointOptions } from '../../src/models/endpoint-model';
import type { Model } from '../../src/models/model-port';
import { summarise, summaryText } from './figures';
import { interviewerSchema, loadResults, saveResult, type Result } from './result';
import { loadScenarios } from './scenario';
import { runTrial, type Cast } from './trial';

const IDLE_TIMEOUT_MS = 600_000;

const USAGE = `Usage: npm run eval -- FILE --interviewer model|builtin|baseline
         [--only ID,ID] [--parallel N] [--out DIR] [--json] [--context-tokens N]
         --base-url URL --model NAME [--user-url URL] [--user-model NAME]
         [--judge-url URL] [--judge-model NAME]
       npm run eval -- --report DIR... [--json]`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  ...{ interviewer: text, only: text, parallel: text, out: text, json: flag, report: flag },
  ...{ 'base-url': text, model: text, 'context-tokens': text },
  ...{ 'user-url': text, 'user-model': text, 'judge-url': text, 'judge-model': text },
};

interface Terminal {
  cwd: string;
  env: Record<string, string | undefined>;
  print(text: string): void;
  warn(text: string): void;
}

const readArguments = (args: string[]) =>
  parseArgs({ args, options: OPTIONS, allowPositionals: true });
type Values = ReturnType<typeof readArguments>['values'];
type Address = Partial<Pick<EndpointOptions, 'baseUrl' | 'model' | 'apiKey'>>;

function countOf(values: Values, name: 'parallel' | 'context-tokens'): number | undefined {
  const given = values[name];
  if (given === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(given)) throw new Error(`--${name} takes a whole number from 1.`);
  return Number(given);
}

/** A key is inherited only along with its address. */
function inheriting(before: Address, own: Address): Address {
  const baseUrl = own.baseUrl ?? before.baseUrl;
  const apiKey = own.apiKey ?? (baseUrl === before.baseUrl ? before.apiKey : undefined);
  return { baseUrl, apiKey, model: own.model ?? before.model };
}

function castOf(values: Values, env: Terminal['env']): Cast {
  const interviewer = interviewerSchema.safeParse(values.interviewer).data;
  if (!interviewer) throw new Error('--interviewer takes model, builtin or baseline.');
  const contextTokens = countOf(values, 'context-tokens');
  const connect = ({ baseUrl, model, apiKey }: Address, role: string): Model => {
    if (!baseUrl || !model) throw new Error(`The ${role} needs a URL and a model.`);
    const idleTimeoutMs = IDLE_TIMEOUT_MS;
    return createEndpointModel({ baseUrl, model, apiKey, contextTokens, idleTimeoutMs });
  };
  const addressOf = (role: 'user' | 'judge'): Address => ({
    baseUrl: values[`${role}-url`],
    model: values[`${role}-model`],
    apiKey: env[`DEEP_INTERVIEW_${role.toUpperCase()}_API_KEY`],
  });
  const apiKey = env.DEEP_INTERVIEW_API_KEY;
  const first = { baseUrl: values['base-url'], model: values.model, apiKey };
  const user = inheriting(first, addressOf('user'));
  return {
    interviewer,
    model: interviewer === 'builtin' ? null : connect(first, 'interviewer'),
    user: connect(user, 'simulated user'),
    judge: connect(inheriting(user, addressOf('judge')), 'judge'),
  };
}

async function runFile(files: string[], values: Values, terminal: Terminal): Promise<Result[]> {
  const [file] = files;
  if (file === undefined || files.length > 1) throw new Error('Name one scenario file.');
  const cast = castOf(values, terminal.env);
  const parallel = countOf(values, 'parallel') ?? 1;
  const waiting = await loadScenarios(file, values.only?.split(','));
  const stamp = new Date().toISOString().replaceAll(':', '-');
  const out = path.resolve(terminal.cwd, values.out ?? path.join('test-results', 'eval', stamp));
  await mkdir(out, { recursive: true });
  terminal.warn(`Saving to ${out}`);
  const results: Result[] = [];
  async function work(): Promise<void> {
    for (let scenario = waiting.shift(); scenario; scenario = waiting.shift()) {
      const result = await runTrial(scenario, cast);
      await saveResult(out, result);
      results.push(result);
      terminal.warn(`${result.id}: ${result.failure ?? 'judged'}`);
    }
  }
  await Promise.all(Array.from({ length: Math.min(parallel, waiting.length) }, work));
  return results;
}

async function savedResults(folders: string[]): Promise<Result[]> {
  const results = (await Promise.all(folders.map(loadResults))).flat();
  if (results.length === 0) throw new Error('No results were found. Name the --out of a run.');
  return results;
}

/** Returns the exit status: 1 when a scenario failed, 2 for wrong usage. */
export async function evalCommand(args: string[], terminal: Terminal): Promise<number> {
  try {
    const { values, positionals } = readArguments(args);
    const paths = positionals.map((each) => path.resolve(terminal.cwd, each));
    const results = await (values.report ? savedResults(paths) : runFile(paths, values, terminal));
    for (const summary of summarise(results)) {
      terminal.print(values.json ? JSON.stringify(summary) : summaryText(summary));
    }
    return results.some(({ failure }) => failure !== null) ? 1 : 0;
  } catch (error) {
    terminal.warn(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
    return 2;
  }
}
