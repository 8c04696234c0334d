import { lineMarkdown, linesAsBullets, lineText } from '../format-lines';
import { fitMarkdown, openSpecRequirement } from '../layout-requirements';
import {
  bulletList,
  codeSpan,
  escapeInline,
  joinBlocks,
  markdownSection,
} from '../markdown-builder';
import type { Wording } from '../parser/node-text';
import { entityTable } from '../renderer/score-sections';
import { SPEC_HEADINGS } from '../spec-headings';
import type { SpecLine } from '../spec-types';
import type { ExportFormat, ExportInput } from './export-format';
import { optionalSection, remainingSections, shortTitle } from './export-text';

const CAPABILITIES = 'openspec/specs';
/** OpenSpec allows a Why 1,000 characters. */
const MAX_WHY = 800;

/** A capability of its own, so that no added requirement can repeat an archived one's name. */
function capabilityName({ slug, neighbours }: ExportInput): string {
  let name = slug;
  for (let number = 2; neighbours.includes(name); number++) name = `${slug}-${number}`;
  return name;
}

function renderDelta({ spec, path }: ExportInput): string {
  const wording = (line: SpecLine): Wording => ({
    text: lineText(line),
    markdown: lineMarkdown(line),
  });
  return joinBlocks(
    '## Purpose',
    `This capability was specified in ${codeSpan(path)}, with this goal: ${escapeInline(spec.goal)}`,
    '## ADDED Requirements',
    ...spec.criteria.map((line) => openSpecRequirement(line.id, 'criteria', wording(line))),
    ...spec.constraints.map((line, index) =>
      openSpecRequirement(`Constraint ${index + 1}`, 'constraints', wording(line)),
    ),
  );
}

function renderProposal({ spec, path }: ExportInput, capability: string): string {
  return joinBlocks(
    `# Change: ${escapeInline(spec.title)}`,
    '## Why',
    `This change carries out a written spec, which has this goal: ${fitMarkdown(spec.goal, MAX_WHY)}`,
    '## What Changes',
    bulletList(spec.criteria.map(({ id, text }) => `${id} ${escapeInline(shortTitle(text))}`)),
    joinBlocks('## Capabilities', '### New Capabilities'),
    `- ${codeSpan(capability)}: ${escapeInline(spec.title)}, as specified in ${codeSpan(path)}`,
    optionalSection('## Impact', linesAsBullets(spec.context)),
    markdownSection(SPEC_HEADINGS.goal, spec.goalMarkdown),
    optionalSection('## Non-Goals', linesAsBullets(spec.nonGoals)),
    optionalSection('## Key Entities', entityTable(spec.entities)),
    remainingSections(spec, ['openQuestions', 'clarifications', 'decisions', 'assumptions']),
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
        { path: `${folder}/proposal.md`, text: `${renderProposal(source, capability)}\n` },
        { path: `${folder}/specs/${capability}/spec.md`, text: `${renderDelta(source)}\n` },
      ],
      notes: notes.filter((note) => note !== false),
    };
  },
};
