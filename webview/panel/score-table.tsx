import type { JSX } from 'preact';
import type { ScoreReport } from '../../src/interview/view-schema';
import { formatPercentage, formatScore } from '../components/format-numbers';
import { InlineText } from '../components/inline-text';

const COLUMNS = ['Dimension', 'Score', 'Weight', 'Weighted', 'Gap'];

export function ScoreTable({ report }: { report: ScoreReport }): JSX.Element {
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
              <td>{formatPercentage(row.score)}</td>
              <td>{formatPercentage(row.weight)}</td>
              <td>{formatPercentage(row.weighted)}</td>
              <td>
                <InlineText text={row.gap} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {formatScore(report)} · <InlineText text={report.ontology} />
      </p>
    </>
  );
}
