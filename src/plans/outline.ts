import type { Context } from '../interview/context';
import { blocks, bullets, code, section } from '../specs/markdown';
import { criteriaSection, planHead, type PlanSource } from './render';

/** What can be said with no model. It names no steps, because nobody worked any out. */
export function renderOutline(source: PlanSource, { files, facts }: Context): string {
  const commands = facts.filter(({ topic }) => topic === 'test-command' || topic === 'command');
  return `${blocks(
    planHead(source, 'outline'),
    criteriaSection(source.spec),
    section('Related Files', bullets(files.map(code)), 'None found.'),
    section(
      'Verification Steps',
      bullets(commands.map(({ value }) => `Run ${code(value)}`)),
      'No test command was found.',
    ),
  )}\n`;
}
