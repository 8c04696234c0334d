import type { Interviewer } from '../../interview/interviewer-port';

/**
 * Interviews from a catalogue of concerns. It calls no model and keeps no state.
 * Each step is imported on first use, so the catalogue is not loaded until it is needed.
 */
export const builtinInterviewer: Interviewer = {
  tag: { kind: 'builtin', name: 'Built-in interviewer' },
  open: async ({ interview }) => (await import('./open-ledger')).openLedger(interview),
  assess: async (call) => (await import('./assess-answers')).assessAnswers(call),
  // It asks for no look-up, but may inherit one from a model. Nothing is read into the result.
  examine: () => Promise.resolve([]),
  assessQuick: async ({ interview }) => (await import('./assess-quick')).readQuickFacts(interview),
  draft: async ({ interview }) => (await import('./draft-spec')).draftSpec(interview),
  explain: async ({ item }) => (await import('./explain-item')).explainItem(item),
};
