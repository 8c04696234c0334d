import type { Action } from './actions';
import type { ProjectType } from './clarity/scoring';
import { applyReview, MORE_QUESTIONS } from './ending/review';
import type { Exchange, Interview, PromptKind } from './interview';
import { ALL_I_NEEDED } from './ledger/admission';
import { appendRound, pairAnswers, settleByCode } from './ledger/answers';
import { changeAnswer } from './ledger/changed-answers';
import { intentOf, type Intent } from './ledger/intents';
import { findItem } from './ledger/items';
import { exceeds, MAX_BYTES } from './limits';
import { ProblemError } from './problem';
import { canFinish, nextRoundNumber, questionsAnswered } from './progress';
import type { Answer } from './question';
import { close, proceed, show } from './stages';
import { file, setMode } from './styles/quick/advance';
import { isQuick } from './styles/quick/facts';
import { switchStyle } from './styles/switching';
import { unblock } from './styles/unattended';

export type PromptAction = 'continue' | 'finish' | 'cancel' | 'replace' | 'keep-both';

/** The first of each is the suggested one. */
export const PROMPT_ACTIONS: Record<PromptKind, PromptAction[]> = {
  'early-exit': ['finish', 'continue', 'cancel'],
  'soft-warning': ['continue', 'finish'],
  'delegation-streak': ['continue', 'finish'],
  'replace-spec': ['replace', 'keep-both'],
};

function movedOn(): ProblemError {
  return new ProblemError(
    'out-of-date',
    'The interview has moved on, perhaps in another window.',
    'Go on from what it shows.',
  );
}

function finish(interview: Interview): Interview {
  if (isQuick(interview) && interview.course.closed === null) return file(interview);
  if (canFinish(interview)) return proceed(interview, { offerExitAt: 0, askUntil: 0 });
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

/** The user saw that the request exists, and picked "that was all I needed". */
function needsNothingBuilt(interview: Interview, { answer }: Exchange): boolean {
  const isExisting = findItem(interview.items, answer.itemId)?.role === 'already-exists';
  return isExisting && answer.options.includes(ALL_I_NEEDED.label) && !answer.text.trim();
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
    throw movedOn();
  }
  const exchanges = pairAnswers(stage.asked, answers);
  const intentIn = ({ options, text }: Answer): Intent | undefined =>
    options.length === 0 ? intentOf(text) : undefined;
  const intents = exchanges.map(({ answer }) => intentIn(answer));
  // The round's other answers wait, as if half typed.
  const unsent = answers.filter(
    (_, index) => intents[index] !== 'stop' && intents[index] !== 'finish',
  );
  if (intents.includes('stop')) return stop({ ...interview, unsent });
  if (intents.includes('finish')) return finish({ ...interview, unsent });
  if (exchanges.length < stage.asked.length) {
    const ids = stage.asked.map(({ itemId }) => itemId).join(', ');
    throw new ProblemError(
      'invalid-answer',
      'A question has no answer.',
      `Answer, delegate or defer: ${ids}.`,
    );
  }
  const next = appendRound(
    settleByCode({ ...interview, unsent: [] }, exchanges),
    'question',
    exchanges,
  );
  if (!exchanges.some((exchange) => needsNothingBuilt(interview, exchange))) return proceed(next);
  return show(proceed(next, { closed: 'settled', confirmed: true }), { at: 'done' });
}

function choose(interview: Interview, action: string): Interview {
  const { stage, conflict } = interview;
  if (stage.at !== 'prompt') throw movedOn();
  if (!PROMPT_ACTIONS[stage.kind].some((offered) => offered === action)) {
    const offered = PROMPT_ACTIONS[stage.kind].join(', ');
    throw new ProblemError(
      'invalid-answer',
      `"${action}" is not on offer.`,
      `Choose one of: ${offered}.`,
    );
  }
  if (action === 'finish') return close(interview, 'finish');
  if (action === 'replace' || action === 'keep-both') {
    return proceed({ ...interview, conflict: conflict && { ...conflict, choice: action } });
  }
  const wantsAFew = stage.kind === 'early-exit' && action === 'continue';
  const offerExitAt = wantsAFew ? questionsAnswered(interview) + MORE_QUESTIONS : null;
  return proceed(interview, { offerExitAt });
}

/** Keeps what belongs to the screen, so that a late keystroke cannot land on the next question. */
function keepUnsent(interview: Interview, answers: Answer[]): Interview {
  const { stage } = interview;
  if (stage.at !== 'round' && stage.at !== 'review') return interview;
  const unsent = answers.filter(
    ({ itemId, text }) =>
      !exceeds(text, MAX_BYTES.idea) &&
      (stage.at === 'review' || stage.asked.some((asked) => asked.itemId === itemId)),
  );
  return { ...interview, unsent };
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
  return stage.at === 'review' ? proceed(next) : next;
}

/** Applies what the user did, or throws a `ProblemError` and changes nothing. */
export function act(interview: Interview, action: Action): Interview {
  if (action.type === 'stop') return stop(interview);
  if (action.type === 'typing') return keepUnsent(interview, action.answers);
  if (action.type === 'dismiss-notices') return { ...interview, notices: [] };
  // Another window may have stopped it. Going on with it is as good as resuming.
  const running = interview.stopped ? { ...interview, stopped: false } : interview;
  switch (action.type) {
    case 'resume':
      return unblock(running);
    case 'change':
      return changeAnswer(running, action.answer);
    case 'answer':
      return answerRound(running, action.round, action.answers);
    case 'finish':
      return finish(running);
    case 'choose':
      return choose(running, action.action);
    case 'set-project-type':
      return setProjectType(running, action.projectType);
    case 'set-style':
      if (running.stage.at === 'done') throw movedOn();
      return switchStyle(running, action.style);
    case 'set-mode':
      if (!isQuick(running)) throw movedOn();
      return setMode(running, action.mode);
    case 'confirm':
    case 'ask-more':
      if (running.stage.at !== 'review') throw movedOn();
      return applyReview(running, action);
  }
}
