import type { Interview } from '../../interview/interview-state';
import type { Interviewer, Proposal } from '../../interview/interviewer-port';

/** A catalogue cannot tell what an existing spec lacks, so it adds no question to those from lint. */
function askOnlyGaps({ source }: Interview, proposal: Proposal): Proposal {
  const findings = proposal.findings.filter(({ evidence }) => 'citation' in evidence);
  return source ? { ...proposal, items: [], findings } : proposal;
}

/**
 * Interviews from a catalogue of concerns. It calls no model and keeps no state.
 * Each step is imported on first use, so the catalogue is not loaded until it is needed.
 */
export const builtinInterviewer: Interviewer = {
  tag: { kind: 'builtin', name: 'Built-in interviewer' },
  open: async ({ interview }) =>
    askOnlyGaps(interview, (await import('./open-ledger')).openLedger(interview)),
  assess: async (call) =>
    askOnlyGaps(call.interview, (await import('./assess-answers')).assessAnswers(call)),
  // It asks for no look-up, but may inherit one from a model. Nothing is read into the result.
  examine: () => Promise.resolve([]),
  assessQuick: async ({ interview }) => (await import('./assess-quick')).readQuickFacts(interview),
  draft: async ({ interview }) => (await import('./draft-spec')).draftSpec(interview),
  explain: async ({ item }) => (await import('./explain-item')).explainItem(item),
};
