import type { JSX } from 'preact';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { Prose } from '../parts/prose';
import { partsOf } from './kinds';

/** For the sidebar, which has no scores to show while a procedure is on the desk. */
export function ProcedureSummary({ view: { detail } }: { view: ProcedureView }): JSX.Element {
  const { name, status } = partsOf(detail);
  return (
    <>
      <h1 title={detail.title}>
        <Prose text={detail.title} />
      </h1>
      <p class="muted">
        {name} · {status}
      </p>
    </>
  );
}
