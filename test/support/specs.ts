import { readFileSync } from 'node:fs';
import { escapeInline } from '../../src/specs/markdown-builder';

export const recordedSpec = (name) => readFileSync(`test/recordings/interviews/${name}.md`, 'utf8');

export function specOf({ title, goal, criteria, constraints = [], openQuestions = [] }) {
  const list = (lines) => lines.map((text) => `- ${escapeInline(text)}`).join('\n');
  return [
    `# ${escapeInline(title)}`,
    `## Goal\n\n${escapeInline(goal)}`,
    `## Constraints\n\n${list(constraints)}`,
    `## Acceptance Criteria\n\n${list(criteria)}`,
    `## Open Questions\n\n${list(openQuestions)}\n`,
  ].join('\n\n');
}

const AWKWARD = [
  ...[
    'yes',
    '3.10',
    'a: b',
    'null',
    '# not a comment',
    '- dash',
    '"quoted" \\n \'it\'',
    '*x &y !z',
  ],
  ...['## REMOVED Requirements', '### Requirement: other', '```', '<!-- open', '**Bold**: x'],
  ...[
    '$(touch x) `a | b`',
    '한국어 🙂 שלום',
    'delete \u007f and \u0085 next',
    'TBD',
    'same',
    'same',
  ],
  `long ${'<*>_ '.repeat(300)}end`,
];

/** Specs that every export must carry, by name. */
export const SAMPLE_SPECS = {
  brownfield: recordedSpec('brownfield'),
  greenfield: recordedSpec('greenfield'),
  tiny: specOf({ title: 'archive', goal: 'TODO', criteria: ['y'] }),
  awkward: specOf({
    title: '2 "한국어": #1',
    goal: `## Why ${'a *long* <goal> '.repeat(120)}end`,
    criteria: AWKWARD,
    constraints: AWKWARD,
    openQuestions: AWKWARD,
  }),
};
