import type { JSX } from 'preact';
import type { SKETCH_GRID, SketchShape } from '../../src/interview/option-sketch';

/** A webview imports only types, so the compiler holds this to the original. */
const CELLS: typeof SKETCH_GRID = { columns: 12, rows: 8 };

function third(start: number, size: number, cells: number): number {
  return Math.floor(((start + size / 2) / cells) * 3);
}

function describeShape({ kind, label, x, y, width, height }: SketchShape): string {
  const row = ['top', 'middle', 'bottom'][third(y, height, CELLS.rows)] ?? '';
  const column = ['left', 'centre', 'right'][third(x, width, CELLS.columns)] ?? '';
  return `${kind}${label && ` “${label}”`}, ${row} ${column}`;
}

export function Wireframe({ shapes }: { shapes: readonly SketchShape[] }): JSX.Element {
  const described = shapes
    .filter(({ label, isFocus }) => label !== '' || isFocus)
    .map(describeShape);
  const grid = `repeat(${CELLS.rows}, minmax(0, 1fr)) / repeat(${CELLS.columns}, minmax(0, 1fr))`;
  return (
    <div
      class="wireframe"
      role="img"
      aria-label={`Wireframe: ${described.join('; ')}`}
      style={{ gridTemplate: grid }}
    >
      {shapes.map(({ kind, label, x, y, width, height, isFocus }, index) => (
        <div
          key={index}
          class={`shape shape-${kind} ${isFocus ? 'shape-focus' : ''}`}
          style={{ gridArea: `${y + 1} / ${x + 1} / span ${height} / span ${width}` }}
          title={label}
        >
          <span dir="auto">{label}</span>
        </div>
      ))}
    </div>
  );
}
