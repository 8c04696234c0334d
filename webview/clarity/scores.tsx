import type { JSX } from 'preact';
import type { ScoreRow } from '../../src/interview/scoring';
import type { Clarity } from '../../src/interview/view';
import { Spinner } from '../controls/marks';
import { percent } from '../parts/figures';
import { Prose } from '../parts/prose';

interface MeterProps {
  label: string;
  value: number;
  /** Where to draw a tick. */
  mark?: number;
}

function Meter({ label, value, mark }: MeterProps): JSX.Element {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={Math.round(value * 100)}>
      <div class="meter-fill" style={{ width: percent(value) }} />
      {mark !== undefined && <div class="meter-mark" style={{ left: percent(mark) }} />}
    </div>
  );
}

export function Ambiguity({ clarity }: { clarity: Clarity }): JSX.Element {
  const { ambiguity, threshold } = clarity;
  return (
    <div class={`ambiguity ${ambiguity <= threshold ? 'under' : 'over'}`}>
      <p class="ambiguity-line">
        <strong>{percent(ambiguity)}</strong> ambiguity
        {clarity.scoring && (
          <span class="scoring muted">
            <Spinner /> Scoring
          </span>
        )}
      </p>
      <Meter label="Ambiguity" value={ambiguity} mark={threshold} />
      <p class="muted">
        Threshold {percent(threshold)} ({clarity.thresholdSource})
      </p>
    </div>
  );
}

export function Dimensions({ rows }: { rows: readonly ScoreRow[] }): JSX.Element {
  return (
    <ul class="dimensions" aria-label="Clarity by dimension">
      {rows.map((row) => (
        <li key={row.dimension} title={row.reason}>
          <p class="dimension-line">
            {row.name} <span class="muted">weight {percent(row.weight)}</span>{' '}
            <strong>{percent(row.score)}</strong>
          </p>
          <Meter label={`${row.name} clarity`} value={row.score} />
          {row.gap && (
            <p class="muted">
              <Prose text={row.gap} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
