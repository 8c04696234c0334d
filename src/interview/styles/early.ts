import type { Interview } from '../interview';
import { admitItems } from '../ledger/admission';
import { needsReading } from '../ledger/answers';
import { isWeighty } from '../ledger/items';
import { exchangesOf, isOpened } from '../progress';
import type { ItemProposal } from '../proposal';
import { show } from '../stages';
import { sameWords } from '../words';
import { ask, askable } from './choosing';
import { isAtCap } from './deep';
import { isExitDue, offerOrAsk } from './offers';
import { stylePolicy } from './style-policies';

// An opening takes a model half a minute, so the deep style asks from it while it still arrives.

/** The question on screen, and one to follow it at once. */
const IN_HAND = 2;

function mayAskEarly(interview: Interview): boolean {
  const { answering, course } = interview;
  return (
    stylePolicy(interview).asksDuringOpening &&
    answering === 'user' &&
    course.closed === null &&
    !isOpened(interview)
  );
}

/**
 * Takes in no more than is about to be asked, because a call that is tried again may word the same
 * questions anew. The ledger stays a prefix of the opening, so no id depends on timing.
 */
export function withEarlyItems(interview: Interview, arrived: ItemProposal[]): Interview {
  const { items } = interview;
  const next = arrived[items.length];
  const isPrefix = items.every(({ question }, index) =>
    sameWords(question.text, arrived[index]?.question.text ?? ''),
  );
  if (!mayAskEarly(interview) || !isPrefix || !next || next.dependsOn.length > 0) return interview;
  if (askable(interview).length >= IN_HAND) return interview;
  const admitted = admitItems(interview, [next], { through: 0, isLimited: false, challenge: null });
  if (admitted.length === items.length) return interview;
  const taken = { ...interview, items: admitted };
  const [first] = items.length === 0 && interview.stage.at === 'working' ? askable(taken) : [];
  const shown = first ? show(taken, { at: 'round', asked: [ask(taken, first, '')] }) : taken;
  return withEarlyItems(shown, arrived);
}

/** The next weighty question, if code has settled every answer so far. */
export function advanceEarly(interview: Interview): Interview {
  const { rounds } = interview;
  const hasAskedEarly = rounds.length > 0 && rounds.every(({ kind }) => kind === 'question');
  if (!mayAskEarly(interview) || !hasAskedEarly) return interview;
  if (isAtCap(interview) || isExitDue(interview)) return interview;
  if (exchangesOf(rounds).some(needsReading)) return interview;
  const item = askable(interview).find(isWeighty);
  return item ? offerOrAsk(interview, ask(interview, item, '')) : interview;
}
