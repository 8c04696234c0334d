import { traceSpec } from '../../../src/interview/review/trace-spec';
import { builtinInterviewer } from '../../../src/interviewers/builtin/builtin-interviewer';
import { drive, settle, start } from '../../support/drive';

export const fact = (topic, value, text) => ({
  topic,
  value,
  text,
  path: 'package.json',
  line: 3,
  quote: value,
});

export const brownfield = (...facts) => ({
  type: 'brownfield',
  files: [],
  notes: [],
  facts: [fact('test-command', 'npm test', 'Tests run with npm test'), ...facts],
});

export const opened = (idea, context) =>
  settle(start(idea, { interviewer: builtinInterviewer.tag }), builtinInterviewer, context);

export const itemOf = (interview, concern) =>
  interview.items.find((item) => item.concern === concern);

export const toAsk = (interview) =>
  interview.items.filter((item) => item.status === 'open').map((item) => item.concern);

export const questionsOf = (interview) =>
  interview.rounds.flatMap((round) => round.exchanges.map(({ asked }) => asked.question));

export const linesOf = (interview, section) =>
  traceSpec(interview)[section].map((line) => line.text);

/** Takes the first option, and types something of its own where there is none. */
export const cooperative = ({ itemId, question }) =>
  question.options.length > 0
    ? { options: [question.options[0].label] }
    : `Order ${itemId} with 3 lines returns a total of 42`;

/** `replies` holds, by concern, a reply or one for each time it is asked. */
export function hold(idea, replies = {}, context) {
  const left = new Map(
    Object.entries(replies).map(([concern, reply]) => [concern, [reply].flat()]),
  );
  const user = (asked, interview) => {
    const { concern } = interview.items.find((item) => item.id === asked.itemId);
    return left.get(concern)?.shift() ?? cooperative(asked);
  };
  return drive(idea, builtinInterviewer, user, { context });
}
