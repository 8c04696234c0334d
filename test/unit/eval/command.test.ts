import { describe, expect, test } from 'vitest';
import { HIDDEN, interviewerReply, namesOf, setUpEval, sumsOf } from '../../support/eval';

describe('npm run eval', () => {
  test.each(['model', 'baseline'])('%s is sent only what the user revealed', async (kind) => {
    const leaks = [];
    const { run, interviewer, others } = await setUpEval({
      reply: (name, messages) => {
        const asked = JSON.stringify(others.requests);
        const cues = ['What about a?', 'What about b?', 'user_review', 'never revealed'];
        const unrevealed = HIDDEN.filter((_, at) => !asked.includes(cues[at]));
        leaks.push(...unrevealed.filter((text) => JSON.stringify(messages).includes(text)));
        return interviewerReply(name, messages);
      },
    });
    expect((await run(kind, '--only', 'one')).status).toBe(0);
    expect(leaks).toEqual([]);
    const sent = JSON.stringify(interviewer.requests);
    expect(sent).toContain(HIDDEN[0]);
    expect(sent).not.toContain('mascot');
    expect(JSON.stringify(others.requests)).not.toContain('first-key');
  });

  test('sums the verdicts, and gives the same sums from saved results', async () => {
    const { run, command, interviewer, others, read } = await setUpEval();
    const { summary } = await run('model', '--parallel', '2');
    const asked = namesOf(others).filter((name) => name === 'user_answer').length;
    const [challenges] = sumsOf(summary).challenges;
    expect(sumsOf(summary)).toMatchObject({
      'found by questions': [2, 8],
      'found with the review': [4, 8],
      'reached the spec': [4, 8],
      'found and reached the spec': [2, 4],
      'claims that the judge refused': [2, 6],
      'spec lines never said and not labelled': [2, 2],
      questions: [asked, 2],
      'questions wasted': [asked - 2 - challenges, asked],
      'questions that the workspace had answered': [2, asked],
      calls: [interviewer.requests.length, 2],
      'tokens to the first item': [null, 2],
    });
    expect(await read('out/one.model.spec.md')).toContain(HIDDEN[2]);
    expect((await command('--report', 'out')).summary).toEqual(summary);
  });

  test('stops the baseline at 20 questions', async () => {
    const { summary } = await (await setUpEval()).run('baseline');
    expect(sumsOf(summary)).toMatchObject({ questions: [40, 2], calls: [42, 2] });
  });

  test('runs the built-in interviewer with no call', async () => {
    const { run, interviewer } = await setUpEval();
    expect(await run('builtin')).toMatchObject({ status: 0, summary: { judged: 2 } });
    expect(interviewer.requests).toEqual([]);
  });

  test('names a failed scenario, and keeps its replies', async () => {
    const { run, read } = await setUpEval({ reply: () => 'No JSON here.' });
    const outcome = await run('model', '--only', 'one');
    expect(outcome).toMatchObject({ status: 1, summary: { judged: 0, failed: ['one'] } });
    expect(await read('out/one.model.result.json')).toContain('No JSON here.');
  });

  test.each([
    '--only=three',
    '--parallel=0',
    '--interviewer=x',
    '--user=x',
    '--seed=x',
    '--repo=x',
  ])('refuses %s', async (option) => {
    expect((await (await setUpEval()).run('model', option)).status).toBe(2);
  });
});
