import type { JSX } from 'preact';
import type { ScoreRow } from '../../src/interview/clarity/ambiguity-score';
import type { ClarityView } from '../../src/interview/view-schema';
import { Spinner } from '../controls/indicators';
import { formatPercentage } from '../components/format-numbers';
import { InlineText } from '../components/inline-text';

interface MeterProps {
  label: string;
  value: number;
  /** Where to draw a tick. */
  mark?: number;
}

function Meter({ label, value, mark }: MeterProps): JSX.Element {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={Math.round(value * 100)}>
      <div class="meter-fill" style={{ width: formatPercentage(value) }} />
      {mark !== undefined && <div class="meter-mark" style={{ left: formatPercentage(mark) }} />}
    </div>
  );
}

export interface AmbiguityProps {
  clarity: ClarityView;
  /** False in the grill style, where scores gate nothing. */
  hasThreshold: boolean;
}

export function AmbiguityMeter({ clarity, hasThreshold }: AmbiguityProps): JSX.Element {
  const { ambiguity, threshold, isChecklist } = clarity;
  const side = ambiguity <= threshold ? 'under' : 'over';
  return (
    <div class={`ambiguity ${hasThreshold ? side : ''}`}>
      <p class="ambiguity-line">
        <strong>{formatPercentage(ambiguity)}</strong>{' '}
        {isChecklist ? 'of the checklist is open' : 'ambiguity'}
        {clarity.scoring && (
          <span class="scoring muted">
            <Spinner /> Scoring
          </span>
        )}
      </p>
      <Meter
        label={isChecklist ? 'Open share of the checklist' : 'Ambiguity'}
        value={ambiguity}
        mark={hasThreshold ? threshold : undefined}
      />
      <p class="muted">
        {hasThreshold
          ? `Threshold ${formatPercentage(threshold)} (${clarity.thresholdSource})`
          : 'No threshold: it ends when nothing is open'}
      </p>
      {isChecklist && (
        <p class="muted">These figures count answers. Only a model can score ambiguity.</p>
      )}
    </div>
  );
}

export function DimensionMeters({ rows }: { rows: readonly ScoreRow[] }): JSX.Element {
  return (
    <ul class="dimensions" aria-label="Clarity by dimension">
      {rows.map((row) => (
        <li key={row.dimension} title={row.reason}>
          <p class="dimension-line">
            {row.name} <span class="muted">weight {formatPercentage(row.weight)}</span>{' '}
            <strong>{formatPercentage(row.score)}</strong>
          </p>
          <Meter label={`${row.name} clarity`} value={row.score} />
          {row.gap && (
            <p class="muted">
              <InlineText text={row.gap} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
