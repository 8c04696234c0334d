import path from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { checkCitation } from '../../../src/workspace/check-citation';
import { exploreWorkspace } from '../../../src/workspace/explore-workspace';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { scratch } from '../storage/scratch';
import manifests from './manifests.json';

const contextOf = async (files = {}, idea = 'add search') =>
  (await exploreWorkspace(new Workspace(scratch(files)), idea)).context;

test.each(manifests)('cites the facts of $name', async ({ files, facts }) => {
  const workspace = new Workspace(scratch(z.record(z.string(), z.string()).parse(files)));
  const { context } = await exploreWorkspace(workspace, 'add search');
  expect(context.notes).toEqual([]);
  expect(context.facts.map(({ value, line }) => `${value}@${line}`)).toEqual(facts);
  for (const { path, line, quote } of context.facts) {
    expect(await checkCitation(workspace, { path, line, quote })).toEqual({ path, line, quote });
  }
});

test.each([
  ['package.json', '{"a":'],
  ['package.json', '[]'],
  ['Cargo.toml', '[package'],
  ['pom.xml', '<project><a></project>'],
  ['pubspec.yaml', 'a: [b'],
])('a broken %s is a note', async (name, text) => {
  const context = await contextOf({ [name]: text, 'go.mod': 'module a' });
  expect(context.notes).toEqual([`${name} could not be parsed, so it was left out.`]);
  expect(context.facts[0]?.value).toBe('Go');
});

test.each([
  ['add rate limiting to the API', 'brownfield'],
  ['dark mode', 'brownfield'],
  ['API에 속도 제한 추가', 'brownfield'],
  ['Rewrite the parser from scratch', 'brownfield'],
  ['Create a new page for project settings', 'brownfield'],
  ['a standalone admin tool for our API', 'brownfield'],
  ['build a new standalone timer from scratch', 'greenfield'],
  ['I want a new recipe app for my family', 'greenfield'],
  ['A chess clock, unrelated to this repo', 'greenfield'],
])('beside source, "%s" is %s', async (idea, type) => {
  expect((await contextOf({ 'src/a.py': '' }, idea)).type).toBe(type);
});

test('a folder with no source of its own is greenfield', async () => {
  const files = { 'README.md': '', 'node_modules/a/a.js': '', '.gitignore': 'x', 'x/a.js': '' };
  expect(await contextOf(files)).toEqual({ type: 'greenfield', facts: [], files: [], notes: [] });
});

test('a folder that cannot be read is greenfield, with a note', async () => {
  const { context } = await exploreWorkspace(
    new Workspace(path.join(scratch(), 'gone')),
    'add search',
  );
  expect(context).toMatchObject({ type: 'greenfield', notes: [expect.stringContaining('read')] });
});

test('a large monorepo is cut short, and says so', async () => {
  const packages = Array.from({ length: 50 }, (_, n) => [`p${n}/go.mod`, 'module a'] as const);
  const context = await contextOf(Object.fromEntries(packages));
  expect(context.notes).toEqual(['Only the top 40 of 50 manifests were read.']);
  expect(context.facts).toHaveLength(13);
});

test('stops on a cancel', async () => {
  const exploring = exploreWorkspace(new Workspace(scratch()), 'a', {
    signal: AbortSignal.abort(),
  });
  await expect(exploring).rejects.toMatchObject({ name: 'AbortError' });
});

test('a link in the idea does not make every link of the README a fact', async () => {
  const site = 'https://github.com/acme/stopwatch';
  const readme = `Download it from ${site}/releases today.\n\nEach timeout ends a run.\n`;
  const { facts } = await contextOf({ 'README.md': readme }, `timeout a run ${site}/issues/5`);
  expect(facts.filter(({ topic }) => topic === 'guide').map(({ line }) => line)).toEqual([3]);
});
