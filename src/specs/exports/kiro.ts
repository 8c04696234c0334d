import { joinBlocks, bulletList, codeSpan, escapeInline } from '../markdown-builder';
import type { SpecLine } from '../spec-types';
import type { ExportFormat } from './export-format';
import {
  entityLine,
  optionalSection,
  labelledText,
  labelledBullets,
  parseScenario,
  activeDecisions,
} from './export-text';

function criterion(line: SpecLine): string {
  const scenario = parseScenario(line);
  if (!scenario) return `THE system SHALL meet this: ${escapeInline(labelledText(line))}`;
  const { given, when, then } = scenario;
  const state = given === undefined ? '' : `WHILE ${escapeInline(given)}, `;
  return `${state}WHEN ${escapeInline(when)}, THE system SHALL ensure this: ${escapeInline(labelledText(line, then))}`;
}

function requirement(heading: string, story: string, criteria: readonly string[]): string {
  if (criteria.length === 0) return '';
  return joinBlocks(
    `### Requirement ${heading}`,
    `**User Story:** ${story}`,
    '#### Acceptance Criteria',
    criteria.map((text, index) => `${index + 1}. ${text}`).join('\n'),
  );
}

export const kiroFormat: ExportFormat = {
  label: 'Kiro layout',
  signs: ['.kiro'],
  render({ spec, slug, path }) {
    const goal = escapeInline(spec.goal);
    const constraints = spec.constraints.map(
      (line) => `THE system SHALL keep to this: ${escapeInline(labelledText(line))}`,
    );
    const text = joinBlocks(
      '# Requirements Document',
      joinBlocks('## Introduction', goal, `Exported from ${codeSpan(path)}.`),
      joinBlocks(
        '## Glossary',
        bulletList(spec.entities.map(entityLine)) || 'The spec defines no terms.',
      ),
      '## Requirements',
      requirement(`1: ${escapeInline(spec.title)}`, goal, spec.criteria.map(criterion)),
      requirement('2: Constraints', 'The same as for Requirement 1.', constraints),
      optionalSection('## Out of Scope', labelledBullets(spec.nonGoals)),
      optionalSection('## Open Questions', labelledBullets(spec.openQuestions)),
      optionalSection('## Clarifications', labelledBullets(spec.clarifications)),
      optionalSection('## Decisions', labelledBullets(activeDecisions(spec))),
      optionalSection('## Assumptions', labelledBullets(spec.assumptions)),
    );
    return {
      files: [{ path: `.kiro/specs/${slug}/requirements.md`, text: `${text}\n` }],
      notes: ['This follows the Kiro layout, and has not been validated with Kiro.'],
    };
  },
};
