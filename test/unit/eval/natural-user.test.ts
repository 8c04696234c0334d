import { expect, test } from 'vitest';
import { NaturalScript } from '../../eval/natural-script';
import { SimulatedUser } from '../../eval/user';
import { HIDDEN, hidden, PASS, setUpEval, sumsOf, userOrJudgeReply } from '../../support/eval';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const changeOfMind = { requirement: 4, atFirst: 'Use a newt.' };
const contradiction = { requirement: 3, says: 'No whales.' };
const premise = { says: 'Zebras are free.', truth: 'They cost money.' };
const scenario = (natural) => ({
  ...{ id: 'one', idea: 'Add a mascot', hidden },
  natural: { language: 'en', changeOfMind, ...natural },
});
const QUESTION = { id: 'D1', text: 'Which?', options: [], canDelegate: true, aside: '' };

async function converse(script, { turns = 6, reply = PASS } = {}) {
  const prompts = [];
  const chat = async ({ messages }) => (prompts.push(messages[1].content), JSON.stringify(reply));
  const result = { idea: 'An idea', hidden: script?.hidden ?? HIDDEN, transcript: [] };
  const user = new SimulatedUser({ name: 'm', contextTokens: 9000, chat }, result, script);
  for (let turn = 0; turn < turns; turn++) await user.answer(QUESTION);
  return { ...result, prompts };
}

test.each(SEEDS)('seed %i brings out every habit, though the model only passes', async (seed) => {
  const talk = await converse(new NaturalScript(scenario({ contradiction }), seed));
  const turnWith = (text) => talk.transcript.findIndex(({ typed }) => typed.includes(text));
  const kinds = talk.transcript.flatMap(({ remarks }) => remarks.map(({ kind }) => kind));
  expect(kinds.sort()).toEqual(['change', 'contradiction', 'question', 'wish', 'wish']);
  expect(turnWith('Use a newt.')).toBe(turnWith('Use a narwhal.'));
  expect(turnWith('Use an axolotl.')).toBeGreaterThan(turnWith('Use a newt.'));
  expect(turnWith('No whales.')).toBeGreaterThan(turnWith('Use a narwhal.'));
  expect(talk.hidden).toEqual(HIDDEN);
  expect(talk.prompts[0]).not.toContain('axolotl');
  expect(talk.prompts).toHaveLength(talk.transcript.filter(({ onlyAsks }) => !onlyAsks).length);
});

test('a seed fixes the person, and other seeds give others', async () => {
  const typedBy = async (seed) =>
    (await converse(new NaturalScript(scenario(), seed))).transcript.map(({ typed }) => typed);
  expect(await typedBy(1)).toEqual(await typedBy(1));
  const people = await Promise.all(SEEDS.map(typedBy));
  expect(new Set(people.map(String)).size).toBeGreaterThan(10);
  const alone = people.filter((said) => said.includes('What would you recommend, and why?'));
  expect(alone.length).toBeGreaterThan(0);
  expect(alone.length).toBeLessThan(SEEDS.length);
});

test('the first wish stands when the interview ends before the change of mind', async () => {
  const talk = await converse(new NaturalScript(scenario(), 1), { turns: 1 });
  expect(talk.hidden[3]).toBe('Use a newt.');
});

test('the user learns the truth about its premise only after stating it', async () => {
  const { prompts } = await converse(new NaturalScript(scenario({ premise }), 1));
  expect(prompts[0]).not.toContain(premise.truth);
  expect(prompts.at(-1)).toContain(premise.truth);
});

test('only the natural user reveals several wishes to one question', async () => {
  const options = { turns: 2, reply: { reveals: [1, 2, 9], picks: [], text: 'Both.' } };
  const firstReveals = async (script) =>
    (await converse(script, options)).transcript.find(({ onlyAsks }) => !onlyAsks).reveals;
  expect(await firstReveals(null)).toEqual([1]);
  expect(await firstReveals(new NaturalScript(scenario(), 1))).toEqual([1, 2]);
});

test('a trial tells the judge of the slip, and is reported apart from a terse one', async () => {
  const { run, command, others, interviewer } = await setUpEval({
    scenarios: [scenario({ premise })],
    othersReply: (name, messages) =>
      name === 'verdicts' ? { ...userOrJudgeReply(name, messages), slipRaisedAt: 9 } : PASS,
  });
  const { summary } = await run('baseline', '--user', 'natural', '--only', 'one');
  expect(sumsOf(summary)).toMatchObject({
    'found by questions': [0, 2],
    'changes of mind that reached the spec': [1, 1],
    'wrong premises and contradictions raised': [1, 1],
  });
  expect(JSON.stringify(others.requests.at(-1))).toMatch(/SLIP.*They cost money/);
  expect(JSON.stringify(others.requests.at(-1))).toContain('requirement 4 was: Use a newt.');
  expect(JSON.stringify(interviewer.requests)).not.toContain(premise.truth);
  await run('baseline');
  const { summaries } = await command('--report', 'out');
  expect(summaries.map(({ user }) => user)).toEqual(['natural', 'terse']);
  expect(summaries[0]).toEqual(summary);
});

test.each([1, 2, 3, 4])('the engine takes the natural user of seed %i to a spec', async (seed) => {
  const { run } = await setUpEval({ scenarios: [scenario({ contradiction })] });
  const { status, summary } = await run('model', '--user', 'natural', '--seed', String(seed));
  expect([status, sumsOf(summary)['endings with no spec']]).toEqual([0, [0, 1]]);
});
