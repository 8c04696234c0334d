import { expect, test } from 'vitest';
import { parseTask } from '../../../src/handoff/parse-task';

test.each([
  'make it better',
  'add authentication',
  'improve error handling',
  'add GitHub login to the Next.js app',
  'make it faster and/or prettier',
  'word '.repeat(15),
  '让它更快',
])('%j is vague', (text) => expect(parseTask(text).isVague).toBe(true));

test.each([
  'fix src/auth.ts',
  'update README.md',
  'speed up parseConfig',
  'rename user_model',
  'implement #42',
  'do this:\n1. add a route\n2. test it',
  'add login, acceptance criteria: a wrong password is refused',
  'fix TypeError: x is undefined',
  'handle ENOENT',
  'add `return null` there',
  'make npm test pass',
  'word '.repeat(16),
  '请在用户连续五次输入错误密码之后锁定账户十分钟，并且给用户发送一封说明原因和解锁方法的邮件',
])('%j is concrete', (text) => expect(parseTask(text).isVague).toBe(false));

test.each(['force: fix it', ' FORCE:fix it', '! fix it'])('%j skips the check', (text) => {
  expect(parseTask(text)).toEqual({ text: 'fix it', isVague: false });
});

test('an empty or oversized task is refused', () => {
  expect(() => parseTask('force: ')).toThrow('no task');
  expect(() => parseTask('a'.repeat(300_000))).toThrow('200 KB');
});
