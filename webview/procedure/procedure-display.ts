import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { planDisplay } from '../plan/plan-display';
import { runDisplay } from '../run/run-display';
import type { ProcedureDisplay } from './display-types';

type Detail = ProcedureView['detail'];

type Kinds = { [Each in Detail as Each['kind']]: Each };

const KINDS: { [Kind in keyof Kinds]: (detail: Kinds[Kind]) => ProcedureDisplay } = {
  plan: planDisplay,
  run: runDisplay,
};

/** The kind of work and where it stands, in a line. */
export function procedureStatusLine({ detail, screen }: ProcedureView): string {
  const { name, status } = getProcedureDisplay(detail);
  return [name, status, screen.at === 'stopped' && 'stopped'].filter(Boolean).join(' · ');
}

export function getProcedureDisplay<Kind extends keyof Kinds>(
  detail: Kinds[Kind] & { kind: Kind },
): ProcedureDisplay {
  return KINDS[detail.kind](detail);
}
