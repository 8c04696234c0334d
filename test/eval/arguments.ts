import path from 'node:path';
import { parseArgs } from 'node:util';
import { createEndpointModel, type EndpointOptions } from '../../src/models/endpoint-model';
import type { Model } from '../../src/models/model-port';
import type { Clones } from './repository';
import { interviewerSchema, userKindSchema } from './result';
import type { Cast, TrialOptions } from './trial';

const IDLE_TIMEOUT_MS = 600_000;

export const USAGE = `Usage: npm run eval -- FILE --interviewer model|builtin|baseline
         [--user terse|natural] [--seed N] [--plan] [--repo OWNER/NAME=PATH]...
         [--only ID,ID] [--parallel N] [--out DIR] [--json] [--context-tokens N]
         --base-url URL --model NAME [--user-url URL] [--user-model NAME]
         [--judge-url URL] [--judge-model NAME]
       npm run eval -- --report DIR... [--json] [--judge-url URL --judge-model NAME]`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  ...{ interviewer: text, only: text, parallel: text, out: text, json: flag, report: flag },
  ...{ user: text, seed: text, plan: flag, repo: { ...text, multiple: true } as const },
  ...{ 'base-url': text, model: text, 'context-tokens': text },
  ...{ 'user-url': text, 'user-model': text, 'judge-url': text, 'judge-model': text },
};

export const readArguments = (args: string[]) =>
  parseArgs({ args, options: OPTIONS, allowPositionals: true });
export type Values = ReturnType<typeof readArguments>['values'];
export type Environment = Record<string, string | undefined>;
type Address = Partial<Pick<EndpointOptions, 'baseUrl' | 'model' | 'apiKey'>>;
type Role = 'interviewer' | 'user' | 'judge';

export function countOf(values: Values, name: 'parallel' | 'context-tokens' | 'seed') {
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

function addressOf(role: Role, values: Values, env: Environment): Address {
  if (role === 'interviewer')
    return { baseUrl: values['base-url'], model: values.model, apiKey: env.DEEP_INTERVIEW_API_KEY };
  return inheriting(addressOf(role === 'user' ? 'interviewer' : 'user', values, env), {
    baseUrl: values[`${role}-url`],
    model: values[`${role}-model`],
    apiKey: env[`DEEP_INTERVIEW_${role.toUpperCase()}_API_KEY`],
  });
}

export function connect(role: Role, values: Values, env: Environment): Model {
  const { baseUrl, model, apiKey } = addressOf(role, values, env);
  if (!baseUrl || !model) throw new Error(`The ${role} needs a URL and a model.`);
  const contextTokens = countOf(values, 'context-tokens');
  const idleTimeoutMs = IDLE_TIMEOUT_MS;
  return createEndpointModel({ baseUrl, model, apiKey, contextTokens, idleTimeoutMs });
}

export function interviewerOf(
  values: Values,
  env: Environment,
): Pick<Cast, 'interviewer' | 'model'> {
  const interviewer = interviewerSchema.safeParse(values.interviewer).data;
  if (!interviewer) throw new Error('--interviewer takes model, builtin or baseline.');
  if (interviewer !== 'builtin') return { interviewer, model: connect('interviewer', values, env) };
  if (values.plan) throw new Error('--plan needs a model, and the built-in interviewer has none.');
  return { interviewer, model: null };
}

function clonesOf(values: Values, cwd: string): Clones {
  const pairs = (values.repo ?? []).map((given): [string, string] => {
    const [, name, clone] = /^([^=]+)=(.+)$/.exec(given) ?? [];
    if (!name || !clone) throw new Error('--repo takes OWNER/NAME=PATH.');
    return [name, path.resolve(cwd, clone)];
  });
  return new Map(pairs);
}

export function trialOptionsOf(values: Values, cwd: string): TrialOptions {
  const user = userKindSchema.safeParse(values.user ?? 'terse').data;
  if (!user) throw new Error('--user takes terse or natural.');
  const seed = countOf(values, 'seed') ?? 1;
  return { user, seed, plan: values.plan ?? false, clones: clonesOf(values, cwd) };
}
