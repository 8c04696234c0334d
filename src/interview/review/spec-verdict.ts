/** The words for a spec that passed, by who looked at it. Its stored status is `PASSED` either way. */
export const PASSED_VERDICTS = {
  model: 'Ready to build from',
  checklist: 'Checklist complete; no model has read it',
} as const;

/** The built-in interviewer's score is the share of its questions that is open, and no more. */
export function describeScore(percentage: string, isChecklist: boolean): string {
  return isChecklist ? `Checklist ${percentage} open` : `Ambiguity ${percentage}`;
}
