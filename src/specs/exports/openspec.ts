import { clip } from '../../interview/words';
import { blocks, bullets, code, inline } from '../markdown';
import type { SpecLine } from '../spec';
import type { Format, Source } from './format';
import { headed, labelled, list, standingDecisions, stepsOf, titleOf } from './wording';

const CAPABILITIES = 'openspec/specs';
/** OpenSpec allows a requirement 500 characters, and a Why 1,000. */
const MAX_STATEMENT = 400;
const MAX_WHY = 800;

/** Markdown of at most `length` characters, escapes included. */
function fitted(text: string, length: number): string {
  let kept = length;
  while (inline(clip(text, kept)).length > length) kept = Math.floor(kept * 0.9);
  return inline(clip(text, kept));
}

/** A capability of its own, so that no added requirement can repeat an archived one's name. */
function capabilityOf({ slug, neighbours }: Source): string {
  let name = slug;
  for (let number = 2; neighbours.includes(name); number++) name = `${slug}-${number}`;
  return name;
}

/** The scenario has the whole text, even where the statement is cut. */
function requirement(id: string, duty: string, line: SpecLine, steps: string[]): string {
  return blocks(
    `### Requirement: ${id} ${inline(titleOf(line))}`,
    `The system SHALL ${duty}: ${labelled(line, fitted(line.text, MAX_STATEMENT))}`,
    `#### Scenario: ${id} holds`,
    bullets(steps),
  );
}

function delta({ spec, path }: Source): string {
  return blocks(
    '## Purpose',
    `This capability was specified in ${code(path)}, with this goal: ${inline(spec.goal)}`,
    '## ADDED Requirements',
    ...spec.criteria.map((line) =>
      requirement(line.id, 'meet this', line, stepsOf(line, ['GIVEN', 'WHEN', 'THEN'])),
    ),
    ...spec.constraints.map((line, index) =>
      requirement(`Constraint ${index + 1}`, 'keep to this', line, [inline(labelled(line))]),
    ),
  );
}

function proposal({ spec, path }: Source, capability: string): string {
  return blocks(
    '## Why',
    `This change carries out a written spec, which has this goal: ${fitted(spec.goal, MAX_WHY)}`,
    '## What Changes',
    list(spec.criteria),
    blocks('## Capabilities', '### New Capabilities'),
    `- ${code(capability)}: ${inline(spec.title)}, as specified in ${code(path)}`,
    blocks('## Impact', list(spec.context) || 'The spec does not say what is affected.'),
    headed('## Non-Goals', list(spec.nonGoals)),
    headed('## Open Questions', list(spec.openQuestions)),
    headed('## Clarifications', list(spec.clarifications)),
    headed('## Decisions', list(standingDecisions(spec))),
    headed('## Assumptions', list(spec.assumptions)),
  );
}

export const openSpec: Format = {
  label: 'OpenSpec change',
  signs: ['openspec'],
  folder: CAPABILITIES,
  render(source) {
    const capability = capabilityOf(source);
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
