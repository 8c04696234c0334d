import { mkdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../../src/agents/programs';
import { shimTarget, throughCmd } from '../../../src/agents/windows';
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

describe('on Windows', () => {
  const shim = 'C:\\My Tools\\agent.cmd';
  const script = { kind: 'node-script', file: 'C:\\My Tools\\pkg\\cli.js' };

  test.each([
    ['SET "_prog=node"\r\ntitle %COMSPEC% & "%_prog%"  "%dp0%\\pkg\\cli.js" %*\r\n', script],
    ['@IF EXIST x (\r\n  "%~dp0\\node.exe"  "%~dp0\\pkg\\cli.js" %*\r\n)', script],
    ['@"%~dp0\\..\\a.exe"   %*\r\n', { kind: 'program', file: 'C:\\a.exe' }],
    ['SET "_prog=python"\r\n"%_prog%"  "%dp0%\\pkg\\cli.py" %*', undefined],
    ['node --flag "%dp0%\\pkg\\cli.js" %*', undefined],
    ['@echo %1', undefined],
  ])('the shim %j starts %j', (text, target) => {
    expect(shimTarget(shim, text)).toEqual(target);
  });

  test.each([
    ['-a b & $(c)', '"-a b & $(c)"'],
    ['say "hi"', '"say ""hi"""'],
    ['a\\b\\"c\\', '"a\\b\\\\""c\\\\"'],
    ['%A%', '"%%cd:~,%A%%cd:~,%"'],
    ['', '""'],
  ])('another batch file gets %j as %s', (argument, quoted) => {
    expect(throughCmd(shim, [argument])).toEqual({
      file: 'C:\\Windows\\System32\\cmd.exe',
      args: ['/d', '/e:on', '/v:off', '/s', '/c', `""${shim}" ${quoted}"`],
      isVerbatim: true,
    });
  });

  test('what cmd.exe cannot carry is refused', () => {
    expect(() => throughCmd(shim, ['a\nb'])).toThrow('no line break');
    expect(() => throughCmd(shim, ['a'.repeat(9000)])).toThrow('8191');
  });
});
