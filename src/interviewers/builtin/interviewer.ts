import type { Interviewer } from '../../interview/proposal';
import { assessAnswers } from './assessment';
import { draftSpec } from './draft';
import { explainItem } from './explanation';
import { openLedger } from './opening';

/** Interviews from a catalogue of concerns. It calls no model and keeps no state. */
export const builtinInterviewer: Interviewer = {
  tag: { kind: 'builtin', name: 'Built-in interviewer' },
  open: ({ interview }) => Promise.resolve(interview).then(openLedger),
  assess: (call) => Promise.resolve(call).then(assessAnswers),
  draft: ({ interview }) => Promise.resolve(interview).then(draftSpec),
  explain: ({ item }) => Promise.resolve(item).then(explainItem),
};
