import { findTodos } from '../../src/workspace/todos/find-todos';
import { median, report } from './figure';

const LINES = 10_000;
const FRAME_MS = 16.7;
const RUNS = 21;

/** Ten lines each, with one TODO: far more comments and TODOs than real code has. */
const SAMPLES = {
  'orders.tsx': [
    '/**',
    ' * Shows one order.',
    ' */',
    'export function Order({ order }: Props) {',
    '  // TODO(ann): round the total',
    '  // as the invoice does',
    '  const label = `Order ${order.id}: ${order.total / 100}`.replace(/\\s+/g, " ");',
    '  return <p className="order">It\'s {label}</p>;',
    '}',
    '',
  ],
  'orders.py': [
    'def total(order):',
    '    """Sums one order.',
    '',
    '    Prices are in cents.',
    '    """',
    '    # TODO(ann): round the total',
    '    # as the invoice does',
    '    label = f"Order {order.id}"  # shown to the buyer',
    "    return sum(line['price'] for line in order.lines)",
    '',
  ],
};

for (const [path, sample] of Object.entries(SAMPLES)) {
  const copies = LINES / sample.length;
  const text = `${sample.join('\n')}\n`.repeat(copies);
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { length } = findTodos(text, { path });
    if (length !== copies) throw new Error(`Found ${length} of ${copies} TODOs in ${path}.`);
    return performance.now() - start;
  });
  report(`ms to scan 10,000 lines of ${path}, median`, median(times), { atMost: FRAME_MS });
  report(`ms to scan 10,000 lines of ${path}, first run`, times[0] ?? NaN);
}
