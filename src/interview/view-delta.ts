import type { InterviewView } from './view-schema';

// Rounds and ledger entries are most of a long interview's view, and the old ones seldom change.
// So a webview is sent only those from the first that differs, and joins them to what it has.

/** A view without the leading rounds and ledger entries that the previous view had too. */
export interface ViewDelta {
  view: InterviewView;
  /** How many were left out. */
  kept: { rounds: number; ledger: number };
}

/** An entry that has not changed is the same object. */
function commonPrefixLength(before: readonly object[], now: readonly object[]): number {
  const differing = now.findIndex((entry, index) => entry !== before[index]);
  return differing < 0 ? now.length : differing;
}

export function createViewDelta(view: InterviewView, before: InterviewView | undefined): ViewDelta {
  const rounds = commonPrefixLength(before?.rounds ?? [], view.rounds);
  const ledger = commonPrefixLength(before?.ledger ?? [], view.ledger);
  return {
    view: { ...view, rounds: view.rounds.slice(rounds), ledger: view.ledger.slice(ledger) },
    kept: { rounds, ledger },
  };
}

/** Undefined when it needs a view from before, and there is none. */
export function applyViewDelta(
  { view, kept }: ViewDelta,
  before: InterviewView | undefined,
): InterviewView | undefined {
  if (!before) return kept.rounds + kept.ledger === 0 ? view : undefined;
  return {
    ...view,
    rounds: [...before.rounds.slice(0, kept.rounds), ...view.rounds],
    ledger: [...before.ledger.slice(0, kept.ledger), ...view.ledger],
  };
}
