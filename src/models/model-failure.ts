import { MAX_BYTES, formatSize } from '../common/limits';
import { ProblemError, type Problem } from '../common/problem-error';

export type ModelFailureKind =
  | 'wrong-key'
  | 'no-permission'
  | 'no-consent'
  | 'no-network'
  | 'wrong-address'
  | 'redirected'
  | 'quota'
  | 'rate-limit'
  | 'unavailable'
  | 'no-reply'
  | 'stalled'
  | 'cut'
  | 'truncated'
  | 'looping'
  | 'context-too-small'
  | 'unknown-model'
  | 'refusal'
  | 'rejected'
  | 'bad-reply'
  | 'reply-too-large';

/** Names the model in a failure message. Every `Model` has these fields. */
export interface ModelIdentity {
  name: string;
  destination: string;
}

export interface ModelFailureDetails {
  /** The provider's own words, or ours on what was wrong. Must hold no key. */
  detail?: string;
  retryAfterMs?: number;
  /** The real size of the context, where the provider names it. */
  contextTokens?: number;
  /** The model had long been at work, so only the user may send the request again. */
  mayBeBilled?: boolean;
}

const MAX_DETAIL_LENGTH = 300;
const NOT_REPEATED = 'The call may be billed, so it was not sent again.';
const WEAK_MODEL_REMEDY = 'Try again, or choose a more capable model.';

export class ModelFailure extends ProblemError {
  readonly kind: ModelFailureKind;
  readonly facts: ModelFailureDetails;

  constructor(kind: ModelFailureKind, identity: ModelIdentity, facts: ModelFailureDetails = {}) {
    const { cause, remedy } = explainFailure(kind, identity, facts);
    const detail = asOneLine(facts.detail ?? '');
    super('model-failed', detail ? `${cause} (${detail}).` : `${cause}.`, remedy);
    this.name = 'ModelFailure';
    this.kind = kind;
    this.facts = facts;
  }
}

/** Control characters go too, since a terminal would obey them. */
function asOneLine(detail: string): string {
  const line = detail
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/\.$/, '');
  return line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH)}…` : line;
}

function formatWait(ms: number | undefined): string {
  if (ms === undefined || ms <= 60_000) return 'a minute';
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 120 ? `${minutes} minutes` : `${Math.ceil(minutes / 60)} hours`;
}

function networkRemedy(detail: string): string {
  if (/\b407\b/.test(detail)) return 'Check the user name and password in your proxy’s address.';
  if (/CERT|UNABLE_TO_VERIFY/.test(detail))
    return 'Its certificate is not trusted. If it or your proxy has its own authority, name that in NODE_EXTRA_CA_CERTS.';
  return 'Check the address, your network and proxy, and that a local server is running.';
}

function explainFailure(
  kind: ModelFailureKind,
  identity: ModelIdentity,
  facts: ModelFailureDetails,
): Problem {
  const { name, destination } = identity;
  const wait = formatWait(facts.retryAfterMs);
  const words: Record<ModelFailureKind, [cause: string, remedy: string]> = {
    'wrong-key': [
      `${destination} needs a valid API key`,
      'Enter one with Select Model in the editor, or set DEEP_INTERVIEW_API_KEY in a terminal.',
    ],
    'no-permission': [
      `${destination} denied access to ${name}`,
      'Check what your key or account may use, or choose another model.',
    ],
    'no-consent': [
      `The editor has not allowed Deep Interview to use ${name}`,
      'Allow it when asked, or under Manage Language Model Access in the Accounts menu.',
    ],
    'no-network': [`${destination} could not be reached`, networkRemedy(facts.detail ?? '')],
    'wrong-address': [
      `${destination} did not answer like an OpenAI-compatible endpoint`,
      'Check the base URL, which usually ends in /v1, and whether a proxy wants you to sign in.',
    ],
    redirected: [
      `${destination} redirected the request, and it was not followed`,
      'If you trust the new address, use it as the base URL.',
    ],
    quota: [
      `Your quota or credit at ${destination} is used up`,
      'Add credit, wait until the quota renews, or choose another model.',
    ],
    'rate-limit': [
      `${destination} is limiting how often you can call it`,
      `Wait ${wait} and try again, or choose another model.`,
    ],
    unavailable: [
      `${destination} failed or is overloaded`,
      `Try again in ${wait}, or choose another model.`,
    ],
    'no-reply': [
      `${name} stayed silent for too long before its reply`,
      `${NOT_REPEATED} Try again, with a longer idle timeout or a faster model.`,
    ],
    stalled: [
      `${name} stayed silent for too long`,
      'Try again. A slow model may need a longer idle timeout, or choose a faster one.',
    ],
    cut: [
      `The connection to ${destination} broke before the reply was complete`,
      'Try again. If it keeps happening, check your network and proxy.',
    ],
    truncated: [
      `${name} ran out of room before it finished its reply`,
      'Raise the context or output limit on the server, or choose a larger model.',
    ],
    looping: [`${name} kept repeating itself`, WEAK_MODEL_REMEDY],
    'context-too-small': [
      `The request does not fit the context of ${name}`,
      'Try again. If it still does not fit, raise the context on the server or choose a larger model.',
    ],
    'unknown-model': [
      `${destination} has no model named ${name}`,
      'Check the model id and the base URL, or choose another model.',
    ],
    refusal: [`${name} declined to answer`, 'Reword what you wrote, or choose another model.'],
    rejected: [
      `${destination} rejected the request`,
      `Check that ${name} is a chat model, or choose another one.`,
    ],
    'bad-reply': [`${name} did not reply in the form that was asked for`, WEAK_MODEL_REMEDY],
    'reply-too-large': [
      `The reply from ${name} passed the limit of ${formatSize(MAX_BYTES.reply)}`,
      'Try again, or choose another model.',
    ],
  };
  const [cause, remedy] = words[kind];
  return { cause, remedy: facts.mayBeBilled ? `${NOT_REPEATED} ${remedy}` : remedy };
}
