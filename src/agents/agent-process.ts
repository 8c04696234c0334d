import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { RequestError } from '@agentclientprotocol/sdk';
import { ProblemError } from '../common/problem-error';
import { findProgram } from '../workspace/find-program';
import { AgentFailure, hideSecrets, type AgentFailureKind } from './agent-failure';
import { resolveLaunch } from './launch-command';
import { OutputBuffer } from './output-buffer';
import { spawnProcessTree, type ProcessTree } from './process-tree';
import { OutputOverflowError, AcpTransport } from './acp-transport';

export interface AgentProcess {
  transport: AcpTransport;
  tree: ProcessTree;
  /** Builds a failure that quotes the end of the agent's output, with secrets masked. */
  failure: (kind: AgentFailureKind, detail?: string) => AgentFailure;
  /** Why a request failed. Ask once the tree has ended, when all its output is in. */
  diagnose: (error: unknown) => AgentFailure;
}

const AUTH_REQUIRED = -32000;
const LOGIN_WORDS =
  /\bnot (?:logged|signed) in\b|\bplease (?:run \/?)?(?:log|sign) ?in\b|\b(?:authentication|login) required\b/i;

export async function startAgent(
  [program = '', ...args]: string[],
  cwd: string,
  inherited: NodeJS.ProcessEnv,
): Promise<AgentProcess> {
  // `opencode acp` also opens an HTTP port. Every agent gets this, since a wrapper may hide it.
  const password = randomBytes(24).toString('hex');
  // By default Codex has its own model approve what goes beyond the workspace. This asks the user.
  const env = {
    INITIAL_AGENT_MODE: 'workspace-write',
    ...inherited,
    OPENCODE_SERVER_PASSWORD: password,
  };
  const tree = await spawnAgent(program, args, cwd, env);
  const { child } = tree;
  const transport = new AcpTransport(child.stdin, child.stdout);
  const stderr = new OutputBuffer();
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => stderr.add(chunk));

  function failure(kind: AgentFailureKind, detail = ''): AgentFailure {
    const junk = transport.hasMessages ? '' : transport.junk.text().trim();
    const isSpeechless = kind === 'died' || kind === 'stalled' || kind === 'overdue';
    const lastWords = isSpeechless ? `${junk} ${stderr.text()}`.trim() : '';
    const words = hideSecrets([lastWords, detail].filter(Boolean).join('; '), env);
    // Once the agent has spoken the protocol, a login message more likely comes from one of its
    // tools.
    if (!transport.hasMessages && LOGIN_WORDS.test(words)) {
      return new AgentFailure('needs-login', program, words);
    }
    return new AgentFailure(isSpeechless && junk ? 'junk' : kind, program, words);
  }

  function diagnose(error: unknown): AgentFailure {
    if (error instanceof AgentFailure) return error;
    if (error instanceof OutputOverflowError) return failure('junk', error.message);
    if (error instanceof RequestError) {
      const data = error.data === undefined ? '' : JSON.stringify(error.data);
      const needsLogin = error.code === AUTH_REQUIRED || LOGIN_WORDS.test(error.message);
      return failure(needsLogin ? 'needs-login' : 'rejected', `${error.message} ${data}`);
    }
    return failure('died', child.signalCode ?? `exit code ${String(child.exitCode)}`);
  }

  return { transport, tree, failure, diagnose };
}

/** A bare name is never looked for in the workspace. A path is the user's own choice. */
async function spawnAgent(
  program: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<ProcessTree> {
  const search = { root: cwd, env };
  const isPath = path.basename(program) !== program;
  const file = isPath ? path.resolve(cwd, program) : await findProgram(program, search);
  if (file === undefined) throw new AgentFailure('missing', program, 'it is not on PATH');
  try {
    return await spawnProcessTree(await resolveLaunch(file, args, search), cwd, env);
  } catch (error) {
    if (error instanceof ProblemError || !(error instanceof Error)) throw error;
    throw new AgentFailure('missing', program, error.message);
  }
}
