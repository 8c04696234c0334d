// A scripted agent that speaks the Agent Client Protocol: `node acp-agent.mjs SCRIPT.json`.
// The script is an array of turns, typed in acp-agent-script.ts. Each start takes the next turn, and
// the last one repeats. Beside the script it keeps SCRIPT.json.count and SCRIPT.json.log.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** Nothing started here outlives a broken test for long. */
const LIFETIME_MS = 300_000;
const sessionId = 'scripted';
const script = path.resolve(process.argv[2]);
const turn = nextTurn();
const waiting = new Map();
let lastId = 0;
let promptId;
let mcpServer;

function nextTurn() {
  const turns = JSON.parse(fs.readFileSync(script, 'utf8'));
  const counter = `${script}.count`;
  const count = fs.existsSync(counter) ? Number(fs.readFileSync(counter, 'utf8')) : 0;
  fs.writeFileSync(counter, String(count + 1));
  return turns[Math.min(count, turns.length - 1)];
}

const log = (entry) => fs.appendFileSync(`${script}.log`, `${JSON.stringify(entry)}\n`);
const print = (text) => new Promise((resolve) => process.stdout.write(text, resolve));
const send = (message) => print(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const update = (update) => send({ method: 'session/update', params: { sessionId, update } });
const chunk = (sessionUpdate, text) => update({ sessionUpdate, content: { type: 'text', text } });
const say = (text) => chunk('agent_message_chunk', text);
const hang = () => sleep(LIFETIME_MS);

async function request(method, params) {
  const id = ++lastId;
  const response = new Promise((resolve) => waiting.set(id, resolve));
  await send({ id, method, params: { sessionId, ...params } });
  return response;
}

async function tool(title, work) {
  const toolCallId = `call-${++lastId}`;
  await update({ sessionUpdate: 'tool_call', toolCallId, title, status: 'in_progress' });
  const status = (await work(toolCallId)) === false ? 'failed' : 'completed';
  await update({ sessionUpdate: 'tool_call_update', toolCallId, status });
}

async function write(files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await tool(`Write ${file}`, () => fs.writeFileSync(file, text));
  }
}

function ask({ title, kinds = ['reject_once', 'allow_always', 'allow_once'], ifAllowed = [] }) {
  return tool(title, async (toolCallId) => {
    const options = kinds.map((kind, index) => ({ kind, name: 'Option', optionId: `${index}` }));
    const toolCall = { toolCallId, kind: 'execute', rawInput: { command: title } };
    const { result } = await request('session/request_permission', { toolCall, options });
    const answer = kinds[result.outcome.optionId] ?? result.outcome.outcome;
    log({ type: 'permission', answer });
    return answer.startsWith('allow') && perform(ifAllowed);
  });
}

async function askUser({ questions, thenRead, leavesWhen }) {
  const { Client } = await import('@modelcontextprotocol/client');
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  const env = Object.fromEntries(mcpServer.env.map(({ name, value }) => [name, value]));
  const transport = new StdioClientTransport({ ...mcpServer, env });
  const client = new Client({ name: 'scripted', version: '1.0.0' });
  await client.connect(transport);
  log({ type: 'child', pid: transport.pid });
  const call = client.callTool({ name: 'ask_user', arguments: { questions } });
  if (leavesWhen) {
    call.catch(() => {});
    while (!fs.existsSync(leavesWhen)) await sleep(50);
    return;
  }
  const { structuredContent: result } = await call;
  log({ type: 'asked', result, read: thenRead && fs.readFileSync(thenRead, 'utf8') });
}

async function linger({ isDetached = false, hasBareEnv = false }) {
  const code = `process.on('SIGTERM', () => {}); console.log(); setTimeout(() => {}, ${LIFETIME_MS})`;
  const child = spawn(process.execPath, ['-e', code], {
    detached: isDetached,
    env: hasBareEnv ? {} : process.env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  log({ type: 'child', pid: child.pid });
  await once(child.stdout, 'data');
}

async function forEver(step) {
  for (;;) await step();
}

const faults = {
  hang,
  'endless-line': () => forEver(() => print('x'.repeat(65_536))),
  'endless-junk': () => forEver(() => print(`${'x'.repeat(255)}\n`.repeat(256))),
  'endless-text': () => forEver(() => say('x'.repeat(65_536))),
  retry: () => forEver(() => chunk('agent_thought_chunk', 'Retrying. ').then(() => sleep(20))),
};

const actions = {
  say,
  write,
  ask,
  askUser,
  linger,
  update,
  print,
  think: (text) => chunk('agent_thought_chunk', text),
  delete: (file) => tool(`Delete ${file}`, () => fs.rmSync(file, { recursive: true })),
  plan: (steps) => {
    const entries = steps.map((content) => ({ content, priority: 'medium', status: 'pending' }));
    return update({ sessionUpdate: 'plan', entries });
  },
  call: async ({ method, params }) => log({ type: 'call', ...(await request(method, params)) }),
  stderr: (text) => new Promise((resolve) => process.stderr.write(text, resolve)),
  sleep: (ms) => sleep(ms),
  exit: (code) => process.exit(code),
  fault: (name) => faults[name](),
};

async function perform(steps = []) {
  for (const step of steps) {
    for (const [name, value] of Object.entries(step)) await actions[name](value);
  }
}

const methods = {
  initialize({ clientCapabilities }) {
    log({ type: 'initialize', clientCapabilities });
    return { result: { protocolVersion: turn.protocolVersion ?? 1, agentCapabilities: {} } };
  },
  'session/new'({ mcpServers }) {
    [mcpServer] = mcpServers;
    return turn.needsLogin
      ? { error: { code: -32000, message: 'Authentication required' } }
      : { result: { sessionId } };
  },
  async 'session/prompt'({ prompt }, id) {
    promptId = id;
    log({ type: 'prompt', text: prompt.map(({ text }) => text).join('') });
    await perform(turn.steps);
    if (turn.error) return { error: turn.error };
    return { result: { stopReason: turn.stopReason ?? 'end_turn' } };
  },
};

async function receive({ id, method, params, ...response }) {
  if (method === undefined) return waiting.get(id)?.(response);
  if (method !== 'session/cancel') return send({ id, ...(await methods[method](params, id)) });
  log({ type: 'cancel' });
  if (turn.isStubborn) return undefined;
  // Leaves time for the answer to a pending permission request to be logged.
  await sleep(50);
  return send({ id: promptId, result: { stopReason: 'cancelled' } });
}

const env = Object.fromEntries((turn.logEnv ?? []).map((name) => [name, process.env[name]]));
log({ type: 'start', pid: process.pid, cwd: process.cwd(), files: fs.readdirSync('.'), env });
setTimeout(() => process.exit(1), LIFETIME_MS);
if (turn.isStubborn) process.on('SIGTERM', () => {});
process.stdout.on('error', () => turn.isStubborn || process.exit(1));
await perform(turn.atStart);
createInterface({ input: process.stdin })
  .on('line', (line) => receive(JSON.parse(line)))
  .on('close', () => turn.isStubborn || process.exit(0));
