import { useState } from 'preact/hooks';
import type { ReviewWording } from '../../src/interview/question-schema';
import { useDraftSaver } from '../host/use-draft-saver';
import type { ScreenOfKind } from '../screens/screen-props';

interface ReviewEdits {
  goal: string;
  criteria: string[];
  edit: (change: Partial<ReviewWording>) => void;
  /** Null for what reads as it was drafted, so that a draft is never passed off as the user's. */
  edits: ReviewWording;
}

/** The goal and the criteria of a review, with the user's edits over the draft. */
export function useReviewEdits(
  screen: ScreenOfKind<'review'>,
  saved: ReviewWording | null,
): ReviewEdits {
  const [typed, setTyped] = useState<ReviewWording>({
    goal: saved?.goal ?? null,
    criteria: saved?.criteria ?? null,
  });
  const { save } = useDraftSaver();
  const edit = (change: Partial<ReviewWording>): void => {
    const next = { ...typed, ...change };
    setTyped(next);
    // Removing a criterion is one click, which no move of the focus follows.
    save({ wording: next }, { isUrgent: next.criteria?.length !== typed.criteria?.length });
  };

  const drafted = screen.criteria.map(({ text }) => text);
  const goal = typed.goal ?? screen.goal;
  const criteria = typed.criteria ?? drafted;
  const written = criteria.filter((text) => text.trim() !== '');
  const asDrafted =
    written.length === drafted.length && written.every((text, index) => text === drafted[index]);
  const edits = {
    goal: goal === screen.goal || goal.trim() === '' ? null : goal,
    criteria: asDrafted ? null : written,
  };
  return { goal, criteria, edit, edits };
}
