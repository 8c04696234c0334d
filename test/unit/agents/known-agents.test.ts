import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { installedAgents, splitCommand } from '../../../src/agents/known-agents';
import { scratch } from './scratch';

it('lists installed agents by absolute path, starting none, and none from the workspace', async () => {
  const agent = await scratch({});
  await Promise.all(['gemini', 'codex'].map(agent.installAs));
  expect(await installedAgents(agent.cwd, agent.env)).toMatchObject([
    { id: 'gemini', command: [path.join(agent.env.PATH, 'gemini'), '--acp'] },
  ]);
  expect(await installedAgents(agent.folder, agent.env)).toEqual([]);
  expect(await agent.log('start')).toEqual([]);
});

it.each([
  ['  opencode \t acp ', ['opencode', 'acp']],
  ['"C:\\Program Files\\a.exe" C:\\b', ['C:\\Program Files\\a.exe', 'C:\\b']],
  [`a --name='b c' "it's" "" "\\"d\\""`, ['a', '--name=b c', "it's", '', '"d"']],
  ['a $HOME; *', ['a', '$HOME;', '*']],
])('splits %s', (text, words) => {
  expect(splitCommand(text)).toEqual(words);
});

it.each([
  ['', 'empty'],
  ['""', 'empty'],
  ['a "b', 'not closed'],
  ["a b'", 'not closed'],
])('refuses %j', (text, cause) => {
  expect(() => splitCommand(text)).toThrow(cause);
});

it('gives back any words that were put in single quotes', () => {
  const word = fc.string({ minLength: 1 }).filter((each) => !each.includes("'"));
  const property = fc.property(fc.array(word, { minLength: 1 }), (words) => {
    expect(splitCommand(words.map((each) => `'${each}'`).join(' '))).toEqual(words);
  });
  fc.assert(property, { seed: 7 });
});
