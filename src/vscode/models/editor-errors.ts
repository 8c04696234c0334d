import * as z from 'zod';
import {
  ModelFailure,
  type ModelIdentity,
  type ModelFailureKind,
} from '../../models/model-failure';

const text = z.string().catch('');
/** Errors cross a process boundary on their way here, so their class cannot be relied on. */
const errorSchema = z.object({ code: text, name: text, message: text });

const KINDS = new Map<string, ModelFailureKind>([
  ['NoPermissions', 'no-consent'],
  ['NotFound', 'unknown-model'],
  // Copilot blocks an extension for a while when it makes too many requests.
  ['Blocked', 'rate-limit'],
  ['ChatQuotaExceeded', 'quota'],
  ['ChatRateLimited', 'rate-limit'],
]);

const KINDS_BY_MESSAGE: [RegExp, ModelFailureKind][] = [
  [/token limit|context.(length|size|window)/i, 'context-too-small'],
  [/rate.?limit/i, 'rate-limit'],
  [/quota/i, 'quota'],
  [/filtered|off.?topic/i, 'refusal'],
  [/too long/i, 'truncated'],
  [/not supported/i, 'rejected'],
  [/network|ENOTFOUND|ECONNREFUSED|ERR_INTERNET/i, 'no-network'],
];

/** The failure behind an error from `vscode.lm`. One that says nothing we know is worth a retry. */
export function toEditorFailure(error: unknown, identity: ModelIdentity): ModelFailure {
  const { code, name, message } = errorSchema.safeParse(error).data ?? {
    code: '',
    name: '',
    message: String(error),
  };
  const kind =
    KINDS.get(name) ??
    KINDS.get(code) ??
    KINDS_BY_MESSAGE.find(([words]) => words.test(message))?.[1] ??
    'unavailable';
  return new ModelFailure(kind, identity, { detail: message });
}
