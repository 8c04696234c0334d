import type { JSX } from 'preact';
import type { ScoreRow } from '../../src/interview/clarity/scoring';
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

export interface AmbiguityProps {
  clarity: Clarity;
  /** False in the grill style, where scores gate nothing. */
  hasThreshold: boolean;
}

export function Ambiguity({ clarity, hasThreshold }: AmbiguityProps): JSX.Element {
  const { ambiguity, threshold } = clarity;
  const standing = ambiguity <= threshold ? 'under' : 'over';
  return (
    <div class={`ambiguity ${hasThreshold ? standing : ''}`}>
      <p class="ambiguity-line">
        <strong>{percent(ambiguity)}</strong> ambiguity
        {clarity.scoring && (
          <span class="scoring muted">
            <Spinner /> Scoring
          </span>
        )}
      </p>
      <Meter label="Ambiguity" value={ambiguity} mark={hasThreshold ? threshold : undefined} />
      <p class="muted">
        {hasThreshold
          ? `Threshold ${percent(threshold)} (${clarity.thresholdSource})`
          : 'No threshold: it ends when nothing is open'}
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
