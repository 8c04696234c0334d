import { isSameText } from '../../common/text-helpers';
import { hasAssessment, listExchanges } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { ItemProposal } from '../interviewer-port';
import { admitItems } from '../ledger/admit-items';
import { needsAssessment } from '../ledger/apply-answer-reading';
import { isImportant } from '../ledger/ledger-items';
import { setStage } from '../stage-transitions';
import { openingChallenge } from './challenge-schedule';
import { askableItems, askItem } from './choose-question';
import { isAtRoundLimit } from './deep-style';
import { isFinishOfferDue, offerFinishOrAsk } from './finish-offers';
import { stylePolicy } from './style-policies';

// A model takes about half a minute to write the opening, so the deep style starts asking while
// that reply is still streaming.

/** The question on screen, and one to follow it at once. */
const MAX_EARLY_QUESTIONS = 2;

function mayAskEarly(interview: Interview): boolean {
  const { answering, course } = interview;
  return (
    stylePolicy(interview).asksDuringOpening &&
    answering === 'user' &&
    course.closed === null &&
    !hasAssessment(interview)
  );
}

/**
 * Admits only the items that are about to be asked, because a retried call may word the same
 * questions differently. The ledger stays a prefix of the opening's items, so ids do not depend on
 * timing.
 */
export function withEarlyItems(interview: Interview, arrived: ItemProposal[]): Interview {
  const { items } = interview;
  const next = arrived[items.length];
  const isPrefix = items.every(({ question }, index) =>
    isSameText(question.text, arrived[index]?.question.text ?? ''),
  );
  if (!mayAskEarly(interview) || !isPrefix || !next || next.dependsOn.length > 0) return interview;
  if (askableItems(interview).length >= MAX_EARLY_QUESTIONS) return interview;
  const admitted = admitItems(interview, [next], {
    through: 0,
    isLimited: false,
    challenge: openingChallenge(interview),
  });
  if (admitted.length === items.length) return interview;
  const taken = { ...interview, items: admitted };
  const [first] = items.length === 0 && interview.stage.at === 'working' ? askableItems(taken) : [];
  const shown = first
    ? setStage(taken, { at: 'round', asked: [askItem(taken, first, '')] })
    : taken;
  return withEarlyItems(shown, arrived);
}

/** Asks the next important question, if no answer so far needs an interviewer to interpret it. */
export function advanceEarly(interview: Interview): Interview {
  const { rounds } = interview;
  const hasAskedEarly = rounds.length > 0 && rounds.every(({ kind }) => kind === 'question');
  if (!mayAskEarly(interview) || !hasAskedEarly) return interview;
  if (isAtRoundLimit(interview) || isFinishOfferDue(interview)) return interview;
  if (listExchanges(rounds).some((each) => needsAssessment(interview, each))) return interview;
  const item = askableItems(interview).find(isImportant);
  return item ? offerFinishOrAsk(interview, askItem(interview, item, '')) : interview;
}
