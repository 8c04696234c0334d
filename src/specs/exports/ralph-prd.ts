import { RALPH_PRD_FILE } from '../../common/omc-paths';
import type { Spec, SpecLine } from '../spec-types';
import type { ExportFormat } from './export-format';
import { labelledText, activeDecisions, labelledTexts, shortTitle } from './export-text';

/** A PRD has no field for any of this but its description. */
function prdDescription(spec: Spec, specPath: string): string {
  const parts: [string, SpecLine[]][] = [
    ['Constraints', spec.constraints],
    ['Non-goals', spec.nonGoals],
    ['Open questions', spec.openQuestions],
    ['Clarifications', spec.clarifications],
    ['Decisions', activeDecisions(spec)],
    ['Assumptions', spec.assumptions],
  ];
  const lists = parts
    .filter(([, lines]) => lines.length > 0)
    .map(([name, lines]) => [`${name}:`, ...labelledTexts(lines)].join('\n- '));
  return [spec.goal, ...lists, `Spec: ${specPath}`].join('\n\n');
}

export const ralphPrdFormat: ExportFormat = {
  label: 'Ralph PRD',
  signs: [RALPH_PRD_FILE, 'prd.json'],
  render({ spec, slug, path }) {
    const prd = {
      project: spec.title,
      branchName: `ralph/${slug}`,
      description: prdDescription(spec, path),
      userStories: spec.criteria.map((line, index) => ({
        id: `US-${String(index + 1).padStart(3, '0')}`,
        title: `${line.id} ${shortTitle(line)}`,
        description: labelledText(line),
        acceptanceCriteria: [labelledText(line)],
        priority: index + 1,
        passes: false,
      })),
    };
    return {
      files: [{ path: RALPH_PRD_FILE, text: `${JSON.stringify(prd, null, 2)}\n` }],
      notes: ['Each criterion is one story, and their priority is their order in the spec.'],
    };
  },
};
