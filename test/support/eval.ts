import { onTestFinished } from 'vitest';
import { evalCommand } from '../eval/command';
import { startEndpoint } from './endpoint';
import { PLAN_REPLIES } from './plans';
import { scratchProject } from './project';
import { asks, REPLIES } from './replies';

export const HIDDEN = ['Use a zebra.', 'Use a quokka.', 'Use a narwhal.', 'Use an axolotl.'];
export const hidden = HIDDEN.map((text) => ({ aspect: 'animal', text }));
const SCENARIOS = [
  { id: 'one', idea: 'Add rate limits', hidden },
  { id: 'two', idea: 'Add a mascot', hidden, workspace: { 'README.md': 'A shop.' } },
];
export const reveal = (number) => ({ reveals: [number], picks: [], text: HIDDEN[number - 1] });
export const PASS = { reveals: [], picks: [], text: '' };

export const namesOf = ({ requests }) =>
  requests.map(({ body }) => body.response_format.json_schema.name);

async function serve(reply) {
  const endpoint = await startEndpoint((body) =>
    reply(body.response_format.json_schema.name, body.messages),
  );
  onTestFinished(() => endpoint.close());
  return endpoint;
}

export function interviewerReply(name, messages) {
  if (name === 'opening') return { ...REPLIES.opening, items: ['a', 'b', 'c'].map((k) => asks(k)) };
  if (name !== 'baseline') return REPLIES[name] ?? PLAN_REPLIES[name];
  if (messages.at(-1).content.includes('last question')) return { spec: 'Spec.' };
  return { question: { text: `What about ${'ab'[messages.length / 2 - 1] ?? 'z'}?` } };
}

/** Reveals 1 and 2 to questions and 3 in the review. The judge refuses 2. */
export function userOrJudgeReply(name, messages) {
  const prompt = messages[1].content;
  if (name === 'user_review') return { answers: [{ question: 1, ...reveal(3) }] };
  if (name === 'user_answer') {
    if (prompt.includes('What about a?')) return reveal(1);
    return prompt.includes('What about b?') ? reveal(2) : PASS;
  }
  const reveals = [1, 2, 3, 4].map((each) => ({ requirement: each, reason: '', fair: each !== 2 }));
  return { reveals, inSpec: [1, 1, 4, 9], invented: ['A line.'], answeredByWorkspace: [2, 99] };
}

/** The command, with one scripted endpoint for the interviewer and one for the user and the judge. */
export async function setUpEval({
  scenarios = SCENARIOS,
  reply = interviewerReply,
  othersReply = userOrJudgeReply,
} = {}) {
  const { folder, read } = await scratchProject({ files: { 's.json': JSON.stringify(scenarios) } });
  const [interviewer, others] = await Promise.all([serve(reply), serve(othersReply)]);
  async function command(...args) {
    const [printed, warned] = [[], []];
    const status = await evalCommand([...args, '--json'], {
      cwd: folder,
      env: { DEEP_INTERVIEW_API_KEY: 'first-key' },
      print: (line) => printed.push(JSON.parse(line)),
      warn: (line) => warned.push(line),
    });
    return { status, summary: printed[0], summaries: printed, warned: warned.join('\n') };
  }
  const urls = ['--base-url', interviewer.baseUrl, '--model', 'm', '--user-url', others.baseUrl];
  const run = (kind, ...more) =>
    command('s.json', '--interviewer', kind, '--out', 'out', ...urls, ...more);
  const saved = async (name) => JSON.parse(await read(`out/${name}.json`));
  return { interviewer, others, command, run, read, saved };
}

export const sumsOf = ({ figures }) =>
  Object.fromEntries(figures.map(({ name, total, sample }) => [name, [total, sample]]));
