import { joinBlocks, bulletList, codeSpan, escapeInline } from '../markdown-builder';
import type { Spec } from '../spec-types';
import type { ExportFormat, ExportInput } from './export-format';
import {
  entityLine,
  optionalSection,
  labelledBullets,
  activeDecisions,
  scenarioSteps,
  labelledTexts,
} from './export-text';

const FOLDER = 'specs';
const POINTER = '.specify/feature.json';
/** A longer number is the date of a feature named by its time. */
const FEATURE = /^(\d{3,7})-(.+)$/;

const threeDigits = (number: number): string => String(number).padStart(3, '0');
const gap = (question: string): string => `[NEEDS CLARIFICATION: ${question}]`;

/** Exporting a spec again finds the feature that it made. */
function featureName({ slug, neighbours }: ExportInput): string {
  const own = neighbours.findLast((name) => FEATURE.exec(name)?.[2] === slug);
  const numbers = neighbours.map((name) => Number(FEATURE.exec(name)?.[1] ?? 0));
  return own ?? `${threeDigits(Math.max(0, ...numbers) + 1)}-${slug}`;
}

function numbered(prefix: string, entries: readonly string[]): string {
  return bulletList(
    entries.map((text, index) => `**${prefix}-${threeDigits(index + 1)}**: ${text}`),
  );
}

function clarifications(spec: Spec): string {
  const pairs = labelledTexts(spec.clarifications).map((text) =>
    text.includes(' → ') ? `Q: ${text.replace(' → ', ' → A: ')}` : text,
  );
  return bulletList([...pairs, ...labelledTexts(activeDecisions(spec))].map(escapeInline));
}

function story(spec: Spec): string {
  const scenarios = spec.criteria.map(
    (line, index) => `${index + 1}. ${scenarioSteps(line, ['Given', 'When', 'Then']).join(', ')}`,
  );
  return joinBlocks(
    `### User Story 1 - ${escapeInline(spec.title)} (Priority: P1)`,
    escapeInline(spec.goal),
    '**Acceptance Scenarios**:',
    scenarios.join('\n'),
    '### Edge Cases',
    gap('the spec does not list edge cases apart from the scenarios above'),
  );
}

function requirements(spec: Spec): string {
  return numbered('FR', [
    `The system MUST achieve this: ${escapeInline(spec.goal)}`,
    ...labelledTexts(spec.constraints).map(
      (text) => `The system MUST keep to this: ${escapeInline(text)}`,
    ),
    ...labelledTexts(spec.openQuestions).map((text) => gap(escapeInline(text))),
  ]);
}

export const specKitFormat: ExportFormat = {
  label: 'GitHub Spec Kit',
  signs: ['.specify'],
  folder: FOLDER,
  render(source) {
    const { spec, path, date } = source;
    const feature = featureName(source);
    const folder = `${FOLDER}/${feature}`;
    const text = joinBlocks(
      `# Feature Specification: ${escapeInline(spec.title)}`,
      `**Feature Branch**: ${codeSpan(feature)}`,
      `**Created**: ${date}`,
      '**Status**: Draft',
      `**Input**: The Deep Interview spec ${codeSpan(path)}`,
      optionalSection('## Clarifications', clarifications(spec)),
      joinBlocks('## User Scenarios & Testing', story(spec)),
      joinBlocks('## Requirements', '### Functional Requirements', requirements(spec)),
      optionalSection('### Key Entities', bulletList(spec.entities.map(entityLine))),
      optionalSection('### Out of Scope', labelledBullets(spec.nonGoals)),
      joinBlocks('## Success Criteria', '### Measurable Outcomes'),
      numbered('SC', labelledTexts(spec.criteria).map(escapeInline)),
      optionalSection('## Assumptions', labelledBullets(spec.assumptions)),
    );
    return {
      files: [
        { path: `${folder}/spec.md`, text: `${text}\n` },
        { path: POINTER, text: `${JSON.stringify({ feature_directory: folder }, null, 2)}\n` },
      ],
      notes: [
        `Writing ${POINTER} makes ${feature} the active Spec Kit feature. No branch is created.`,
        'Technical Context is left out, because Spec Kit keeps it in its plan.',
      ],
    };
  },
};
