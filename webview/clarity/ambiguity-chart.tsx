import type { JSX } from 'preact';
import { formatPercentage } from '../components/format-numbers';
import type { AmbiguityProps } from './score-meters';

function roundLabel(round: number): string {
  return round === 0 ? 'Start' : `Round ${round}`;
}

/** Drawn in percentages, so that it fills any width without stretching its dots. */
export function AmbiguityChart({
  clarity: { history, threshold },
  hasThreshold,
}: AmbiguityProps): JSX.Element {
  const first = history[0]?.round ?? 0;
  const last = history.at(-1)?.round ?? 0;
  const points = history.map(({ round, ambiguity }) => ({
    x: formatPercentage((round - first) / Math.max(1, last - first)),
    y: formatPercentage(1 - ambiguity),
    words: `${roundLabel(round)}: ${formatPercentage(ambiguity)}`,
  }));
  const goal = formatPercentage(1 - threshold);
  return (
    <div class="trend">
      <svg role="img" aria-label={points.map(({ words }) => words).join(', ')}>
        {hasThreshold && (
          <>
            <rect class="trend-goal" y={goal} width="100%" height={formatPercentage(threshold)} />
            <line class="trend-threshold" x2="100%" y1={goal} y2={goal} />
          </>
        )}
        {points.map(({ x, y, words }, index) => {
          const from = points[index - 1] ?? { x, y };
          return (
            <g key={index}>
              <title>{words}</title>
              <line x1={from.x} y1={from.y} x2={x} y2={y} />
              <circle cx={x} cy={y} r={2.5} />
            </g>
          );
        })}
      </svg>
      <p class="muted" aria-hidden>
        <span>{roundLabel(first)}</span>
        <span>{roundLabel(last)}</span>
      </p>
    </div>
  );
}
