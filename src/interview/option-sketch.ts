import * as z from 'zod';
import type { Item } from './ledger/ledger-items';
import { truncate, isSameText } from '../common/text-helpers';

export const SKETCH_GRID = { columns: 12, rows: 8 } as const;
const MAX_SHAPES = 16;

export const shapeKindSchema = z.enum(['area', 'text', 'button', 'field', 'icon', 'image', 'list']);

/** One shape on a grid of 12 by 8 cells, counted from 0. */
export const shapeSchema = z.object({
  kind: shapeKindSchema,
  label: z.string(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  /** What sets this option apart from the others. */
  isFocus: z.boolean(),
});
export type SketchShape = z.infer<typeof shapeSchema>;

export const sketchSchema = z.array(z.object({ option: z.string(), shapes: z.array(shapeSchema) }));
/** A wireframe for each option, as data. Our own code draws it. */
export type Sketch = z.infer<typeof sketchSchema>;

export function isAboutAppearance({ concern, question }: Item): boolean {
  return question.options.length > 1 && /look|layout|navigation|structure|placement/.test(concern);
}

function clampToGrid(shape: SketchShape): SketchShape {
  const within = (value: number, least: number, most: number): number =>
    Math.min(most, Math.max(least, Math.round(value)));
  const x = within(shape.x, 0, SKETCH_GRID.columns - 1);
  const y = within(shape.y, 0, SKETCH_GRID.rows - 1);
  const size = {
    width: within(shape.width, 1, SKETCH_GRID.columns - x),
    height: within(shape.height, 1, SKETCH_GRID.rows - y),
  };
  return { ...shape, ...size, x, y, label: truncate(shape.label, 40) };
}

/** Only the question's own options, in its order, with every shape on the grid. */
export function normaliseSketch(sketch: Sketch, { question }: Item): Sketch {
  return question.options.flatMap(({ label }) => {
    const shapes = sketch.find(({ option }) => isSameText(option, label))?.shapes ?? [];
    return shapes.length > 0
      ? [{ option: label, shapes: shapes.slice(0, MAX_SHAPES).map(clampToGrid) }]
      : [];
  });
}
