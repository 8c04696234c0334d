import { describe, expect, onTestFinished, test } from 'vitest';
import { evalCommand } from '../eval/command';
import { loadScenarios } from '../eval/scenario';
import { startEndpoint } from '../support/endpoint';
import { scratchProject } from '../support/project';
import { asks, REPLIES } from '../support/replies';

const HIDDEN = ['Use a zebra.', 'Use a quokka.', 'Use a narwhal.', 'Use an axolotl.'];
const hidden = HIDDEN.map((text) => ({ aspect: 'animal', text }));
const SCENARIOS = [
  { id: 'one', idea: 'Add rate limits', hidden },
  { id: 'two', idea: 'Add a mascot', hidden, workspace: { 'README.md': 'A shop.' } },
];
const reveal = (number) => ({ reveals: number, picks: [], text: HIDDEN[number - 1] });
const PASS = { reveals: null, picks: [], text: '' };

async function serve(reply) {
  const endpoint = await startEndpoint((body) =>
    reply(body.response_format.json_schema.name, body.messages),
  );
  onTestFinished(() => endpoint.close());
  return endpoint;
}

function interviewerReply(name, messages) {
  if (name === 'opening') return { ...REPLIES.opening, items: ['a', 'b', 'c'].map((k) => asks(k)) };
  if (name !== 'baseline') return REPLIES[name];
  if (messages.at(-1).content.includes('last question')) return { question: null, spec: 'Spec.' };
  return { question: `What about ${'ab'[messages.length / 2 - 1] ?? 'z'}?`, spec: null };
}

/** Reveals 1 and 2 to questions and 3 in the review. The judge refuses 2. */
function userOrJudgeReply(name, messages) {
  const prompt = messages[1].content;
  if (name === 'user_review') return { answers: [{ question: 1, ...reveal(3) }] };
  if (name === 'user_answer') {
    if (prompt.includes('What about a?')) return reveal(1);
    return prompt.includes('What about b?') ? reveal(2) : PASS;
  }
  const reveals = prompt
    .split(/^Turn /m)
    .slice(1)
    .map((turn) => ({
      turn: parseInt(turn),
      reason: 'So.',
      fair: !turn.includes('reveals requirement 2'),
    }));
  return { reveals, inSpec: [1, 1, 4, 9], invented: ['A line.'], answeredByWorkspace: [2, 99] };
}

async function setUp(reply = interviewerReply) {
  const { folder, read } = await scratchProject({ files: { 's.json': JSON.stringify(SCENARIOS) } });
  const [interviewer, others] = await Promise.all([serve(reply), serve(userOrJudgeReply)]);
  async function command(...args) {
    const printed = [];
    const status = await evalCommand([...args, '--json'], {
      cwd: folder,
      env: { DEEP_INTERVIEW_API_KEY: 'first-key' },
      print: (line) => printed.push(JSON.parse(line)),
      warn: () => {},
    });
    return { status, summary: printed[0] };
  }
  const urls = ['--base-url', interviewer.baseUrl, '--model', 'm', '--user-url', others.baseUrl];
  const run = (kind, ...more) =>
    command('s.json', '--interviewer', kind, '--out', 'out', ...urls, ...more);
  return { interviewer, others, command, run, read };
}

const sumsOf = ({ figures }) =>
  Object.fromEntries(figures.map(({ name, total, sample }) => [name, [total, sample]]));

describe('npm run eval', () => {
  test.each(['model', 'baseline'])('%s is sent only what the user revealed', async (kind) => {
    const leaks = [];
    const { run, interviewer, others } = await setUp((name, messages) => {
      const asked = JSON.stringify(others.requests);
      const cues = ['What about a?', 'What about b?', 'user_review', 'never revealed'];
      const unrevealed = HIDDEN.filter((_, at) => !asked.includes(cues[at]));
      leaks.push(...unrevealed.filter((text) => JSON.stringify(messages).includes(text)));
      return interviewerReply(name, messages);
    });
    expect((await run(kind, '--only', 'one')).status).toBe(0);
    expect(leaks).toEqual([]);
    const sent = JSON.stringify(interviewer.requests);
    expect(sent).toContain(HIDDEN[0]);
    expect(sent).not.toContain('mascot');
    expect(JSON.stringify(others.requests)).not.toContain('first-key');
  });

  test('sums the verdicts, and gives the same sums from saved results', async () => {
    const { run, command, interviewer, others, read } = await setUp();
    const { summary } = await run('model', '--parallel', '2');
    const asked = others.requests.filter(
      ({ body }) => body.response_format.json_schema.name === 'user_answer',
    ).length;
    expect(sumsOf(summary)).toMatchObject({
      'found by questions': [2, 8],
      'found with the review': [4, 8],
      'reached the spec': [4, 8],
      'found and reached the spec': [2, 4],
      'claims that the judge refused': [2, 6],
      'spec lines never said and not labelled': [2, 2],
      questions: [asked, 2],
      'questions wasted': [asked - 2, asked],
      'questions that the workspace had answered': [2, asked],
      calls: [interviewer.requests.length, 2],
      'tokens to the first item': [null, 2],
    });
    expect(await read('out/one.model.spec.md')).toContain(HIDDEN[2]);
    expect((await command('--report', 'out')).summary).toEqual(summary);
  });

  test('stops the baseline at 20 questions', async () => {
    const { summary } = await (await setUp()).run('baseline');
    expect(sumsOf(summary)).toMatchObject({ questions: [40, 2], calls: [42, 2] });
  });

  test('runs the built-in interviewer with no call', async () => {
    const { run, interviewer } = await setUp();
    expect(await run('builtin')).toMatchObject({ status: 0, summary: { judged: 2 } });
    expect(interviewer.requests).toEqual([]);
  });

  test('names a failed scenario, and keeps its replies', async () => {
    const { run, read } = await setUp(() => 'No JSON here.');
    const outcome = await run('model', '--only', 'one');
    expect(outcome).toMatchObject({ status: 1, summary: { judged: 0, failed: ['one'] } });
    expect(await read('out/one.model.result.json')).toContain('No JSON here.');
  });

  test.each(['--only=three', '--parallel=0', '--interviewer=x'])('refuses %s', async (option) => {
    expect((await (await setUp()).run('model', option)).status).toBe(2);
  });

  test('has 36 scenarios for tuning, and 18 others held out', async () => {
    const [tuning, heldOut] = await Promise.all(
      ['tuning', 'held-out'].map((name) => loadScenarios(`test/eval/scenarios/${name}.json`)),
    );
    const ideas = new Set([...tuning, ...heldOut].map(({ idea }) => idea));
    expect([tuning.length, heldOut.length, ideas.size]).toEqual([36, 18, 54]);
  });
});
