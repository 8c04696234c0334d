import { exceedsBytes, MAX_BYTES } from '../common/limits';
import type { Interview } from './interview-state';
import type { Answer, ReviewWording } from './question-schema';

/**
 * Replaces the half-typed answers of the screen that is shown. Answers to any other question are not
 * taken, so that a late keystroke cannot land there. Those that it had before a switch of style stay.
 */
export function keepUnsentAnswers(
  interview: Interview,
  answers: readonly Answer[] | undefined,
): Interview {
  const { stage } = interview;
  if (!answers || (stage.at !== 'round' && stage.at !== 'review')) return interview;
  const isShown = ({ itemId }: Answer): boolean =>
    stage.at === 'review' || stage.asked.some((asked) => asked.itemId === itemId);
  const unsent = [
    ...interview.unsent.filter((answer) => !isShown(answer)),
    ...answers.filter((answer) => isShown(answer) && !exceedsBytes(answer.text, MAX_BYTES.idea)),
  ];
  return { ...interview, unsent };
}

export function keepUnsentWording(
  interview: Interview,
  wording: ReviewWording | undefined,
): Interview {
  if (
    !wording ||
    interview.stage.at !== 'review' ||
    exceedsBytes(JSON.stringify(wording), MAX_BYTES.idea)
  )
    return interview;
  return { ...interview, unsentWording: { ...wording, afterRound: interview.rounds.length } };
}
