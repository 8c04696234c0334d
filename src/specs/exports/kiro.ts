import { blocks, bullets, code, inline } from '../markdown';
import type { SpecLine } from '../spec';
import type { Format } from './format';
import { entityLine, headed, labelled, list, scenarioOf, standingDecisions } from './wording';

function criterion(line: SpecLine): string {
  const scenario = scenarioOf(line);
  if (!scenario) return `THE system SHALL meet this: ${inline(labelled(line))}`;
  const { given, when, then } = scenario;
  const state = given === undefined ? '' : `WHILE ${inline(given)}, `;
  return `${state}WHEN ${inline(when)}, THE system SHALL ensure this: ${inline(labelled(line, then))}`;
}

function requirement(heading: string, story: string, criteria: readonly string[]): string {
  if (criteria.length === 0) return '';
  return blocks(
    `### Requirement ${heading}`,
    `**User Story:** ${story}`,
    '#### Acceptance Criteria',
    criteria.map((text, index) => `${index + 1}. ${text}`).join('\n'),
  );
}

export const kiro: Format = {
  label: 'Kiro layout',
  signs: ['.kiro'],
  render({ spec, slug, path }) {
    const goal = inline(spec.goal);
    const constraints = spec.constraints.map(
      (line) => `THE system SHALL keep to this: ${inline(labelled(line))}`,
    );
    const text = blocks(
      '# Requirements Document',
      blocks('## Introduction', goal, `Exported from ${code(path)}.`),
      blocks('## Glossary', bullets(spec.entities.map(entityLine)) || 'The spec defines no terms.'),
      '## Requirements',
      requirement(`1: ${inline(spec.title)}`, goal, spec.criteria.map(criterion)),
      requirement('2: Constraints', 'The same as for Requirement 1.', constraints),
      headed('## Out of Scope', list(spec.nonGoals)),
      headed('## Open Questions', list(spec.openQuestions)),
      headed('## Clarifications', list(spec.clarifications)),
      headed('## Decisions', list(standingDecisions(spec))),
      headed('## Assumptions', list(spec.assumptions)),
    );
    return {
      files: [{ path: `.kiro/specs/${slug}/requirements.md`, text: `${text}\n` }],
      notes: ['This follows the Kiro layout, and has not been validated with Kiro.'],
    };
  },
};
