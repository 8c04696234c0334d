import { expect, test } from 'vitest';
import { openInterview, startInterview } from '../../../src/workflows/interviews/open-interview';
import { loadSpec } from '../../../src/workflows/load-spec';
import { frontEnd, scratchProject } from '../../support/project';

const files = { 'empty.md': '# Nothing\n', 'big.md': 'x'.repeat(3_000_000), 'bad.yaml': 'goal: [' };
const start = (project, idea) => startInterview(project, frontEnd(), { idea, style: 'deep' });

test.each([
  ['file-not-found', (project) => loadSpec(project, 'gone.md')],
  ['incomplete-spec', (project) => loadSpec(project, 'empty.md')],
  ['too-large', (project) => loadSpec(project, 'big.md')],
  ['invalid-yaml', (project) => loadSpec(project, 'bad.yaml')],
  ['path-not-allowed', (project) => project.files.write('src/a.md', '')],
  ['interview-not-found', (project) => openInterview(project, frontEnd(), 'nobody')],
  ['invalid-input', (project) => start(project, '  ')],
])('a failure has the code %s', async (code, work) => {
  const { project } = await scratchProject({ files });
  await expect(work(project)).rejects.toMatchObject({ code });
});
