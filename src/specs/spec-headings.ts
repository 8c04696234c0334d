/** Other tools read these headings, in this order. */
export const SPEC_HEADINGS = {
  metadata: 'Metadata',
  clarity: 'Clarity Breakdown',
  goal: 'Goal',
  problem: 'Problem',
  references: 'References',
  constraints: 'Constraints',
  nonGoals: 'Non-Goals',
  criteria: 'Acceptance Criteria',
  decisions: 'Decisions',
  supersedes: 'Supersedes',
  openQuestions: 'Open Questions',
  clarifications: 'Clarifications',
  assumptions: 'Assumptions Exposed & Resolved',
  context: 'Technical Context',
  ontology: 'Ontology (Key Entities)',
  convergence: 'Ontology Convergence',
  transcript: 'Interview Transcript',
} as const;

export const TITLE_PREFIX = 'Deep Interview Spec:';

/** What stands in a section that has nothing. Readers skip it. */
export const EMPTY_SECTION_TEXT = 'None stated.';

export type SectionKey = keyof typeof SPEC_HEADINGS;

/** An export or a plan carries the author's own sections under this heading, as they were written. */
export const CARRIED_HEADING = 'Also in the Spec';

export const SECTION_KEYS = Object.keys(SPEC_HEADINGS) as SectionKey[];
