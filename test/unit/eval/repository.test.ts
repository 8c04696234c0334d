import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import {
  hidden,
  interviewerReply,
  namesOf,
  reveal,
  setUpEval,
  sumsOf,
  userOrJudgeReply,
} from '../../support/eval';
import { choice, plan } from '../../support/plans';
import { scratchProject } from '../../support/project';

const EXISTING = ['src/a.js', 'src/benchmark/b.js', 'src/same.js', 'test/a.test.js', 'README.md'];
const draft = { goal: 'Limit requests.', criteria: [{ text: 'Limits apply.', from: ['idea'] }] };
const NAMED = ['src/a.js', './src/a.js', 'src/same.js', 'src/new.js'];

/** A bare clone, whose feature edits two source files, a test and the README, and adds a file. */
async function setUp(replies = {}) {
  const files = Object.fromEntries(EXISTING.map((file) => [file, '// before\n']));
  const { folder, home, write } = await scratchProject({
    files: { ...files, '.gitattributes': 'src/benchmark/b.js export-ignore\n' },
  });
  const env = { PATH: process.env.PATH, HOME: home };
  const git = (...args) => execFileSync('git', args, { cwd: folder, env }).toString().trim();
  const commit = () => {
    git('add', '.');
    git('-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-m', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '-q');
  const parent = commit();
  for (const file of [...EXISTING, 'src/new.js'])
    if (file !== 'src/same.js') await write(file, '// the feature\n');
  const repository = { name: 'o/n', parent, feature: commit() };
  const bare = path.join(home, 'bare.git');
  git('clone', '-q', '--bare', '.', bare);
  const made = await setUpEval({
    scenarios: [{ id: 'one', idea: 'Add rate limits', hidden, repository }],
    reply: (name, messages) => ({ draft, ...replies })[name] ?? interviewerReply(name, messages),
    othersReply: (name, messages) =>
      name === 'user_review' && messages[1].content.includes('Which animal?')
        ? { answers: [{ question: 1, ...reveal(4) }] }
        : userOrJudgeReply(name, messages),
  });
  return { ...made, folder, home, git, repo: ['--repo', `o/n=${bare}`] };
}

test('the interviewer gets the whole parent tree, and nothing of the feature', async () => {
  const { run, folder, git, interviewer, others } = await setUp({ baseline: { spec: 'Spec.' } });
  expect((await run('baseline', '--repo', `o/n=${folder}`)).status).toBe(0);
  expect(JSON.stringify(interviewer.requests)).toContain('--- src/benchmark/b.js\\n// before');
  expect(JSON.stringify([interviewer.requests, others.requests])).not.toMatch(
    /the feature|new\.js/,
  );
  expect(git('status', '--porcelain')).toBe('');
});

test('--plan puts open choices to the user, and counts the changed files that it names', async () => {
  const files = NAMED.map((file) => ({ path: file, isNew: file === 'src/new.js' }));
  const { run, command, repo, saved, read, interviewer } = await setUp({
    plan: plan({ steps: [{ title: 'Build it', files, criteria: ['AC1'] }] }),
    sweep: { choices: [choice('Which animal?')] },
  });
  const { warned, summary } = await run('model', '--plan', '--only', 'one', ...repo);
  const planCalls = namesOf(interviewer).length - namesOf(interviewer).lastIndexOf('draft') - 1;
  expect(warned).toMatch(/one: judged$/);
  expect(sumsOf(summary)).toMatchObject({
    'changed files that the plan names': [1, 2],
    'files that the plan names': [3, 1],
    'calls for the plan': [planCalls, 1],
    'found with the review': [2, 4],
  });
  expect((await saved('one.model.result')).plan.changed).toEqual([
    'src/a.js',
    'src/benchmark/b.js',
  ]);
  expect(await read('out/one.model.plan.md')).toContain('Use an axolotl.');
  expect((await command('--report', 'out')).summary).toEqual(summary);
});

test('the baseline plans in its own chat', async () => {
  const { run, repo } = await setUp({
    baseline: { spec: 'Spec.' },
    baseline_plan: { plan: 'Edit both.', files: ['src/a.js', 'src/benchmark/b.js'] },
  });
  const { summary } = await run('baseline', '--plan', ...repo);
  expect(sumsOf(summary)['changed files that the plan names']).toEqual([2, 2]);
});

test("a plan that fails keeps the interview's figures", async () => {
  const { run, repo, saved } = await setUp({ plan: 'No JSON here.' });
  const { status, summary } = await run('model', '--plan', ...repo);
  expect([status, summary.judged, summary.failed]).toEqual([1, 1, ['one (plan)']]);
  expect((await saved('one.model.result')).plan.replies[0].text).toBe('No JSON here.');
  expect(sumsOf(summary)['changed files that the plan names']).toEqual([0, 0]);
});

test('a missing or wrong clone is refused before any call', async () => {
  const { run, home, repo, interviewer } = await setUp();
  const refusal = (text) => ({ status: 2, warned: expect.stringContaining(text) });
  expect(await run('model')).toMatchObject(refusal('--repo o/n=PATH'));
  expect(await run('model', '--repo', `o/n=${home}`)).toMatchObject(refusal('not a git repo'));
  expect(await run('builtin', '--plan', ...repo)).toMatchObject(refusal('needs a model'));
  expect(interviewer.requests).toEqual([]);
});
