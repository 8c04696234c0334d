import type { JSX } from 'preact';
import type { Prospects } from '../../src/protocol';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import type { Submit } from '../host/connection';
import { planParts } from '../plan/parts';
import { runParts } from '../run/parts';

type Detail = ProcedureView['detail'];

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

type Kinds = { [Each in Detail as Each['kind']]: Each };

const KINDS: { [Kind in keyof Kinds]: (detail: Kinds[Kind]) => KindParts } = {
  plan: planParts,
  run: runParts,
};

/** The kind of work and where it stands, in a line. */
export function standingOf({ detail, screen }: ProcedureView): string {
  const { name, status } = partsOf(detail);
  return [name, status, screen.at === 'stopped' && 'stopped'].filter(Boolean).join(' · ');
}

export function partsOf<Kind extends keyof Kinds>(detail: Kinds[Kind] & { kind: Kind }): KindParts {
  return KINDS[detail.kind](detail);
}
