import * as z from 'zod';

export const styleSchema = z.enum(['deep', 'quick', 'grill']);
export type Style = z.infer<typeof styleSchema>;

/** How one style differs from the others. Code reads these fields, and does not compare names. */
export interface StylePolicy {
  /** For the start screen. */
  name: string;
  summary: string;
  /** What a round holds. `step` has a function for each. */
  asks: 'one-question' | 'whole-frontier' | 'missing-fact';
  /** What the spec needs in order to pass. Only `facts` goes without scores. */
  gate: 'threshold' | 'nothing-open' | 'facts';
  /** The first round at which the user may finish. `setting` is `minRoundsBeforeExit`. */
  finishFromRound: number | 'setting';
  hasRoundCap: boolean;
  hasChallenges: boolean;
  hasClosingChecklists: boolean;
  /** The first questions are shown while the interviewer's opening still arrives. */
  asksDuringOpening: boolean;
  /** One assessment may add three questions. Any more are held for the review. */
  limitsNewQuestions: boolean;
  /** When false, only what the user points at is read. */
  surveysWorkspace: boolean;
  allowsDelegation: boolean;
  allowsAutoresearch: boolean;
  /** Its state is copied to the file that oh-my-claudecode reads. */
  isMirrored: boolean;
  /** The style in which a finished interview goes on with more questions. */
  reopensAs: 'deep' | 'grill';
  /** The style that the panel offers to change to, beside a question. */
  alternative: { style: 'deep' | 'grill'; label: string } | null;
}

/** In the order of the start screen. The first is the default. */
export const STYLE_POLICIES: Record<Style, StylePolicy> = {
  deep: {
    name: 'Deep',
    summary: 'One question at a time, until the idea is clear.',
    asks: 'one-question',
    gate: 'threshold',
    finishFromRound: 'setting',
    hasRoundCap: true,
    hasChallenges: true,
    hasClosingChecklists: true,
    asksDuringOpening: true,
    limitsNewQuestions: true,
    surveysWorkspace: true,
    allowsDelegation: true,
    allowsAutoresearch: true,
    isMirrored: true,
    reopensAs: 'deep',
    alternative: { style: 'grill', label: 'Ask all at once' },
  },
  grill: {
    name: 'Grill',
    summary: 'Whole rounds of questions, until nothing is open.',
    asks: 'whole-frontier',
    gate: 'nothing-open',
    finishFromRound: 1,
    hasRoundCap: false,
    hasChallenges: false,
    hasClosingChecklists: false,
    asksDuringOpening: false,
    limitsNewQuestions: false,
    surveysWorkspace: true,
    allowsDelegation: true,
    allowsAutoresearch: false,
    isMirrored: true,
    reopensAs: 'grill',
    alternative: { style: 'deep', label: 'Ask one at a time' },
  },
  quick: {
    name: 'Quick',
    summary: 'About three questions, for a bug or a small change.',
    asks: 'missing-fact',
    gate: 'facts',
    finishFromRound: 3,
    hasRoundCap: false,
    hasChallenges: false,
    hasClosingChecklists: false,
    asksDuringOpening: false,
    limitsNewQuestions: false,
    surveysWorkspace: false,
    allowsDelegation: false,
    allowsAutoresearch: false,
    isMirrored: false,
    reopensAs: 'deep',
    alternative: null,
  },
};

export function stylePolicy({ style }: { style: Style }): StylePolicy {
  return STYLE_POLICIES[style];
}
