import { check, rule, type Topic } from './concern';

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
  {
    id: 'ordering',
    name: 'Ordering',
    cue: /\b(ordering|place (an )?orders?|pre-?orders?|(and|can|to) order(?! (by|them|the)\b))\b|주문/i,
    concerns: [
      {
        id: 'ordering.handover',
        title: 'Delivery and notice',
        dimension: 'constraints',
        multiple: true,
        ask: 'Are orders collected or delivered, and how much notice do they need?',
        why: 'It decides which dates and addresses the form accepts.',
        choices: [
          check('Collected', 'A buyer chooses when to collect the order.'),
          check('Delivered', 'A buyer gives an address and chooses a delivery time.'),
        ],
      },
      {
        id: 'ordering.payment',
        title: 'Paying for an order',
        dimension: 'constraints',
        ask: 'When and how is an order paid for?',
        why: 'Paying online needs a provider.',
        choices: [
          rule('On handover', 'Orders are paid for on collection or delivery, not online.'),
          check('Online', 'A buyer pays online when ordering.', 'payments'),
        ],
      },
    ],
  },
  {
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
  },
  {
    id: 'stock',
    name: 'Stock',
    cue: /\b(inventory|in stock|out of stock|stock levels?)\b|재고/i,
    concerns: [
      {
        id: 'stock.level',
        title: 'Stock levels',
        dimension: 'goal',
        ask: 'What changes the stock count, and what happens when it runs low or out?',
        why: 'Two people can want the last one.',
        choices: [
          check('Stop at zero', 'Stock never goes below zero, and what is out is marked so.'),
          check(
            'Warn when low',
            'Stock under its threshold raises a warning, and never goes below zero.',
          ),
          check(
            'Allow back orders',
            'What is out of stock can still be ordered, marked as delayed.',
          ),
        ],
      },
    ],
  },
  {
    id: 'booking',
    name: 'Booking',
    cue: /\b(bookings?|reserv(e|ations?)|appointments?|book (an?|rooms|desks|tables|classes|slots))\b|예약/i,
    awkward: {
      ask: 'Two people take the same slot at the same moment. What does the second one see?',
      choices: [
        check(
          'It is taken',
          'A slot is never booked twice; the second person is asked to choose another.',
        ),
        check(
          'A waiting list',
          'A slot is never booked twice; the second person can join a waiting list.',
        ),
      ],
    },
    concerns: [
      {
        id: 'booking.slots',
        title: 'What can be booked',
        dimension: 'goal',
        ask: 'How long is a slot, how far ahead can people book, and can a booking repeat?',
        why: 'These rules are the heart of booking.',
        choices: [
          rule('Fixed slots', 'Bookings take slots of equal length within fixed opening hours.'),
          check(
            'Staff set the times',
            'Staff set the available times, and only those can be booked.',
          ),
          check('Any free period', 'A user chooses any start and end that is free.'),
        ],
      },
      {
        id: 'booking.change',
        title: 'Confirming and cancelling',
        dimension: 'constraints',
        multiple: true,
        ask: 'Is a booking confirmed at once, and who can cancel or move it, until when?',
        why: 'Late changes leave slots empty.',
        choices: [
          check(
            'Cancel at any time',
            'A booking is confirmed at once, and can be cancelled until it starts.',
          ),
          check('Until a day before', 'A booking can be cancelled or moved until 24 hours before.'),
          check('Staff approve it', 'A booking stays pending until staff approve it.'),
          check(
            'Send a reminder',
            'The user gets a confirmation, and a reminder before the booking.',
          ),
        ],
      },
    ],
  },
  {
    id: 'money',
    name: 'Money',
    cue: /\b(expenses?|budget(s|ing)?|invoic\w+(?![.\w]\w)|spending|split (\w+ )?bills?)\b|가계부|지출/i,
    concerns: [
      {
        id: 'money.totals',
        title: 'Totals',
        only: 'screens',
        dimension: 'goal',
        multiple: true,
        ask: 'Which totals matter, over which period, and in which currencies?',
        why: 'They are what people open it for.',
        choices: [
          check('By month', 'Totals are shown for each month, in one currency.'),
          check('By category or person', 'Totals are broken down by category or person.'),
          check('Against a limit', 'Going over a set budget or due date is flagged.'),
          check('Several currencies', 'Each amount keeps its currency, and totals are converted.'),
        ],
      },
    ],
  },
];
