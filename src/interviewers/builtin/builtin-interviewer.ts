import type { Interview } from '../../interview/interview-state';
import type { Interviewer, Proposal } from '../../interview/interviewer-port';
import { EXPLAIN_QUESTION } from '../../interview/replies/reply-state';

const NEEDS_MODEL =
  'Answering a question needs a model, and this interviewer is only a checklist. Choose a model, and ask again.';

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
  lookUp: () => Promise.resolve({ changes: [], rewordings: [], items: [] }),
  assessQuick: async ({ interview }) => (await import('./assess-quick')).readQuickFacts(interview),
  draft: async ({ interview }) => (await import('./draft-spec')).draftSpec(interview),
  async reply({ question, item }) {
    const isExplain = item !== undefined && question === EXPLAIN_QUESTION;
    return {
      text: isExplain ? (await import('./explain-item')).explainItem(item) : NEEDS_MODEL,
      citations: [],
    };
  },
};
