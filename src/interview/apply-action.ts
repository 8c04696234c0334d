import { ProblemError } from '../common/problem-error';
import { deferIfQuestion, isQuestionBatch } from './agents/question-batch';
import { findLinks, LINK_NOTICE } from './attachments';
import type { ProjectType } from './clarity/ambiguity-score';
import { withNotice } from './interview-notices';
import { canFinish, nextRoundNumber, questionsAnswered } from './interview-selectors';
import type { Interview, PromptKind } from './interview-state';
import { detectAnswerIntent } from './ledger/answer-intents';
import { appendRound, applyDirectAnswers, pairAnswers } from './ledger/apply-answers';
import { changeAnswer } from './ledger/change-answer';
import { sendUnsentAnswers } from './ledger/send-unsent';
import type { Answer } from './question-schema';
import { askInPlaceOfAnswers, askInterviewer, isQuestionOnly } from './replies/apply-replies';
import { applyReview, EXTRA_QUESTION_COUNT } from './review/apply-review';
import { clearStage, endQuestions } from './stage-transitions';
import { keepScoresIfUnchanged } from './styles/closing-checklist';
import { isQuick } from './styles/quick/quick-facts';
import { requestFinish, setQuickMode } from './styles/quick/quick-style';
import { switchStyle } from './styles/switch-style';
import { unblockInterview } from './styles/unattended-interview';
import { keepUnsentAnswers, keepUnsentWording } from './unsent-drafts';
import type { UserAction } from './user-actions';

export type PromptAction = 'continue' | 'finish' | 'cancel' | 'keep-mine' | 'replace' | 'keep-both';

/** The first of each is the suggested one. */
export const PROMPT_ACTIONS: Record<PromptKind, PromptAction[]> = {
  'early-exit': ['finish', 'continue', 'cancel'],
  'soft-warning': ['continue', 'finish'],
  'delegation-streak': ['continue', 'finish'],
  'replace-spec': ['keep-mine', 'replace', 'keep-both'],
  'apply-changes': ['replace', 'continue'],
};

function staleActionError(): ProblemError {
  return new ProblemError(
    'out-of-date',
    'The interview has moved on, perhaps in another window.',
    'Go on from what it shows.',
  );
}

function finish(interview: Interview): Interview {
  if (isQuick(interview) && interview.course.closed === null)
    return requestFinish({ ...sendUnsentAnswers(interview), quick: interview.quick });
  if (canFinish(interview)) return clearStage(interview, { offerExitAt: 0, askUntil: 0 });
  if (interview.course.closed !== null || interview.answering !== 'user') {
    throw new ProblemError(
      'not-available',
      'What is left to ask cannot be assumed.',
      'Answer it, or leave it open with "I don\'t know".',
    );
  }
  throw new ProblemError(
    'not-available',
    `You can finish from round ${interview.rules.minRoundsBeforeExit}.`,
    'Answer or delegate this question, or stop and resume later.',
  );
}

function stop(interview: Interview): Interview {
  return interview.stage.at === 'done' ? interview : { ...interview, stopped: true };
}

function isRepeatOf(interview: Interview, round: number, answers: Answer[]): boolean {
  const given = interview.rounds[round - 1]?.exchanges.map(({ answer }) => answer) ?? [];
  const key = ({ itemId, text }: Answer): string => JSON.stringify([itemId, text]);
  const isGiven = (answer: Answer): boolean =>
    given.some(
      (other) =>
        key(other) === key(answer) &&
        answer.options.every((label) => other.options.includes(label)),
    );
  return given.length > 0 && answers.every(isGiven);
}

