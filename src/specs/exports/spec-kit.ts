import { lineMarkdown, linesAsBullets, lineText } from '../format-lines';
import { specKitRequirement, specKitTag } from '../layout-requirements';
import {
  bulletList,
  codeSpan,
  escapeInline,
  joinBlocks,
  markdownSection,
  numberedList,
} from '../markdown-builder';
import { SPEC_HEADINGS } from '../spec-headings';
import type { Spec, SpecLine } from '../spec-types';
import type { ExportFormat, ExportInput } from './export-format';
import { entityLine, isScenario, optionalSection, remainingSections } from './export-text';

const FOLDER = 'specs';
const POINTER = '.specify/feature.json';
/** A longer number is the date of a feature named by its time. */
const FEATURE = /^(\d{3,7})-(.+)$/;

/** Exporting a spec again finds the feature that it made. */
function featureName({ slug, neighbours }: ExportInput): string {
  const own = neighbours.findLast((name) => FEATURE.exec(name)?.[2] === slug);
  const numbers = neighbours.map((name) => Number(FEATURE.exec(name)?.[1] ?? 0));
  return own ?? `${String(Math.max(0, ...numbers) + 1).padStart(3, '0')}-${slug}`;
}

/** Gives the ids of a series that no line of the spec has already. */
function tagCounter(series: string, { criteria, constraints }: Spec): () => string {
  const taken = new Set([...criteria, ...constraints].map(({ tag }) => tag));
  let number = 0;
  return () => {
    while (taken.has(specKitTag(series, ++number)));
    return specKitTag(series, number);
  };
}

function untagged(line: SpecLine): string {
  return lineMarkdown({ ...line, tag: '' });
}

function sectionFor(line: SpecLine): 'scenario' | 'requirement' | 'outcome' {
  if (line.tag === '') return isScenario(line) ? 'scenario' : 'outcome';
  return line.tag.startsWith('SC-') ? 'outcome' : 'requirement';
}

function renderScenarios(spec: Spec): string {
  const scenarios = spec.criteria
    .filter((line) => sectionFor(line) === 'scenario')
    .map(lineMarkdown);
  return joinBlocks(
    '## User Scenarios & Testing',
    `### User Story 1 - ${escapeInline(spec.title)} (Priority: P1)`,
    escapeInline(spec.goal),
    optionalSection('**Acceptance Scenarios**:', numberedList(scenarios)),
  );
}

function renderRequirements(spec: Spec): string {
  const nextTag = tagCounter('FR', spec);
  const entries = [
    ...spec.criteria
      .filter((line) => sectionFor(line) === 'requirement')
      .map((line) => `**${line.tag}**: ${untagged(line)}`),
    ...spec.constraints.map((line) =>
      specKitRequirement(line.tag || nextTag(), 'constraints', untagged(line)),
    ),
    ...spec.openQuestions.map(
      (line) => `**${nextTag()}**: [NEEDS CLARIFICATION: ${escapeInline(lineText(line))}]`,
    ),
  ];
  return joinBlocks(
    '## Requirements',
    optionalSection('### Functional Requirements', bulletList(entries)),
  );
}

function renderOutcomes(spec: Spec): string {
  const nextTag = tagCounter('SC', spec);
  const entries = spec.criteria
    .filter((line) => sectionFor(line) === 'outcome')
    .map((line) => `**${line.tag || nextTag()}**: ${untagged(line)}`);
  return optionalSection(
    joinBlocks('## Success Criteria', '### Measurable Outcomes'),
    bulletList(entries),
  );
}

function renderClarifications({ clarifications }: Spec): string {
  const lines = clarifications.map(lineMarkdown);
  return bulletList(
    lines.map((line) =>
      line.includes(' → ') && !/\bQ: /.test(line) ? `Q: ${line.replace(' → ', ' → A: ')}` : line,
    ),
  );
}

export const specKitFormat: ExportFormat = {
  label: 'GitHub Spec Kit',
  signs: ['.specify'],
  folder: FOLDER,
  render(source) {
    const { spec, path, date } = source;
    const feature = featureName(source);
    const folder = `${FOLDER}/${feature}`;
    const isGoalOneLine = !spec.goalMarkdown.includes('\n');
    const text = joinBlocks(
      `# Feature Specification: ${escapeInline(spec.title)}`,
      `**Feature Branch**: ${codeSpan(feature)}`,
      `**Created**: ${date}`,
      '**Status**: Draft',
      `**Exported from**: ${codeSpan(path)}`,
      isGoalOneLine
        ? `**Input**: User description: "${spec.goalMarkdown}"`
        : markdownSection(SPEC_HEADINGS.goal, spec.goalMarkdown),
      optionalSection('## Clarifications', renderClarifications(spec)),
      renderScenarios(spec),
      renderRequirements(spec),
      optionalSection('### Key Entities', bulletList(spec.entities.map(entityLine))),
      optionalSection('### Out of Scope', linesAsBullets(spec.nonGoals)),
      renderOutcomes(spec),
      remainingSections(spec, ['assumptions', 'decisions']),
    );
    const context =
      spec.context.length > 0
        ? ['Technical Context is left out, because Spec Kit keeps it in its plan.']
        : [];
    return {
      files: [
        { path: `${folder}/spec.md`, text: `${text}\n` },
        { path: POINTER, text: `${JSON.stringify({ feature_directory: folder }, null, 2)}\n` },
      ],
      notes: [
        `Writing ${POINTER} makes ${feature} the active Spec Kit feature. No branch is created.`,
        ...context,
      ],
    };
  },
};
