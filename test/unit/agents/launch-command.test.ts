import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  workingDirectory,
  resolveLaunch,
  shimTarget,
  throughCmd,
} from '../../../src/agents/launch-command';
import { scratchProject } from '../../support/project';
import { win32 } from 'node:path';

const pretendWindows = await vi.hoisted(async () => {
  const pretend = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  // cross-spawn reads the platform as it loads, and quotes only on Windows.
  const platform = pretend();
  await import('cross-spawn');
  platform.mockRestore();
  return pretend;
});
afterEach(() => void vi.restoreAllMocks());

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

  test('a batch file goes through cmd.exe, unless it names an interpreter', async () => {
    const files = { 'plain.cmd': '@echo %1', 'script.cmd': '#!/usr/bin/env python' };
    const { folder, home } = await scratchProject({ files });
    pretendWindows();
    const launch = (name) =>
      resolveLaunch(path.join(folder, name), ['a&b'], { root: home, env: {} });
    const { args } = await launch('plain.cmd');
    expect(args.at(-1)).toBe(`""${path.join(folder, 'plain.cmd')}" "a&b""`);
    await expect(launch('script.cmd')).rejects.toThrow('starts with "#!"');
  });
});

test('a program starts in a folder with an upper-case drive letter', () => {
  expect(workingDirectory('c:\\work\\a:b', win32.resolve)).toBe('C:\\work\\a:b');
  expect(workingDirectory('/work/c:')).toBe('/work/c:');
});
