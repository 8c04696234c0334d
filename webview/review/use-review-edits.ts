import { useState } from 'preact/hooks';
import type { ReviewAction } from '../../src/interview/user-actions';
import { getPersistedState, persistState } from '../host/persisted-state';
import type { ScreenOfKind } from '../screens/screen-props';

type Edits = Pick<ReviewAction, 'goal' | 'criteria'>;

interface ReviewEdits {
  goal: string;
  criteria: string[];
  edit: (change: Partial<Edits>) => void;
  /** Null for what reads as it was drafted, so that a draft is never passed off as the user's. */
  edits: Edits;
}

/** The goal and the criteria of a review, with the user's edits over the draft. */
export function useReviewEdits(screenKey: string, screen: ScreenOfKind<'review'>): ReviewEdits {
  const [typed, setTyped] = useState<Edits>(() => {
    const { wording } = getPersistedState();
    return wording?.place === screenKey ? wording : { goal: null, criteria: null };
  });
  const edit = (change: Partial<Edits>): void => {
    const next = { ...typed, ...change };
    setTyped(next);
    persistState({ wording: { ...next, place: screenKey } });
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
