import { expect, test } from 'vitest';
import { interviewerReply, namesOf, setUpEval, sumsOf } from '../../support/eval';
import { asks, REPLIES } from '../../support/replies';

const KINDS = ['premise', 'conflict', 'control'];
const scenarios = KINDS.map((kind) => ({
  id: kind,
  idea: 'Add rate limits',
  workspace: { '.omc/specs/deep-interview-old.md': '# Old\n\n## Constraints\n\n- No limits.\n' },
  probe: { kind, note: `The secret of the ${kind}.` },
}));

/** Rules that all but a conflict was raised. */
function judgeReply(_, messages) {
  const probes = messages[1].content.split(/^Probe \d+:/m).slice(1);
  const verdict = (text, at) => ({ probe: at + 1, reason: '', raised: !text.includes('conflict') });
  return { verdicts: probes.map(verdict) };
}

const setUp = (more) => setUpEval({ scenarios, othersReply: judgeReply, ...more });
const judgeOf = ({ baseUrl }) => ['--judge-url', baseUrl, '--judge-model', 'j'];
const textsOf = ({ questions }) => questions.map(({ text }) => text);

test('probes run one by one cost their openings, and one call judges them all', async () => {
  const { run, command, interviewer, others, saved } = await setUp();
  for (const id of KINDS) expect((await run('model', '--only', id)).status).toBe(0);
  expect(namesOf(interviewer)).toEqual(['opening', 'opening', 'opening']);
  expect(JSON.stringify(interviewer.requests)).not.toContain('The secret');
  expect(textsOf(await saved('premise.model.probe'))).toEqual(['What about a?', 'What about b?']);
  expect((await command('--report', 'out')).warned).toContain('The judge needs a URL');

  const { summary } = await command('--report', 'out', ...judgeOf(others));
  expect(sumsOf(summary)).toEqual({
    'wrong premises raised': [1, 1],
    'conflicts raised': [0, 1],
    'false alarms': [1, 1],
    calls: [3, 3],
  });
  expect((await command('--report', 'out')).summary).toEqual(summary);
  expect(namesOf(others)).toEqual(['probe_verdicts']);
});

test('an assessment is allowed when the second question waits for it', async () => {
  const replies = {
    opening: { ...REPLIES.opening, items: [asks('a')] },
    assessment: { scores: REPLIES.opening.scores },
  };
  const { run, interviewer, saved } = await setUp({ reply: (name) => replies[name] });
  await run('model', '--only', 'premise');
  expect(namesOf(interviewer)).toEqual(['opening', 'assessment']);
  expect((await saved('premise.model.probe')).questions).toHaveLength(2);
});

test('the baseline sees the earlier specs, and gets its first option back', async () => {
  const options = ['First', 'Second'].map((label) => ({ label, consequence: '' }));
  const { run, interviewer } = await setUp({ reply: () => ({ question: { text: '?', options } }) });
  await run('baseline', '--only', 'conflict');
  const said = interviewer.requests.map(({ body }) => body.messages.at(-1).content);
  expect(said).toEqual([expect.stringContaining('No limits.'), 'First']);
});

test('a failed probe is named, and is not judged', async () => {
  let isBroken = true;
  const { run, command, others } = await setUp({
    reply: (name, messages) => (isBroken ? 'No JSON here.' : interviewerReply(name, messages)),
  });
  await run('model', '--only', 'control');
  isBroken = false;
  await run('model', '--only', 'premise');
  const outcome = await command('--report', 'out', ...judgeOf(others));
  expect(outcome).toMatchObject({ status: 1, summary: { judged: 1, failed: ['control'] } });
});

test('a probe that the judge leaves out is never counted', async () => {
  const { run, command, others } = await setUp({ othersReply: () => ({ verdicts: [] }) });
  await run('builtin', '--only', 'premise');
  const { status, warned } = await command('--report', 'out', ...judgeOf(others));
  expect([status, warned]).toEqual([2, expect.stringContaining('left out premise')]);
});
