import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { planExport, writeExport } from '../../src/workflows/export-spec';
import { loadSpec } from '../../src/workflows/load-spec';
import { scratchProject } from '../support/project';
import { SAMPLE_SPECS } from '../support/specs';
import { npmPackage, outputOf } from './tools';

let program;
beforeAll(() => {
  program = path.join(npmPackage('@fission-ai/openspec', '1.13.2'), 'bin', 'openspec.js');
});

/** Gives the requirements that OpenSpec holds after archiving the export. */
async function exportAndArchive(place) {
  const openspec = (...args) =>
    outputOf(place, process.execPath, [program, ...args], { OPENSPEC_TELEMETRY: '0' });
  const plan = await planExport(place.project, 'spec.md', 'openspec');
  const [, delta] = await writeExport(place.project, plan);
  const [, , id, , capability] = delta.split('/');
  openspec('validate', id, '--type', 'change', '--strict');
  openspec('archive', id, '-y');
  openspec('validate', '--specs', '--strict');
  return JSON.parse(openspec('show', capability, '--type', 'spec', '--json')).requirements;
}

test.each(Object.keys(SAMPLE_SPECS))(
  'OpenSpec validates and archives the %s spec',
  async (name) => {
    const place = await scratchProject({ files: { 'spec.md': SAMPLE_SPECS[name] } });
    const { spec } = await loadSpec(place.project, 'spec.md');
    expect(await exportAndArchive(place)).toHaveLength(
      spec.criteria.length + spec.constraints.length,
    );
  },
);

test('OpenSpec archives a spec that was exported and archived before', async () => {
  const place = await scratchProject({ files: { 'spec.md': SAMPLE_SPECS.brownfield } });
  const first = await exportAndArchive(place);
  expect(await exportAndArchive(place)).toEqual(first);
});
