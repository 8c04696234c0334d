import type { JSX } from 'preact';
import type { Prospects } from '../../src/protocol';
import type { Submit } from '../host/connection';

export interface EndingProps {
  prospects: Prospects | null;
  submit: Submit;
}

/** What differs between kinds of procedure. The screens around it are shared. */
export interface KindParts {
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
  ending: (props: EndingProps) => JSX.Element;
}
