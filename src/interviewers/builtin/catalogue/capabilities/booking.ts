import { check, rule, type Topic } from '../concern';

export const BOOKING: Topic[] = [
  {
    id: 'booking',
    name: 'Booking',
    cue: /\b(bookings?|reserv(e|ations?)|appointments?|book (an?|rooms|desks|tables|classes|slots)|(to|can|and) book)\b|예약/i,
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
    id: 'stock',
    name: 'Stock',
    cue: /\b((?<!our )inventory|in stock|out of stock|stock levels?)\b|재고/i,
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
];
