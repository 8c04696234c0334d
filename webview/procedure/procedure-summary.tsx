import type { JSX } from 'preact';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { InlineText } from '../components/inline-text';
import { procedureStatusLine } from './procedure-display';

/** For the sidebar, which has no scores to show while a procedure is on the desk. */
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
