import { lineMarkdown, linesAsBullets } from '../format-lines';
import { kiroCriterion, kiroRequirement } from '../layout-requirements';
import { bulletList, codeSpan, escapeInline, joinBlocks } from '../markdown-builder';
import type { ExportFormat } from './export-format';
import { entityLine, optionalSection, remainingSections } from './export-text';

export const kiroFormat: ExportFormat = {
  label: 'Kiro layout',
  signs: ['.kiro'],
  render({ spec, slug, path }) {
    const stated = (kind: 'criteria' | 'constraints'): string[] =>
      spec[kind].map((line) => kiroCriterion(kind, lineMarkdown(line)));
    const text = joinBlocks(
      '# Requirements Document',
      `Exported from ${codeSpan(path)}.`,
      joinBlocks('## Introduction', spec.goalMarkdown),
      optionalSection('## Glossary', bulletList(spec.entities.map(entityLine))),
      '## Requirements',
      kiroRequirement(
        `1: ${escapeInline(spec.title)}`,
        escapeInline(spec.goal),
        stated('criteria'),
      ),
      kiroRequirement('2: Constraints', 'The same as for Requirement 1.', stated('constraints')),
      optionalSection('## Out of Scope', linesAsBullets(spec.nonGoals)),
      remainingSections(spec, [
        'openQuestions',
        'clarifications',
        'decisions',
        'assumptions',
        'context',
      ]),
    );
    return {
      files: [{ path: `.kiro/specs/${slug}/requirements.md`, text: `${text}\n` }],
      notes: ['This follows the Kiro layout, and has not been validated with Kiro.'],
    };
  },
};
