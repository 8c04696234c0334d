import type { PanelMemory } from '../../protocol';
import type { Desk } from '../desk';
import { runCommand } from '../run-command';
import type { CommandName } from '../names';
import { uriIn, type Projects } from '../projects';
import { asLeft, type Detail } from './undertaking';

/** The command that goes on with each kind, given its spec. */
const RESUMED_BY: Record<Detail['kind'], CommandName> = { plan: 'plan' };

/** False when the procedure's folder is not in this window. */
export function restoreProcedure(
  desk: Desk,
  projects: Projects,
  { folder, view }: NonNullable<PanelMemory['procedure']>,
): boolean {
  const project = projects.all().find((each) => each.folder === folder);
  if (!project) return false;
  const { kind, spec } = view.detail;
  desk.undertake(asLeft(project, view, () => runCommand(RESUMED_BY[kind], uriIn(project, spec))));
  return true;
}
