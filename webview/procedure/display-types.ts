import type { JSX } from 'preact';
import type { NextSteps } from '../../src/protocol';
import type { Submit } from '../host/host-connection';

export interface ResultProps {
  prospects: NextSteps | null;
  submit: Submit;
}

/** What differs between kinds of procedure. The screens around it are shared. */
export interface ProcedureDisplay {
  name: string;
  /** A codicon's name. */
  icon: string;
  spec: string | null;
  /** On the button that ends a wait. */
  stopLabel: string;
  stopped: { title: string; text: string };
  /** Where it stands, in a few words. */
  status: string;
  /** Over a round of questions. */
  asking: string;
  progress: JSX.Element;
  ending: (props: ResultProps) => JSX.Element;
}
