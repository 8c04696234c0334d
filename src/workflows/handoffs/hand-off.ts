import { isResearchSpec } from '../../handoff/research-mission';
import { mayExecuteAutomatically } from '../../handoff/handoff-warnings';
import type { ExecutionMode } from '../../interview/interview-settings';
import type { Project } from '../project';
import { loadSpec } from '../load-spec';
import type { HandoffRequest, PreparedHandoff } from './handoff-types';
import { prepareHandoff } from './prepare-handoff';
import { recordHandoff } from './record-handoff';

/** How a front end brings a prepared hand-off to its target. */
export interface Delivery {
  /** Shows the command and its warnings. False when the user declines. */
  confirm(): Promise<boolean>;
  send(): Promise<void>;
  /** The user gets the command or the prompt to use themselves, so nothing is recorded. */
  isManual: boolean;
}

/** The whole hand-off, for every front end. Gives what was handed off, if it reached the target. */
export async function handOff(
  project: Project,
  request: HandoffRequest,
  deliveryFor: (prepared: PreparedHandoff) => Promise<Delivery>,
): Promise<PreparedHandoff | undefined> {
  const prepared = await prepareHandoff(project, request);
  const delivery = await deliveryFor(prepared);
  if (!(await delivery.confirm())) return undefined;
  await prepared.saveFiles();
  await delivery.send();
  if (delivery.isManual) return undefined;
  await recordHandoff(project, prepared);
  return prepared;
}

/** The mode in which a spec that was just confirmed goes ahead unasked, if the settings allow it. */
export async function automaticMode(
  project: Project,
  specPath: string,
): Promise<ExecutionMode | undefined> {
  const { settings } = await project.settings();
  if (!settings.autoExecuteOnComplete || project.workspace()?.isRestricted) return undefined;
  const { spec } = await loadSpec(project, specPath);
  const mayGoAhead = !isResearchSpec(specPath) && mayExecuteAutomatically(settings, spec);
  return mayGoAhead ? settings.defaultExecutionMode : undefined;
}