function answerRound(interview: Interview, round: number, answers: Answer[]): Interview {
  const { stage } = interview;
  if (stage.at !== 'round' || round !== nextRoundNumber(interview)) {
    if (isRepeatOf(interview, round, answers)) return interview;
    throw staleActionError();
  }
  const given = isQuestionBatch(interview) ? answers.map(deferIfQuestion) : answers;
  const exchanges = pairAnswers(stage.asked, given, interview.items);
  // An agent's questions have no flow to steer, and "Cancel" may well be a button's label.
  const intents = isQuestionBatch(interview)
    ? []
    : exchanges.map(({ answer }) => detectAnswerIntent(answer));
  // The round's other answers are saved as unsent.
  const unsent = answers.filter(
    (_, index) => intents[index] !== 'stop' && intents[index] !== 'finish',
  );
  if (intents.includes('stop')) return stop(keepUnsentAnswers(interview, unsent));
  if (intents.includes('finish')) return finish(keepUnsentAnswers(interview, unsent));
  if (exchanges.some(({ answer }) => isQuestionOnly(answer)))
    return askInPlaceOfAnswers(
      interview,
      exchanges.map(({ answer }) => answer),
    );
  if (exchanges.length < stage.asked.length) {
    const ids = stage.asked.map(({ itemId }) => itemId).join(', ');
    throw new ProblemError(
      'invalid-answer',
      'A question has no answer.',
      `Answer, delegate or defer: ${ids}.`,
    );
  }
  const next = appendRound(
    applyDirectAnswers(keepUnsentAnswers(interview, []), exchanges),
    'question',
    exchanges,
  );
  const hasLink = answers.some(({ text }) => findLinks(text).length > 0);
  return clearStage(keepScoresIfUnchanged(hasLink ? withNotice(next, LINK_NOTICE) : next));
}

function choose(interview: Interview, action: string): Interview {
  const { stage, conflict } = interview;
  if (stage.at !== 'prompt') throw staleActionError();
  if (!PROMPT_ACTIONS[stage.kind].some((offered) => offered === action)) {
    const offered = PROMPT_ACTIONS[stage.kind].join(', ');
    throw new ProblemError(
      'invalid-answer',
      `"${action}" is not on offer.`,
      `Choose one of: ${offered}.`,
    );
  }
  if (action === 'finish') return endQuestions(sendUnsentAnswers(interview), 'finish');
  if (stage.kind === 'apply-changes' && action === 'continue') {
    return clearStage({ ...interview, conflict: null }, { confirmed: false });
  }
  if (action === 'keep-mine' || action === 'replace' || action === 'keep-both') {
    return clearStage({ ...interview, conflict: conflict && { ...conflict, choice: action } });
  }
  const wantsAFew = stage.kind === 'early-exit' && action === 'continue';
  const offerExitAt = wantsAFew ? questionsAnswered(interview) + EXTRA_QUESTION_COUNT : null;
  return clearStage(interview, { offerExitAt });
}

function setProjectType(interview: Interview, type: ProjectType): Interview {
  const { context, stage } = interview;
  if (!context || context.type === type) return interview;
  if (stage.at === 'done') {
    throw new ProblemError(
      'not-available',
      'The spec is written.',
      'Reopen the interview to change its type.',
    );
  }
  const next = { ...interview, context: { ...context, type } };
  return stage.at === 'review' ? clearStage(next) : next;
}

/** Applies what the user did, or throws a `ProblemError` and changes nothing. */
export function applyAction(interview: Interview, action: UserAction): Interview {
  if (action.type === 'stop') return stop(interview);
  if (action.type === 'typing')
    return keepUnsentWording(keepUnsentAnswers(interview, action.answers), action.wording);
  if (action.type === 'dismiss-notices') return { ...interview, notices: [] };
  // Another window may have stopped the interview. Any further action resumes it.
  const running = interview.stopped ? { ...interview, stopped: false } : interview;
  switch (action.type) {
    case 'resume':
      return unblockInterview(running);
    case 'change':
      return changeAnswer(running, action.answer);
    case 'answer':
      return answerRound(running, action.round, action.answers);
    case 'ask':
      if (running.stage.at === 'done') throw staleActionError();
      return askInterviewer(running, action.text, action.itemId);
    case 'finish':
      return finish(running);
    case 'choose':
      return choose(running, action.action);
    case 'set-project-type':
      return setProjectType(running, action.projectType);
    case 'set-style':
      if (running.stage.at === 'done' || isQuestionBatch(running)) throw staleActionError();
      return switchStyle(running, action.style);
    case 'set-mode':
      if (!isQuick(running)) throw staleActionError();
      return setQuickMode(running, action.mode);
    case 'confirm':
    case 'ask-more':
    case 'save-review':
      if (running.stage.at !== 'review') throw staleActionError();
      return action.answers.some(isQuestionOnly)
        ? askInPlaceOfAnswers(running, action.answers)
        : applyReview(running, action);
  }
}
