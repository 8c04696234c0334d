import { expect, test } from 'vitest';
import { exploreWorkspace } from '../../../src/workspace/explore-workspace';
import { scratchProject } from '../../support/project';

const SPEC = '.omc/specs/deep-interview-timing.md';
const files = {
  'package.json': '{"devDependencies":{"typescript":"5"}}',
  'lib/timing.js': 'exports.timingHeader = () => {};',
  'types/timing.d.ts': 'export function timingHeader(): void;',
  'test/bundler/package.json': '{"dependencies":{"express":"5"}}',
  'README.md': '<img src="logo.png">\n\n[![CI](ci.svg)](ci)\n\nA small web framework.\n',
  [SPEC]: '# Timing header\n\n## Constraints\n\n- The timing header is off by default.\n',
};

async function explored(options = {}) {
  const { project } = await scratchProject({ files });
  return exploreWorkspace(project.openWorkspace(), 'change the timing header', options);
}

test("declarations and a test's manifest say nothing of the stack", async () => {
  const { facts } = (await explored()).context;
  const stack = facts.filter(({ topic }) => topic === 'language' || topic === 'framework');
  expect(stack.map(({ value }) => value)).toEqual(['JavaScript']);
});

test("a README's excerpt starts after its badges", async () => {
  const { lines } = (await explored()).excerpts.find(({ path }) => path === 'README.md');
  expect(lines.join('')).toBe('A small web framework.');
});

test('the spec being planned is not its own earlier decision', async () => {
  const cites = async (options) =>
    (await explored(options)).context.facts.some(({ path }) => path === SPEC);
  expect([await cites(), await cites({ spec: SPEC })]).toEqual([true, false]);
});
