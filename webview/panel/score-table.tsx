import type { JSX } from 'preact';
import type { Report } from '../../src/interview/view';
import { percent } from '../parts/figures';
import { Prose } from '../parts/prose';

const COLUMNS = ['Dimension', 'Score', 'Weight', 'Weighted', 'Gap'];

export function ScoreTable({ report }: { report: Report }): JSX.Element {
  return (
    <>
      <table class="scores">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.rows.map((row) => (
            <tr key={row.dimension} title={row.reason}>
              <th scope="row">{row.name}</th>
              <td>{percent(row.score)}</td>
              <td>{percent(row.weight)}</td>
              <td>{percent(row.weighted)}</td>
              <td>
                <Prose text={row.gap} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Ambiguity {percent(report.ambiguity)} · <Prose text={report.ontology} />
      </p>
    </>
  );
}
