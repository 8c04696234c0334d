import { checkSize } from '../../common/limits';
import { type Problem, ProblemError } from '../../common/problem-error';
import { isSameText, truncate } from '../../common/text-helpers';
import { withNotice } from '../interview-notices';
import type { Interview } from '../interview-state';
import { asksOnly } from '../ledger/answer-intents';
import type { Answer } from '../question-schema';
import { keepUnsentAnswers } from '../unsent-drafts';
import type { CitedText, InterviewerReply } from './reply-state';

// The user can ask at any round or in the review. A reply changes no item and costs no round.

const MAX_REPLIES = 200;
const NO_ANSWER = '” got no answer. ';

function withReply(interview: Interview, reply: Omit<InterviewerReply, 'afterRound'>): Interview {
  const replies = [...interview.replies, { ...reply, afterRound: interview.rounds.length }];
  return { ...interview, replies: replies.slice(-MAX_REPLIES) };
}

/** The oldest question that waits for its reply. */
export function pendingQuestion({ replies }: Interview): InterviewerReply | undefined {
  return replies.find(({ text }) => text === null);
}

/** Asking the same again while it waits adds nothing. */
export function askInterviewer(
  interview: Interview,
  text: string,
  itemId: string | null,
): Interview {
  checkSize('answer', text);
  const question = text.trim();
  if (question === '')
    throw new ProblemError(
      'invalid-input',
      'The question is empty.',
      'Type what you want to know.',
    );
  const isSame = (reply: InterviewerReply): boolean =>
    reply.question === question &&
    reply.itemId === itemId &&
    reply.afterRound === interview.rounds.length;
  if (interview.replies.some((reply) => isSame(reply) && reply.text === null)) return interview;
  const replies = interview.replies.filter((reply) => !isSame(reply));
  return withReply({ ...interview, replies }, { itemId, question, text: null, citations: [] });
}

/** Whether an answer holds nothing but questions for the interviewer. */
export function isQuestionOnly({ action, options, text }: Answer): boolean {
  return action === 'answer' && options.length === 0 && asksOnly(text);
}

/** Takes the answers that are only questions as asked. The others are kept as unsent. */
export function askInPlaceOfAnswers(interview: Interview, answers: readonly Answer[]): Interview {
  const unsent = answers.filter((answer) => !isQuestionOnly(answer));
  return answers
    .filter(isQuestionOnly)
    .reduce(
      (current, { text, itemId }) => askInterviewer(current, text, itemId),
      keepUnsentAnswers(interview, unsent),
    );
}

export function applyReply(interview: Interview, question: string, reply: CitedText): Interview {
  const waiting = interview.replies.find(
    (each) => each.text === null && each.question === question,
  );
  const replies = interview.replies.map((each) =>
    each === waiting ? { ...each, ...reply, afterRound: interview.rounds.length } : each,
  );
  const notices = interview.notices.filter((notice) => !notice.includes(NO_ANSWER));
  return waiting ? { ...interview, replies, notices } : interview;
}

/** Takes back the questions that wait. With no problem, the user cancelled them. */
export function applyReplyFailure(interview: Interview, problem: Problem | null): Interview {
  const waiting = pendingQuestion(interview);
  if (!waiting) return interview;
  const next = { ...interview, replies: interview.replies.filter(({ text }) => text !== null) };
  if (!problem) return next;
  return withNotice(
    next,
    `“${truncate(waiting.question, 200)}${NO_ANSWER}${problem.cause} ${problem.remedy}`,
  );
}

/** A finding is a claim about the code, so one whose citations were not found is left out. */
export function withFindings(interview: Interview, findings: readonly CitedText[] = []): Interview {
  return findings
    .filter(({ text, citations }) => text.trim() !== '' && citations.length > 0)
    .filter(({ text }) => !interview.replies.some((reply) => isSameText(reply.text ?? '', text)))
    .reduce(
      (current, found) => withReply(current, { ...found, itemId: null, question: '' }),
      interview,
    );
}
