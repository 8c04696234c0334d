import type { WorkspaceContext } from '../interview/workspace-context';
import { linesAsBullets } from '../specs/format-lines';
import { bulletList, codeSpan, joinBlocks, markdownSection } from '../specs/markdown-builder';
import { SPEC_HEADINGS } from '../specs/spec-headings';
import { renderPlanHeader, requirementSections, restOfSpec, type PlanSource } from './render-plan';

/** What can be said with no model. It names no steps, because nobody worked any out. */
export function renderPlanOutline(source: PlanSource, { files, facts }: WorkspaceContext): string {
  const commands = facts.filter(({ topic }) => topic === 'test-command' || topic === 'command');
  return `${joinBlocks(
    renderPlanHeader(source, 'outline'),
    requirementSections(source.spec),
    markdownSection('Related Files', bulletList(files.map(codeSpan)), 'None found.'),
    markdownSection(
      'Verification Steps',
      bulletList(commands.map(({ value }) => `Run ${codeSpan(value)}`)),
      'No test command was found.',
    ),
    markdownSection(SPEC_HEADINGS.clarifications, linesAsBullets(source.spec.clarifications)),
    restOfSpec(source.spec),
  )}\n`;
}
