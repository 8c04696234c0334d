import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { version } from '../../package.json';
import { ProblemError, toProblem } from '../common/problem-error';
import { truncate } from '../common/text-helpers';
import { searchDecisions } from '../specs/decisions/search-decisions';
import { RUN_VARIABLE } from '../workflows/agents/presence';
import { startQuestionBatch } from '../workflows/agents/start-question-batch';
import { listDecisions } from '../workflows/decision-index';
import { Project } from '../workflows/project';
import { AgentSessions } from './agent-sessions';
import { SERVER_INSTRUCTIONS, TOOLS } from './tool-definitions';
import type { ToolResult } from './tool-results';

/** Under every client's limit for one call, with time left for the work before the wait. */
const WAIT_MS = 40_000;
const MAX_DECISIONS = 200;

const CLIENT_NAMES: [RegExp, string][] = [
  [/^claude-code/i, 'Claude Code'],
  [/^codex/i, 'Codex'],
  [/^gemini/i, 'Gemini CLI'],
  [/copilot/i, 'Copilot'],
  [/^cursor/i, 'Cursor'],
];
const clientSchema = z.object({ name: z.string().trim().min(1) });

function callerName(server: McpServer, { mcpReq }: ServerContext): string {
  const client =
    z.looseObject({}).parse(mcpReq.envelope ?? {})[CLIENT_INFO_META_KEY] ??
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- clients of the older protocol name themselves only there
    server.server.getClientVersion();
  const name = clientSchema.safeParse(client).data?.name ?? 'An agent';
  return CLIENT_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? truncate(name, 40);
}

/** Some clients show the model only the text, and others only the structure. */
async function respond(work: () => Promise<object>): Promise<CallToolResult> {
  try {
    const result = { ...(await work()) };
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { cause, remedy } = toProblem(error);
    return { content: [{ type: 'text', text: `${cause} ${remedy}` }], isError: true };
  }
}

async function findDecisions(project: Project, query: string): Promise<object> {
  const { decisions, notes } = await listDecisions(project);
  const found = searchDecisions(decisions, query);
  const cut =
    found.length > MAX_DECISIONS
      ? [`Only ${MAX_DECISIONS} of ${found.length} are listed. Give a query.`]
      : [];
  return { decisions: found.slice(0, MAX_DECISIONS), notes: [...notes, ...cut] };
}

function createMcpServer(project: Project, sessions: AgentSessions, run: string | null): McpServer {
  const server = new McpServer(
    { name: 'deep-interview', version },
    { instructions: SERVER_INSTRUCTIONS },
  );
  const wait = (id: string, { mcpReq }: ServerContext): Promise<ToolResult> =>
    sessions.wait(id, WAIT_MS, mcpReq.signal);

  server.registerTool('ask_user', TOOLS.ask_user, ({ questions, spec }, context) =>
    respond(async () => {
      const asked = questions.map(
        ({ text, why = '', options = [], multiple = false, recommended = null }) => ({
          ...{ text, why, multiple, recommended, citations: [] },
          options: options.map((label) => ({ label, consequence: '' })),
        }),
      );
      const caller = { name: callerName(server, context), run };
      return wait(await startQuestionBatch(project, { caller, questions: asked, spec }), context);
    }),
  );
  server.registerTool(
    'start_interview',
    TOOLS.start_interview,
    ({ idea, style = 'deep' }, context) =>
      respond(async () =>
        wait(await sessions.startInterview(callerName(server, context), { idea, style }), context),
      ),
  );
  server.registerTool('submit', TOOLS.submit, ({ id, reply, answers }, context) =>
    respond(async () => {
      const session = await sessions.get(id);
      if (answers?.length && reply === undefined) {
        await session.submitAnswers(
          answers.map((answer) => ({ options: [], text: '', ...answer })),
        );
      } else if (reply !== undefined && !answers?.length) {
        await session.submitReply(typeof reply === 'string' ? reply : JSON.stringify(reply));
      } else
        throw new ProblemError(
          'invalid-input',
          'submit takes either "reply" or "answers".',
          'Send one of them.',
        );
      return wait(id, context);
    }),
  );
  server.registerTool('wait', TOOLS.wait, ({ id }, context) => respond(() => wait(id, context)));
  server.registerTool('find_decisions', TOOLS.find_decisions, ({ query = '' }) =>
    respond(() => findDecisions(project, query)),
  );
  return server;
}

/** Serves one agent over standard input and output, until it closes them. */
export async function serveMcp(project: Project): Promise<void> {
  const sessions = new AgentSessions(project);
  const connection = serveStdio(() =>
    createMcpServer(project, sessions, process.env[RUN_VARIABLE] ?? null),
  );
  await new Promise((resolve) => {
    process.stdin.once('end', resolve);
    process.once('SIGTERM', resolve).once('SIGINT', resolve);
  });
  await sessions.closeAll();
  await connection.close();
}
