import { expect, test } from 'vitest';
import { modelInterview } from '../../support/model-interview';
import { goThrough, quiet, reply } from '../../support/project';
import { marks } from '../../support/replies';

test.each([
  ['2. Oh, and hurry.', '2', false],
  ['go with option 2', '', false],
  ['2 retries, as in B', '', true],
])('in %j, the number is a requirement only if it names no option', async (text, quote, isKept) => {
  const settled = [{ id: 'D1', as: 'answered', decision: 'It does B.', quote }];
  const { conductor, read } = await modelInterview({
    assessment: { settled, scores: marks(0.9) },
    draft: { goal: 'Limit requests.', criteria: [{ text: 'It does B.', from: ['D1'] }] },
  });
  await quiet(conductor);
  await reply(conductor, text);
  const [requirements] = (await read((await goThrough(conductor)).spec)).split('## Decisions');
  expect(/^- (\[ \] AC\d )?a: /m.test(requirements)).toBe(isKept);
});
