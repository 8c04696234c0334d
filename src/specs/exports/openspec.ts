import { truncate } from '../../common/text-helpers';
import { joinBlocks, bulletList, codeSpan, escapeInline } from '../markdown-builder';
import type { SpecLine } from '../spec-types';
import type { ExportFormat, ExportInput } from './export-format';
import {
  optionalSection,
  labelledText,
  labelledBullets,
  activeDecisions,
  scenarioSteps,
  shortTitle,
} from './export-text';

const CAPABILITIES = 'openspec/specs';
/** OpenSpec allows a requirement 500 characters, and a Why 1,000. */
const MAX_STATEMENT = 400;
const MAX_WHY = 800;

/** Markdown of at most `length` characters, escapes included. */
function truncateMarkdown(text: string, length: number): string {
  let kept = length;
  while (escapeInline(truncate(text, kept)).length > length) kept = Math.floor(kept * 0.9);
  return escapeInline(truncate(text, kept));
}

/** A capability of its own, so that no added requirement can repeat an archived one's name. */
function capabilityName({ slug, neighbours }: ExportInput): string {
  let name = slug;
  for (let number = 2; neighbours.includes(name); number++) name = `${slug}-${number}`;
  return name;
}

/** The scenario has the whole text, even where the statement is cut. */
function requirement(id: string, duty: string, line: SpecLine, steps: string[]): string {
  return joinBlocks(
    `### Requirement: ${id} ${escapeInline(shortTitle(line))}`,
    `The system SHALL ${duty}: ${labelledText(line, truncateMarkdown(line.text, MAX_STATEMENT))}`,
    `#### Scenario: ${id} holds`,
    bulletList(steps),
  );
}

function delta({ spec, path }: ExportInput): string {
  return joinBlocks(
    '## Purpose',
    `This capability was specified in ${codeSpan(path)}, with this goal: ${escapeInline(spec.goal)}`,
    '## ADDED Requirements',
    ...spec.criteria.map((line) =>
      requirement(line.id, 'meet this', line, scenarioSteps(line, ['GIVEN', 'WHEN', 'THEN'])),
    ),
    ...spec.constraints.map((line, index) =>
      requirement(`Constraint ${index + 1}`, 'keep to this', line, [
        escapeInline(labelledText(line)),
      ]),
    ),
  );
}

function proposal({ spec, path }: ExportInput, capability: string): string {
  return joinBlocks(
    '## Why',
    `This change carries out a written spec, which has this goal: ${truncateMarkdown(spec.goal, MAX_WHY)}`,
    '## What Changes',
    labelledBullets(spec.criteria),
    joinBlocks('## Capabilities', '### New Capabilities'),
    `- ${codeSpan(capability)}: ${escapeInline(spec.title)}, as specified in ${codeSpan(path)}`,
    joinBlocks(
      '## Impact',
      labelledBullets(spec.context) || 'The spec does not say what is affected.',
    ),
    optionalSection('## Non-Goals', labelledBullets(spec.nonGoals)),
    optionalSection('## Open Questions', labelledBullets(spec.openQuestions)),
    optionalSection('## Clarifications', labelledBullets(spec.clarifications)),
    optionalSection('## Decisions', labelledBullets(activeDecisions(spec))),
    optionalSection('## Assumptions', labelledBullets(spec.assumptions)),
  );
}

export const openSpecFormat: ExportFormat = {
  label: 'OpenSpec change',
  signs: ['openspec'],
  folder: CAPABILITIES,
  render(source) {
    const capability = capabilityName(source);
    // An id starts with a letter, and "archive" is OpenSpec's own folder.
    const id = /^\d|^archive$/.test(capability) ? `change-${capability}` : capability;
    const folder = `openspec/changes/${id}`;
    const notes = [
      capability !== source.slug &&
        `${CAPABILITIES}/${source.slug} exists, so this change adds ${capability} beside it.`,
      `Check it with: openspec validate ${id} --type change --strict`,
    ];
    return {
      files: [
        { path: `${folder}/proposal.md`, text: `${proposal(source, capability)}\n` },
        { path: `${folder}/specs/${capability}/spec.md`, text: `${delta(source)}\n` },
      ],
      notes: notes.filter((note) => note !== false),
    };
  },
};
