import type { HandoffWarning } from '../../handoff/handoff-warnings';
import type { Invocation, TargetId } from '../../handoff/handoff-targets';
import type { HandoffMode, HandoffSubject } from '../../storage/handoff-records';

export interface HandoffRequest {
  /** `spec` may be a plan's path. */
  subject: HandoffSubject;
  target: TargetId;
  /** Without one: `autoresearch` for a research spec, else the `defaultExecutionMode` setting. */
  mode?: HandoffMode;
  teamSize?: number;
  /** For autoresearch, such as "90m" or "2h". */
  maxRuntime?: string;
  /** The custom command. Take it from the user's own settings, never from a workspace's. */
  custom?: unknown;
  /** The warnings that the user has already seen and accepted. */
  accepted?: HandoffWarning['kind'][];
}

export interface PreparedHandoff extends Invocation {
  subject: HandoffSubject;
  interviewId: string | null;
  target: TargetId;
  /** `ralplan` has become `autopilot` where a plan is approved already. */
  mode: HandoffMode;
  /** The command as one would type it, or the prompt where there is no command. */
  display: string;
  warnings: HandoffWarning[];
  /** To show once it is handed off. */
  outcome: string;
  /** Writes the task or the mission files that the prompt names, once the prompt is to be used. */
  saveFiles: () => Promise<void>;
}
