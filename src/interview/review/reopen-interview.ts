import { ProblemError } from '../../common/problem-error';
import { plural } from '../../common/text-helpers';
import { isQuestionBatch } from '../agents/question-batch';
import { isReadByModel } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { ItemProposal } from '../interviewer-port';
import { admitItems } from '../ledger/admit-items';
import { changeAnswer, withEndingTakenBack } from '../ledger/change-answer';
import type { Answer } from '../question-schema';
import { stylePolicy } from '../styles/style-policies';
import { switchStyle } from '../styles/switch-style';
import { applyHandEdits, type HandEdits } from './apply-hand-edits';
import { askMoreQuestions, EXTRA_QUESTION_COUNT } from './apply-review';
import { snapshotItemValues } from './trace-line';

/** The spec as the user has it now, and why the interview is reopened. */
export interface ReopenRequest {
  edits: HandEdits;
  /** A changed answer, or what a cold read found. With neither, the user wants more questions. */
  change?: Answer;
  items?: ItemProposal[];
  /** A model will be asking, so it first reads any answers that no model has read. */
  hasModel?: boolean;
}

/**
 * Takes a finished interview back to its questions, with the user's hand edits known. A quick
 * one that needs more questions goes on in the deep style.
 */
export function reopenInterview(
  interview: Interview,
  { edits, change, items: proposed = [], hasModel = false }: ReopenRequest,
): Interview {
  if (isQuestionBatch(interview))
    throw new ProblemError(
      'not-available',
      'The agent has these answers already.',
      'Tell it of any change in its chat.',
    );
  if (interview.stage.at !== 'done') {
    throw new ProblemError(
      'not-available',
      'This interview is not finished.',
      'Resume it instead.',
    );
  }
  const spec = interview.spec && { ...interview.spec, basis: snapshotItemValues(interview) };
  const found = plural(proposed.length, 'thing');
  const edited: Interview = {
    ...applyHandEdits(withEndingTakenBack(interview), edits),
    spec,
    // Whoever reopens an interview wants more questions, and needs no warning about their number.
    course: { ...interview.course, warned: true },
    answering: 'user',
    // An agent that led it was told that it was done.
    caller: null,
    notices:
      proposed.length > 0
        ? [`The cold read found ${found} that a builder would have to guess.`]
        : [],
  };
  if (change) return changeAnswer(edited, change);
  const admission = { through: edited.rounds.length, isLimited: false, challenge: null };
  const next = { ...edited, items: admitItems(edited, proposed, admission) };
  const { reopensAs } = stylePolicy(next);
  if (reopensAs !== next.style) return switchStyle(next, reopensAs);
  if (hasModel && !isReadByModel(next) && proposed.length === 0)
    return askMoreQuestions({ ...next, isRereadDue: true }, true, 0);
  return askMoreQuestions(next, false, proposed.length || EXTRA_QUESTION_COUNT);
}
