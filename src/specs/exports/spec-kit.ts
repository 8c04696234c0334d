import { blocks, bullets, code, inline } from '../markdown';
import type { Spec } from '../spec';
import type { Format, Source } from './format';
import { entityLine, headed, list, standingDecisions, stepsOf, texts } from './wording';

const FOLDER = 'specs';
const POINTER = '.specify/feature.json';
/** A longer number is the date of a feature named by its time. */
const FEATURE = /^(\d{3,7})-(.+)$/;

const threeDigits = (number: number): string => String(number).padStart(3, '0');
const gap = (question: string): string => `[NEEDS CLARIFICATION: ${question}]`;

/** Exporting a spec again finds the feature that it made. */
function featureOf({ slug, neighbours }: Source): string {
  const own = neighbours.findLast((name) => FEATURE.exec(name)?.[2] === slug);
  const numbers = neighbours.map((name) => Number(FEATURE.exec(name)?.[1] ?? 0));
  return own ?? `${threeDigits(Math.max(0, ...numbers) + 1)}-${slug}`;
}

function numbered(prefix: string, entries: readonly string[]): string {
  return bullets(entries.map((text, index) => `**${prefix}-${threeDigits(index + 1)}**: ${text}`));
}

function clarifications(spec: Spec): string {
  const pairs = texts(spec.clarifications).map((text) =>
    text.includes(' → ') ? `Q: ${text.replace(' → ', ' → A: ')}` : text,
  );
  return bullets([...pairs, ...texts(standingDecisions(spec))].map(inline));
}

function story(spec: Spec): string {
  const scenarios = spec.criteria.map(
    (line, index) => `${index + 1}. ${stepsOf(line, ['Given', 'When', 'Then']).join(', ')}`,
  );
  return blocks(
    `### User Story 1 - ${inline(spec.title)} (Priority: P1)`,
    inline(spec.goal),
    '**Acceptance Scenarios**:',
    scenarios.join('\n'),
    '### Edge Cases',
    gap('the spec does not list edge cases apart from the scenarios above'),
  );
}

function requirements(spec: Spec): string {
  return numbered('FR', [
    `The system MUST achieve this: ${inline(spec.goal)}`,
    ...texts(spec.constraints).map((text) => `The system MUST keep to this: ${inline(text)}`),
    ...texts(spec.openQuestions).map((text) => gap(inline(text))),
  ]);
}

export const specKit: Format = {
  label: 'GitHub Spec Kit',
  signs: ['.specify'],
  folder: FOLDER,
  render(source) {
    const { spec, path, date } = source;
    const feature = featureOf(source);
    const folder = `${FOLDER}/${feature}`;
    const text = blocks(
      `# Feature Specification: ${inline(spec.title)}`,
      `**Feature Branch**: ${code(feature)}`,
      `**Created**: ${date}`,
      '**Status**: Draft',
      `**Input**: The Deep Interview spec ${code(path)}`,
      headed('## Clarifications', clarifications(spec)),
      blocks('## User Scenarios & Testing', story(spec)),
      blocks('## Requirements', '### Functional Requirements', requirements(spec)),
      headed('### Key Entities', bullets(spec.entities.map(entityLine))),
      headed('### Out of Scope', list(spec.nonGoals)),
      blocks('## Success Criteria', '### Measurable Outcomes'),
      numbered('SC', texts(spec.criteria).map(inline)),
      headed('## Assumptions', list(spec.assumptions)),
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
