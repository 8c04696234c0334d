import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { planParts } from '../plan/parts';
import { runParts } from '../run/parts';
import type { KindParts } from './kind-parts';

type Detail = ProcedureView['detail'];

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
