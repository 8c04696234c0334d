import { mkdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../../src/workspace/find-program';
import { recordingAgents } from '../../support/agents';
import { scratchProject } from '../../support/project';

test('a program is found on PATH, never in the workspace or through a link into it', async () => {
  const { folder: root, home } = await scratchProject();
  const { bin } = await recordingAgents({ home }, ['agent']);
  const links = path.join(home, 'links');
  await mkdir(links);
  await writeFile(path.join(root, 'agent'), '', { mode: 0o755 });
  await symlink(path.join(root, 'agent'), path.join(links, 'agent'));
  const find = (name, ...folders) =>
    findProgram(name, { root, env: { PATH: folders.join(path.delimiter) } });
  expect(await find('agent', root, links, bin)).toBe(path.join(bin, 'agent'));
  expect(await find('agent', root, links, path.relative('.', bin))).toBeUndefined();
  expect(await find(path.join(bin, 'agent'))).toBe(path.join(bin, 'agent'));
  expect(await find(path.join(root, 'agent'), bin)).toBeUndefined();
  expect(await findProgram('sh', { root, env: {} })).toBeUndefined();
});
