import { check, rule } from '../concern';
import { field } from './field';

export const TRADE = [
  field({
    id: 'shop',
    name: 'Shop',
    cue: /\b(e-?commerce|online (\w+ )?(shop|store)|webshop|storefront|bookstore|(to|that|for|can) sell(s|ing)?|selling)\b/i,
    noun: 'product',
    nouns: ['book', 'plant'],
    audience: 'customers',
    shows: [
      'Photos and price',
      'Description and specifications',
      'Sizes or variants',
      'Stock status',
      'Ratings and reviews',
      'Related products',
    ],
    actions: [
      'Add products to a cart',
      'Keep a wish list',
      'Compare products',
      'Review what they bought',
      'Track their orders',
      'Use a discount code',
    ],
    foundBy: [
      'Name or keyword',
      'Category or brand',
      'Price',
      'Size or colour',
      'Popularity or newness',
    ],
    awkward: {
      ask: 'Something is sold out, or sells out while it is in a cart. What does the buyer see?',
      choices: [
        check(
          'Marked as sold out',
          'What is sold out stays visible, is marked so and cannot be ordered.',
        ),
        check('Hidden', 'What is sold out is hidden, and leaves carts with a notice.'),
        check('An alert when it is back', 'A buyer can ask to be told when it is back in stock.'),
      ],
    },
    questions: [
      {
        id: 'shop.checkout',
        title: 'Checkout',
        ask: 'How does a buyer pay and get the goods, and what does delivery cost?',
        why: 'It decides the steps of the checkout.',
        choices: [
          check(
            'By card, at one delivery rate',
            'A buyer pays by card, and delivery has one flat rate.',
          ),
          check('PayPal, transfer or cash', 'A buyer can choose among several ways to pay.'),
          check('Free above an amount', 'Delivery is free above a set order value.'),
          check('Collection', 'A buyer can collect the order.'),
          check('As a guest', 'A buyer can order without an account.'),
        ],
      },
    ],
  }),
  field({
    id: 'exchange',
    name: 'Listings',
    cue: /\b(marketplace|classifieds?|second-?hand|buy and sell|auctions?|swap\w*|(lend|borrow|rent)\w* (\w+ ){0,3}each other|lend(ing)?|peer[- ]to[- ]peer)\b/i,
    noun: 'listing',
    nouns: [],
    shows: [
      'Photos and description',
      'Price',
      'Condition',
      'Location or distance',
      'Owner and their rating',
      'Availability',
    ],
    actions: [
      'Post and edit their own listings',
      'Message the owner',
      'Make an offer or a request',
      'Save listings and searches',
      'Rate the other person',
      'Report a listing',
    ],
    foundBy: ['Keyword', 'Category', 'Price', 'Distance, or on a map', 'Condition'],
    awkward: {
      ask: 'What is listed is taken, or has been up for months. What happens to it?',
      choices: [
        check(
          'Marked by its owner',
          'The owner can mark it as taken, and it then accepts no requests.',
        ),
        check('It expires', 'It leaves the site after a set time, unless its owner renews it.'),
      ],
    },
    questions: [
      {
        id: 'exchange.deal',
        title: 'Closing a deal',
        ask: 'How do two people close a deal: who accepts, how is it paid for, and how is it handed over?',
        why: 'Handling money is most of the work.',
        choices: [
          rule('Between themselves', 'People arrange payment and handover themselves.'),
          check('The owner accepts', 'A request counts only once the owner accepts it.'),
          check('Paid on the site', 'Payment goes through the site.'),
          check(
            'Private until agreed',
            'Addresses and contact details stay hidden until both agree.',
          ),
        ],
      },
    ],
  }),
  field({
    id: 'property',
    name: 'Properties',
    cue: /\b(real[- ]estate|realtors?|estate agen\w+|(?<!(lost|intellectual) )propert(y|ies)|apartments?|(houses?|homes?|flats?) (for|to) (sale|rent)|housing)\b/i,
    noun: 'property',
    nouns: ['apartment'],
    audience: 'customers',
    shows: [
      'Photos and price',
      'Size and rooms',
      'Place on a map',
      'Floor plan or video tour',
      'Amenities and surroundings',
      'Agent’s contact details',
    ],
    actions: [
      'Contact the agent',
      'Book a viewing',
      'Save favourites',
      'Compare properties',
      'Get alerts for a saved search',
      'Work out monthly payments',
    ],
    foundBy: ['Area, or on a map', 'Price', 'Rooms or size', 'Type', 'Date listed'],
    awkward: {
      ask: 'A property is sold or let. What happens to its page?',
      choices: [
        check('Marked as gone', 'It stays visible, marked as gone, and takes no enquiries.'),
        check('Removed', 'It leaves the site, and its address leads to similar ones.'),
      ],
    },
    questions: [],
  }),
  field({
    id: 'vehicles',
    name: 'Vehicles',
    cue: /\b(dealership|(car|vehicle|motorcycle|bike) (dealers?|sales|rentals?|hire|listings?)|used cars?|rent(ing)? (an? )?(cars?|bikes?))\b/i,
    noun: 'vehicle',
    nouns: ['car', 'bike'],
    audience: 'customers',
    shows: [
      'Photos and price',
      'Make, model and year',
      'Mileage and specifications',
      'History and condition',
      'Availability',
    ],
    actions: [
      'Send an enquiry',
      'Book a test drive or a rental',
      'Compare vehicles',
      'Save favourites',
      'Work out the full cost',
    ],
    foundBy: ['Make or model', 'Price', 'Year or mileage', 'Type or fuel', 'Location'],
    questions: [],
  }),
];
