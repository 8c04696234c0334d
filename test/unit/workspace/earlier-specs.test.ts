import { expect, test } from 'vitest';
import { listDecisions } from '../../../src/workflows/decision-index';
import { checkCitation } from '../../../src/workspace/check-citation';
import { exploreWorkspace } from '../../../src/workspace/explore-workspace';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { DECIDED_SPECS, RETRIES } from '../../support/decided-specs';
import { scratchProject } from '../../support/project';

async function shown(workspace, spec) {
  return (await workspace.read(spec)).lines.filter(Boolean);
}

test('every indexed decision can be cited, and no default can be read', async () => {
  const { project, folder } = await scratchProject({ files: DECIDED_SPECS });
  const workspace = project.openWorkspace();
  const { decisions } = await listDecisions(project);
  expect(decisions).toHaveLength(12);
  for (const { spec, line } of decisions) {
    const citation = { path: spec, line, quote: DECIDED_SPECS[spec].split('\n')[line - 1] };
    expect(await checkCitation(workspace, citation)).toEqual(citation);
  }
  for (const spec of Object.keys(DECIDED_SPECS))
    expect((await shown(workspace, spec)).join('\n')).not.toContain('unchosen');
  expect(await shown(new Workspace(folder), RETRIES)).toEqual([]);
});

test('a decision is read with what governs it, and without what no longer holds', async () => {
  const lines = [
    '# Export',
    '## Constraints',
    'It must never:',
    '',
    '- Write to a disk,',
    '  or to a socket',
    '  - ~~or to a pipe~~',
    '- Sort the rows',
    '<!-- unchosen -->',
  ];
  const files = {
    '.omc/specs/a.md': lines.join('\r\n'),
    '.omc/specs/b.md': '## Supersedes\n\n- `.omc/specs/a.md`: “It must never: Sort…” → It sorts',
    '.omc/plans/c.md': '# Plan\n\n## Decision\n\nUse a stream.',
  };
  const workspace = (await scratchProject({ files })).project.openWorkspace();
  expect(await shown(workspace, '.omc/specs/a.md')).toEqual(lines.slice(0, 6).filter(Boolean));
  expect(await workspace.read('.omc/plans/c.md')).toEqual({ skipped: 'ignored' });
});

test('exploring recalls related decisions and clarifications, each with a citation', async () => {
  const files = {
    ...DECIDED_SPECS,
    '.gitignore': '.omc/',
    '.omc/specs/merge.md': '<<<<<<< ours\n',
  };
  const workspace = (await scratchProject({ files })).project.openWorkspace();
  const recalled = async (idea) => {
    const { facts, notes } = (await exploreWorkspace(workspace, idea)).context;
    expect(notes).toEqual([expect.stringContaining('merge.md has a merge conflict')]);
    for (const { path, line, quote } of facts)
      expect(await checkCitation(workspace, { path, line, quote })).toEqual({ path, line, quote });
    return facts.map(({ text }) => text);
  };
  expect(await recalled('a per-request override')).toEqual([
    'Decided earlier, for “Retries”: Non-goal: A per-request override',
  ]);
  expect(await recalled('who may borrow')).toEqual([expect.stringContaining('→ A: Members')]);
  expect(await recalled('unchosen jitter')).toEqual([]);
});
