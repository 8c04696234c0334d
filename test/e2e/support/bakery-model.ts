import type { ChatBody } from '../../support/endpoint';
import { promptOf, taskOf } from '../../support/scripted-model';

/** Model-written: each shape's kind, label, x, y, width, height and whether it is the focus. */
const SKETCHES = {
  'One table by pickup time': [
    ['area', '', 0, 0, 12, 1, false],
    ['text', "Today's orders", 0, 0, 5, 1, false],
    ['button', 'Add order', 9, 0, 3, 1, false],
    ['list', 'Pickup time', 0, 1, 3, 7, true],
    ['list', 'Customer', 3, 1, 3, 7, true],
    ['list', 'Items', 6, 1, 4, 7, true],
    ['list', 'Status', 10, 1, 2, 7, true],
  ],
  'Columns by status': [
    ['area', '', 0, 0, 12, 1, false],
    ['text', "Today's orders", 0, 0, 5, 1, false],
    ['button', 'Add order', 9, 0, 3, 1, false],
    ['text', 'Open', 0, 1, 6, 1, true],
    ['text', 'Collected', 6, 1, 6, 1, true],
    ['area', 'Order', 0, 2, 5, 2, true],
    ['area', 'Order', 0, 5, 5, 2, true],
    ['area', 'Order', 6, 2, 5, 2, true],
  ],
  'Order list beside baking totals': [
    ['area', '', 0, 0, 12, 1, false],
    ['text', "Today's orders", 0, 0, 5, 1, false],
    ['button', 'Add order', 9, 0, 3, 1, false],
    ['list', 'Orders', 0, 1, 8, 7, true],
    ['area', '', 8, 1, 4, 7, true],
    ['text', 'Baking totals', 8, 1, 4, 1, true],
    ['list', 'Products', 8, 2, 4, 6, true],
  ],
};

const item = (key: string, title: string, ask: string, labels: string[], more = {}) => ({
  ...{ key, title, ask, why: 'The counter staff will notice the difference.' },
  options: labels.map((label) => ({ label, means: '' })),
  default: labels[0],
  ...more,
});

export const ITEMS = [
  item('layout', 'Layout', 'How should the day’s orders be laid out?', Object.keys(SKETCHES), {
    concern: 'layout',
  }),
  item('pay', 'Payment', 'When does a customer pay?', ['At pickup', 'When ordering']),
  item('till', 'The till', 'Which till does the shop use?', [], { kind: 'user-fact' }),
  item(
    'unpaid',
    'Unpaid orders',
    'What happens to an order that is not paid?',
    ['It is cancelled', 'It is kept'],
    { after: ['pay'], dimension: 'criteria' },
  ),
  item('notice', 'Telling the customer', 'Is the customer told?', ['No', 'By text message'], {
    after: ['unpaid'],
  }),
];

export const LONG_IDEA = 'A price for each of 500 cakes';
const MANY_ITEMS = Array.from({ length: 500 }, (_, index) =>
  item(`k${index}`, `Cake ${index + 1}`, `What does cake ${index + 1} cost?`, ['£3', '£4']),
);

const row = { reason: 'Some of it is decided.', score: 0.6, gap: '' };
const scores = { goal: row, constraints: row, criteria: row, context: row };

const sketches = Object.entries(SKETCHES).map(([option, shapes]) => ({
  option,
  shapes: shapes.map(([kind, label, x, y, width, height, isFocus]) => ({
    kind,
    label,
    x,
    y,
    width,
    height,
    isFocus,
  })),
}));

/** An interview about a bakery's orders, with a fact, a question of layout and a chain of three. */
export function bakeryReply(body: ChatBody): object {
  const prompt = promptOf(body);
  if (prompt.includes('# Your task: sketch')) return { sketches };
  switch (taskOf(body)) {
    case 'opening':
      return {
        items: prompt.includes(LONG_IDEA) ? MANY_ITEMS : ITEMS,
        title: 'Bakery orders',
        scores,
      };
    case 'assessment':
      return { scores };
    case 'draft':
      return {
        goal: 'Staff see the day’s orders on one screen.',
        criteria: [{ text: 'The list of orders is fast.', from: ['D1'] }],
      };
    default:
      // The cold read finds nothing.
      return { choices: [] };
  }
}
