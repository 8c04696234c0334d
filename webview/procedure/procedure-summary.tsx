import type { JSX } from 'preact';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { InlineText } from '../components/inline-text';
import { procedureStatusLine } from './procedure-display';

/** Shown in the sidebar during a plan or a run, which have no scores. */
export function ProcedureSummary({ view }: { view: ProcedureView }): JSX.Element {
  const { detail } = view;
  return (
    <>
      <h1 title={detail.title}>
        <InlineText text={detail.title} />
      </h1>
      <p class="muted">{procedureStatusLine(view)}</p>
    </>
  );
}
