import type { Interviewer } from '../../interview/proposal';
import { assessAnswers } from './assessment';
import { draftSpec } from './draft';
import { explainItem } from './explanation';
import { openLedger } from './opening';
import { gaugeFacts } from './quick';

/** Interviews from a catalogue of concerns. It calls no model and keeps no state. */
export const builtinInterviewer: Interviewer = {
  tag: { kind: 'builtin', name: 'Built-in interviewer' },
  open: ({ interview }) => Promise.resolve(interview).then(openLedger),
  assess: (call) => Promise.resolve(call).then(assessAnswers),
  // It asks for no look-up, but may inherit one from a model. Nothing is read into the result.
  examine: () => Promise.resolve([]),
  gauge: ({ interview }) => Promise.resolve(interview).then(gaugeFacts),
  draft: ({ interview }) => Promise.resolve(interview).then(draftSpec),
  explain: ({ item }) => Promise.resolve(item).then(explainItem),
};
