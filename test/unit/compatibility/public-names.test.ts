import { expect, test } from 'vitest';
import { scratchProject } from '../../support/project';
import pinned from './public-names.json';
import { apiMembers, flagsOf, manifestNames } from './surface';

// Others rely on every entry of public-names.json. Add to it, and never take from it.

const missing = (names, present) => names.filter((name) => !present.includes(name));

test('the extension keeps its id', () => {
  expect(manifestNames().extension).toBe(pinned.extension);
});

test.each(['programs', 'commands', 'views', 'choices'])('the manifest keeps its %s', (kind) => {
  expect(missing(pinned[kind], manifestNames()[kind])).toEqual([]);
});

test('every setting keeps its default', () => {
  expect(manifestNames().defaults).toEqual(expect.objectContaining(pinned.defaults));
});

test('the API keeps its members, and asks no more of a caller', () => {
  expect(missing(pinned.api, apiMembers())).toEqual([]);
  const requiredOfCaller = /^(ClarifyRequest|Mode|NeededFact)\.\w+:/;
  expect(missing(apiMembers(), pinned.api).filter((it) => requiredOfCaller.test(it))).toEqual([]);
});

test.each(Object.entries(pinned.verbs))('the verb %s keeps its flags', async (verb, flags) => {
  const present = await flagsOf(await scratchProject(), verb);
  expect(missing([...pinned.flagsOfEveryVerb, ...flags], present)).toEqual([]);
});
