import { check, rule, type Topic } from '../concern';

export const COMMERCE: Topic[] = [
  {
    id: 'payments',
    name: 'Payments',
    cue: /\b(payments?|pay(?= (online|by|for|with)\b)|(can|to) pay|billing|checkout|stripe|paypal|paid plans?|donations?)\b|결제/i,
    example:
      'Give one real purchase with its amounts: what is charged, and what exactly does the buyer see and receive?',
    extras: ['Discount codes', 'Several currencies', 'Tax calculation'],
    awkward: {
      ask: 'The card is declined, or the buyer presses Pay twice. What happens?',
      choices: [
        check(
          'Say why, charge once',
          'A declined payment shows the reason and keeps the order; a repeat never charges twice.',
        ),
        check(
          'Also hold the order',
          'A declined order is held for a day for another attempt; a repeat never charges twice.',
        ),
      ],
    },
    concerns: [
      {
        id: 'payments.model',
        title: 'What is paid for',
        dimension: 'goal',
        multiple: true,
        ask: 'What do people pay for, how, in which currency, and through which provider?',
        why: 'One-off and recurring payments are different systems.',
        choices: [
          check('Once, by card', 'A buyer pays once by card, on the provider’s own page.'),
          check('A subscription', 'A buyer is charged each period until they cancel.'),
          check('PayPal or wallets', 'A buyer can pay with PayPal or a phone wallet.'),
          check('Invoice or cash', 'A buyer can pay later, and staff mark it as paid.'),
        ],
      },
      {
        id: 'payments.after',
        title: 'Receipts and refunds',
        dimension: 'constraints',
        multiple: true,
        ask: 'What follows a payment: a receipt, a history, refunds or cancellation?',
        why: 'Buyers will ask for each.',
        choices: [
          check('A confirmation', 'A successful payment shows a confirmation with its reference.'),
          check('An emailed receipt', 'A successful payment sends a receipt by email.'),
          check('Payment history', 'A buyer can see their past payments.'),
          check('Refunds', 'Staff can refund a payment.'),
        ],
      },
    ],
  },
  {
    id: 'cart',
    name: 'Cart',
    cue: /\b(carts?|baskets?|e-?commerce|online (shop|store)|webshop|marketplace)\b|장바구니|쇼핑몰/i,
    concerns: [
      {
        id: 'cart.flow',
        title: 'Cart and checkout',
        dimension: 'goal',
        multiple: true,
        ask: 'What can a buyer do between the cart and the finished order?',
        why: 'Each is a step of the checkout.',
        choices: [
          check(
            'Change quantities',
            'A buyer can change quantities and remove lines, and the total follows.',
          ),
          check('Check out as a guest', 'A buyer can order without an account.'),
          check('Choose delivery', 'A buyer chooses a delivery method and sees its cost.'),
          check('Use a discount code', 'A valid discount code lowers the total.'),
          check('Track the order', 'A buyer can see the status of their orders.'),
        ],
      },
    ],
  },
];

export const pricing: Topic = {
  id: 'pricing',
  name: 'Prices and discounts',
  cue: /\b(discount\w*|coupons?|vouchers?|promo(tion(al)?)? codes?|tax(es)?|fees|commissions?|loyalty points)\b|할인|쿠폰/i,
  concerns: [
    {
      id: 'pricing.rule',
      title: 'How the amount is worked out',
      dimension: 'goal',
      ask: 'Is it a percentage or a fixed amount, what does it apply to, and can several combine?',
      why: 'This rule decides what people are charged.',
      choices: [
        rule('A percentage', 'It is a percentage of the total.'),
        rule('A fixed amount', 'It is a fixed amount.'),
        rule('Either', 'It can be a percentage or a fixed amount.'),
      ],
    },
    {
      id: 'pricing.rounding',
      title: 'Rounding',
      dimension: 'constraints',
      ask: 'How are amounts rounded, and is there a minimum or a maximum?',
      why: 'A cent’s difference fails a reconciliation.',
      choices: [
        check('To the nearest cent', 'The total is rounded once, to the nearest cent.'),
        check('In the buyer’s favour', 'The total is rounded in the buyer’s favour.'),
        check('Line by line', 'Each line is rounded before the lines are added.'),
      ],
    },
  ],
};
