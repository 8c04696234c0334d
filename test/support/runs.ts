import { execFileSync } from 'node:child_process';

export const SUM_SPEC = '.omc/specs/deep-interview-sum.md';
export const RIGHT = 'exports.sum = (a, b) => a + b;\n';
export const CHECK = `"${process.execPath}" test/sum.test.js`;

/** A project whose one test fails until `sum.js` holds `RIGHT`. */
export const SUM_FILES = {
  [SUM_SPEC]:
    '# Sum\n\n## Goal\n\nAdd two numbers.\n\n## Acceptance Criteria\n\n- [ ] AC1 sum(2, 3) is 5. _(D1)_\n',
  'sum.js': 'exports.sum = (a, b) => a - b;\n',
  'test/sum.test.js': "require('node:assert').equal(require('../sum').sum(2, 3), 5);\n",
};

export function commitAll(folder: string) {
  const env = { PATH: '/usr/bin:/bin', HOME: folder };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: folder,
      env,
      stdio: 'pipe',
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Start');
}

/** Runs a shell line in a test's folder, where git knows who commits. */
export function shell(folder: string, line: string) {
  const who = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Test'],
    [`GIT_${role}_EMAIL`, 'test@example.com'],
  ]);
  const env = { PATH: process.env.PATH, HOME: folder, ...Object.fromEntries(who) };
  return execFileSync('/bin/sh', ['-ec', line], { cwd: folder, env, encoding: 'utf8' });
}

export const judgement = (verdict, more = {}) => ({
  criteria: [
    {
      id: 'AC1',
      verdict,
      reason: 'Seen.',
      cite: [{ path: 'sum.js', line: 1, quote: 'exports.sum' }],
      ...more,
    },
  ],
  drift: { goal: 0, constraints: 0, ontology: 0 },
});
