import { truncate } from '../common/text-helpers';
import { shortTitle } from './exports/export-text';
import { bulletList, escapeInline, joinBlocks, numberedList } from './markdown-builder';
import type { Wording } from './parser/node-text';
import { requirementPhrase, type RequirementKind } from './requirement-phrases';

// A requirement as Spec Kit, Kiro and OpenSpec write one, for an export and for refining their specs.
// Each takes Markdown, and never rewords it.

/** OpenSpec allows the statement of a requirement 500 characters. */
const MAX_STATEMENT = 400;

export function specKitTag(series: string, number: number): string {
  return `${series}-${String(number).padStart(3, '0')}`;
}

export function specKitRequirement(tag: string, kind: RequirementKind, markdown: string): string {
  return `**${tag}**: ${requirementPhrase(kind, 'The system MUST')} ${markdown}`;
}

export function kiroCriterion(kind: RequirementKind, markdown: string): string {
  return `${requirementPhrase(kind, 'THE system SHALL')} ${markdown}`;
}

export function kiroRequirement(
  heading: string,
  story: string,
  criteria: readonly string[],
): string {
  if (criteria.length === 0) return '';
  return joinBlocks(
    `### Requirement ${heading}`,
    story && `**User Story:** ${story}`,
    '#### Acceptance Criteria',
    numberedList(criteria),
  );
}

/** Markdown of at most `length` characters, escapes included. */
export function fitMarkdown(text: string, length: number): string {
  let kept = length;
  while (escapeInline(truncate(text, kept)).length > length) kept = Math.floor(kept * 0.9);
  return escapeInline(truncate(text, kept));
}

/** `id` is "AC1" or "Constraint 1". The scenario has the whole wording, even where the statement is cut. */
export function openSpecRequirement(
  id: string,
  kind: RequirementKind,
  { text, markdown }: Wording,
): string {
  return joinBlocks(
    `### Requirement: ${id} ${escapeInline(shortTitle(text))}`,
    `${requirementPhrase(kind)} ${fitMarkdown(text, MAX_STATEMENT)}`,
    `#### Scenario: ${id} holds`,
    bulletList([markdown]),
  );
}
