import type { WorkspaceContext } from '../interview/workspace-context';
import { joinBlocks, bulletList, codeSpan, markdownSection } from '../specs/markdown-builder';
import { criteriaSection, renderPlanHeader, type PlanSource } from './render-plan';

/** What can be said with no model. It names no steps, because nobody worked any out. */
export function renderPlanOutline(source: PlanSource, { files, facts }: WorkspaceContext): string {
  const commands = facts.filter(({ topic }) => topic === 'test-command' || topic === 'command');
  return `${joinBlocks(
    renderPlanHeader(source, 'outline'),
    criteriaSection(source.spec),
    markdownSection('Related Files', bulletList(files.map(codeSpan)), 'None found.'),
    markdownSection(
      'Verification Steps',
      bulletList(commands.map(({ value }) => `Run ${codeSpan(value)}`)),
      'No test command was found.',
    ),
  )}\n`;
}
