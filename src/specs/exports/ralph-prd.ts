import { RALPH_PRD_FILE } from '../../common/omc-paths';
import { lineText } from '../format-lines';
import { codeSpan, joinBlocks, markdownSection } from '../markdown-builder';
import { entityTable } from '../renderer/score-sections';
import { SPEC_HEADINGS } from '../spec-headings';
import { LIST_KEYS, type Spec } from '../spec-types';
import type { ExportFormat } from './export-format';
import { remainingSections, shortTitle } from './export-text';

/** A PRD has no field for any of this but its description, so that is Markdown. */
function prdDescription(spec: Spec, specPath: string): string {
  return joinBlocks(
    spec.goalMarkdown,
    markdownSection('Spec', codeSpan(specPath)),
    markdownSection(SPEC_HEADINGS.ontology, entityTable(spec.entities)),
    remainingSections(
      spec,
      LIST_KEYS.filter((key) => key !== 'criteria'),
    ),
  );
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
        title: `${line.id} ${shortTitle(line.text)}`,
        description: lineText(line),
        acceptanceCriteria: [lineText(line)],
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
