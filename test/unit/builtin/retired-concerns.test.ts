import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getSpecStatus } from '../../../src/interview/review/spec-status';
import { findConcern } from '../../../src/interviewers/builtin/catalogue/load-catalogue';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { InterviewStore } from '../../../src/storage/interview-store';
import { answer, apply, CONFIRM, settle } from '../../support/drive';
import { scratch } from '../storage/scratch';
import { cooperative, itemOf, linesOf } from './transcript';

/** Five rounds on "a job board", held by the code of commit 54ace0e. Never edit it. */
const STORED = readFileSync(new URL('job-board-interview.json', import.meta.url), 'utf8');

async function finish(stored) {
  let interview = await settle(stored, builtinInterviewer);
  while (interview.stage.at !== 'done') {
    const { at, asked } = interview.stage;
    if (at === 'round') interview = answer(interview, cooperative(asked[0]));
    else if (at === 'review') interview = apply(interview, CONFIRM);
    else interview = apply(interview, { type: 'choose', action: 'continue' });
    interview = await settle(interview, builtinInterviewer);
  }
  return interview;
}

test('a stored interview with retired concerns and options reaches a spec with every pick', async () => {
  const root = scratch({ '.omc/state/interviews/test-interview.json': STORED });
  const { interview } = await new InterviewStore({ root, spare: scratch() }).load('test-interview');
  const sentences = interview.rounds
    .flatMap(({ exchanges }) => exchanges)
    .flatMap(({ asked, answer: { options } }) =>
      asked.question.options.filter(({ label }) => options.includes(label)),
    )
    .map(({ consequence }) => consequence);
  expect(itemOf(interview, 'jobs.applying').status).toBe('answered');
  expect(findConcern('jobs.applying')).toBeUndefined();
  expect(sentences).toHaveLength(16);

  const done = await finish(interview);
  expect(getSpecStatus(done)).toBe('PASSED');
  expect(linesOf(done, 'criteria')).toEqual(expect.arrayContaining(sentences));
});
