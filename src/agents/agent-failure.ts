import { ProblemError } from '../common/problem-error';
import { oneLine } from '../common/text-helpers';
import { describeAgent } from './known-agents';
import { stripControlCodes } from './output-buffer';

export type AgentFailureKind =
  | 'missing'
  | 'died'
  /** Silent for `idleMs`. Agents that retry a quota error without a word end here. */
  | 'stalled'
  /** Still busy at `deadlineMs`. */
  | 'overdue'
  | 'junk'
  | 'needs-login'
  /** It answered a request with an error. */
  | 'rejected';

const MAX_DETAIL_LENGTH = 400;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD/i;
const SHORTEST_SECRET = 8;

export function hideSecrets(text: string, env: NodeJS.ProcessEnv): string {
  let hidden = text;
  for (const [name, value = ''] of Object.entries(env)) {
    if (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET) {
      hidden = hidden.replaceAll(value, `[${name}]`);
    }
  }
  return hidden;
}

/** A long text is cut from the front, because an error is usually printed last. */
function lastWords(text: string): string {
  const line = oneLine(stripControlCodes(text));
  return line.length > MAX_DETAIL_LENGTH ? `…${line.slice(-MAX_DETAIL_LENGTH)}` : line;
}

/** A sentence that quotes the end of an agent's reply, without the secrets of its environment. */
export function quoteAgent(reply: string, env = process.env): string {
  const words = lastWords(hideSecrets(reply, env));
  return words === '' ? 'It said nothing.' : `It said: “${words}”`;
}

export class AgentFailure extends ProblemError {
  readonly kind: AgentFailureKind;

  constructor(kind: AgentFailureKind, program: string, detail = '') {
    const [cause, remedy] = explain(kind, program);
    const shown = lastWords(detail).replace(/\.$/, '');
    super('agent-failed', shown ? `${cause} (${shown}).` : `${cause}.`, remedy);
    this.name = 'AgentFailure';
    this.kind = kind;
  }
}

function explain(kind: AgentFailureKind, program: string): [cause: string, remedy: string] {
  const { label, install, login } = describeAgent(program);
  const words: Record<AgentFailureKind, [cause: string, remedy: string]> = {
    missing: [`${label} could not be started`, install],
    died: [
      `${label} quit before it finished`,
      'Try again. If it keeps happening, start it in a terminal to see why.',
    ],
    stalled: [
      `${label} stayed silent for too long, and was stopped`,
      'It may be retrying a quota or network error. Check that it answers in a terminal, and try again.',
    ],
    overdue: [
      `${label} did not finish in the time allowed, and was stopped`,
      'Give it a smaller task. If it made no progress, check its quota and network.',
    ],
    junk: [
      `${label} did not speak version 1 of the Agent Client Protocol`,
      'Update it, and check that the command starts its ACP mode, as "opencode acp" does.',
    ],
    'needs-login': [`${label} needs you to sign in`, login],
    rejected: [
      `${label} reported an error`,
      'Check its model, quota and settings in a terminal, and try again.',
    ],
  };
  return words[kind];
}
