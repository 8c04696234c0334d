import { expect, test } from 'vitest';
import { hidden, setUpEval, sumsOf, userOrJudgeReply } from '../../support/eval';

const workspace = {
  'src/long.js': Array.from({ length: 3000 }, (_, at) => `const line${at + 1} = 0;`).join('\n'),
  'lib/small.js': 'export const Needle = 1;\n',
  '.env': 'needle=hunter2\n',
};
const scenarios = [{ id: 'one', idea: 'Add a mascot', hidden, workspace }];

async function runWith(replies, { othersReply, args = [] } = {}) {
  const setUp = await setUpEval({ scenarios, reply: () => replies.shift(), othersReply });
  const outcome = await setUp.run('baseline', ...args);
  const said = setUp.interviewer.requests.map(({ body }) => body.messages.at(-1).content);
  return { ...outcome, said };
}

test('it reads, searches and lists in one step, through the gate', async () => {
  const requests = [
    { tool: 'read', path: 'src/long.js', line: 2000 },
    { tool: 'search', text: 'needle' },
    { tool: 'list', path: './lib/' },
    { tool: 'read', path: '.env' },
    { tool: 'read', path: '..' },
  ];
  const { said, summary } = await runWith([{ requests }, { spec: 'Spec.' }]);
  expect(said[0]).toMatch(/workspace:\nlib\/small.js\nsrc\/long.js$/);
  const [read, search, list, secret, outside] = said[1].split('\n\n');
  expect(read).toMatch(/}\n2000 const line2000 = 0;[^]*line2399 = 0;\n\(601 more left out\)$/);
  expect(search).toMatch(/}\nlib\/small.js:1 export const Needle = 1;$/);
  expect(list).toMatch(/}\nlib\/small.js$/);
  expect(secret).toContain('may hold secrets');
  expect(outside).toContain('outside the workspace');
  expect(sumsOf(summary)).toMatchObject({ questions: [0, 1], calls: [2, 1] });
});

test('it is told what did not fit, and is stopped if it reads for ever', async () => {
  const replies = Array(20).fill({ requests: [{ tool: 'read', path: 'src/long.js' }] });
  const { said, status } = await runWith(replies, { args: ['--context-tokens', '8192'] });
  expect(said[8]).toMatch(/Left out for lack of room.\n\nReading steps left: 0/);
  expect([status, said.length]).toEqual([1, 11]);
});

test('the user can pick one of its options', async () => {
  const options = ['Horse', 'Zebra'].map((label) => ({ label, consequence: '' }));
  const { said, summary } = await runWith([{ question: { text: '?', options } }, { spec: 'S.' }], {
    othersReply: (name, messages) =>
      name === 'verdicts'
        ? userOrJudgeReply(name, messages)
        : { reveals: [1], picks: [2], text: '' },
  });
  expect([said[1], sumsOf(summary)['found by questions']]).toEqual(['Zebra', [1, 4]]);
});
