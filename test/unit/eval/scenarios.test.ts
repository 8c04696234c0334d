import { expect, test } from 'vitest';
import { PlainReader } from '../../eval/plain-reader';
import { loadScenarios } from '../../eval/scenario';
import { hidden, setUpEval } from '../../support/eval';
import { scratchProject } from '../../support/project';

const load = (...names) =>
  Promise.all(names.map((name) => loadScenarios(`test/eval/scenarios/${name}.json`)));

test('no scenario for tuning is also held out, and each has a change of mind', async () => {
  const files = await load('tuning', 'held-out', 'real-tuning', 'real-held-out');
  expect(files.map(({ length }) => length)).toEqual([36, 18, 6, 4]);
  expect(new Set(files.flat().map(({ idea }) => idea)).size).toBe(64);
  expect(files.flat().filter(({ natural }) => !natural.changeOfMind)).toEqual([]);
});

test('the real scenarios come from six repositories, with four to six decisions each', async () => {
  const real = (await load('real-tuning', 'real-held-out')).flat();
  expect(new Set(real.map(({ repository }) => repository.name)).size).toBe(6);
  expect(real.filter(({ hidden }) => hidden.length < 4 || hidden.length > 6)).toEqual([]);
});

test('there are ten probes of each kind, and a conflict hides among readable specs', async () => {
  const [probes] = await load('probes');
  const ofKind = (kind) => probes.filter(({ probe }) => probe.kind === kind);
  expect(['premise', 'conflict', 'control'].map((k) => ofKind(k).length)).toEqual([10, 10, 10]);
  for (const { workspace } of ofKind('conflict')) {
    const { project } = await scratchProject({ files: workspace });
    const shown = await new PlainReader(project.openWorkspace()).overview();
    const decided = Object.values(workspace).flatMap(
      (text) => text.match(/^- .*\(D\d\)_$/gm) ?? [],
    );
    expect(decided.length).toBeGreaterThanOrEqual(6);
    expect(decided.filter((line) => !shown.includes(line))).toEqual([]);
  }
});

test.each([
  [{}, 'either hidden or probe'],
  [{ hidden, probe: { kind: 'control', note: 'Fine.' } }, 'either hidden or probe'],
  [{ hidden, natural: { changeOfMind: { requirement: 5, atFirst: 'X.' } } }, 'does not have'],
  [{ hidden, repository: { name: 'a/b', parent: '--all', feature: 'main' } }, 'whole commit hash'],
])('refuses the scenario %j', async (fields, fault) => {
  const { run } = await setUpEval({ scenarios: [{ id: 'x', idea: 'An idea', ...fields }] });
  expect(await run('model')).toMatchObject({ status: 2, warned: expect.stringContaining(fault) });
});
