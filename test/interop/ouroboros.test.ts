import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { planExport, writeExport } from '../../src/workflows/export-spec';
import { loadSpec } from '../../src/workflows/load-spec';
import { scratchProject } from '../support/project';
import { SAMPLE_SPECS } from '../support/specs';
import { outputOf, pythonWith } from './tools';

/** Loads a seed, saves it as Ouroboros would, and prints what was loaded. */
const LOAD = `
import json, sys, yaml
from ouroboros.core.seed import Seed
with open(sys.argv[1], encoding="utf-8") as file:
    seed = Seed.from_dict(yaml.safe_load(file)).to_dict()
with open("saved.yaml", "w", encoding="utf-8") as file:
    yaml.safe_dump(seed, file, sort_keys=False)
print(json.dumps(seed))
`;

let python;
beforeAll(() => {
  python = pythonWith('ouroboros-ai', '0.51.17');
});

const wording = (lines) => lines.map(({ text }) => text);

test.each(Object.keys(SAMPLE_SPECS))('Ouroboros loads the seed of the %s spec', async (name) => {
  const place = await scratchProject({ files: { 'spec.md': SAMPLE_SPECS[name] } });
  const { project } = place;
  const { spec } = await loadSpec(project, 'spec.md');
  const [file] = await writeExport(project, await planExport(project, 'spec.md', 'ouroboros'));

  const loaded = JSON.parse(outputOf(place, python, ['-c', LOAD, file]));
  expect(loaded.goal).toBe(spec.goal);
  expect(loaded.constraints).toEqual(parse(await place.read(file)).constraints);
  expect(loaded.metadata.ambiguity_score).toBe(spec.ambiguity ?? 0.15);

  const saved = (await loadSpec(project, 'saved.yaml')).spec;
  for (const key of ['criteria', 'constraints', 'nonGoals', 'openQuestions']) {
    expect(wording(saved[key])).toEqual(wording(spec[key]));
  }
});
