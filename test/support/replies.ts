/** Replies in the shapes that the model interviewer asks for. */

export const asks = (key, more = {}) => ({
  key,
  ask: `What about ${key}?`,
  why: 'It matters.',
  options: [
    { label: 'A', means: '' },
    { label: 'B', means: '' },
  ],
  default: 'A',
  title: key,
  dimension: 'goal',
  impact: 'high',
  ...more,
});

export const marks = (score) =>
  Object.fromEntries(
    ['goal', 'constraints', 'criteria', 'context'].map((name) => [
      name,
      { reason: 'So.', score, gap: '' },
    ]),
  );

export const REPLIES = {
  opening: { items: [asks('a'), asks('b')], title: 'Rate limits', scores: marks(0.3) },
  assessment: { scores: marks(0.9) },
  draft: { goal: 'Limit requests.', criteria: [{ text: 'It does A.', from: ['D1', 'D2'] }] },
  explanation: { explanation: 'Put simply.' },
};
