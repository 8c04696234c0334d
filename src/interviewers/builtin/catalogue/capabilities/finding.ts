import { check, rule, type Topic } from '../concern';

export const FINDING: Topic[] = [
  {
    id: 'search',
    name: 'Search',
    cue: /\b(search\w*|full[- ]text|autocomplete|look ?up)\b|검색/i,
    example:
      'Give one real search: what is typed, and exactly which results come back, in which order?',
    extras: ['Saved searches', 'Search history', 'Suggestions while typing'],
    awkward: {
      ask: 'A search is empty, has a typo, or matches nothing. What is shown?',
      choices: [
        check(
          'Say there are no results',
          'No match shows a “no results” message, and an empty search shows everything.',
        ),
        check('Suggest close matches', 'No match offers the nearest matches.'),
      ],
    },
    concerns: [
      {
        id: 'search.fields',
        title: 'What is searched',
        dimension: 'goal',
        multiple: true,
        ask: 'Which fields does search look in, and do partial words or typos match?',
        why: 'It decides what people can and cannot find.',
        said: /\bsearch\w* (\w+ ){0,2}by \w+/i,
        choices: [
          check('Name or title', 'Search matches any part of the name or title, in any case.'),
          check('All the text', 'Search also matches descriptions and other text.'),
          check('Tags or category', 'Search also matches tags and categories.'),
          check('Typos too', 'Search tolerates small typos.'),
        ],
      },
      {
        id: 'search.results',
        title: 'Order of results',
        dimension: 'constraints',
        ask: 'In which order do results come, and what does each show?',
        why: 'People rarely look past the first few.',
        choices: [
          check('The usual order', 'Results keep the order and look of the full list.'),
          check('Best match first', 'The best match comes first, with the matching words marked.'),
          check('Newest first', 'Results come newest first.'),
        ],
      },
      {
        id: 'search.moment',
        title: 'When results appear',
        dimension: 'constraints',
        only: 'screens',
        ask: 'Do results appear while typing, or on Enter?',
        why: 'Live results need fast answers.',
        said: /\bas (you|they|i) type\b/i,
        choices: [
          check('On Enter', 'Results appear when the search is submitted.'),
          check('While typing', 'Results update as the user types.'),
        ],
      },
    ],
  },
  {
    id: 'filter',
    name: 'Filtering and sorting',
    cue: /\b(filter\w*|sort(ing|able|ed)|sort by|facets?)\b|필터|정렬/i,
    concerns: [
      {
        id: 'filter.by',
        title: 'Filters',
        dimension: 'goal',
        multiple: true,
        ask: 'What can the {things} be filtered or sorted by?',
        why: 'Each one needs its own control or parameter.',
        said: /\b(filter|sort)\w* (\w+ ){0,2}by \w+/i,
        choices: [
          check('Category or tag', 'The {things} can be filtered by category or tag.'),
          check('Status', 'The {things} can be filtered by status.'),
          check('Date', 'The {things} can be filtered and sorted by date.'),
          check('Price or amount', 'The {things} can be filtered and sorted by price or amount.'),
          check('Name', 'The {things} can be sorted by name.'),
        ],
      },
      {
        id: 'filter.combine',
        title: 'Combining filters',
        dimension: 'constraints',
        ask: 'Can filters be combined, what is the default order, and is the choice remembered?',
        why: 'It decides what people see when they come back.',
        choices: [
          check('One at a time', 'One filter applies at a time, and it is not remembered.'),
          check('Combined', 'Several filters apply together, and all must match.'),
          check('Combined and remembered', 'Several filters apply together, and survive a reload.'),
        ],
      },
    ],
  },
  {
    id: 'pagination',
    name: 'Pagination',
    cue: /\b(paginat\w+|paging|infinite scroll\w*|load more)\b|페이지네이션/i,
    awkward: {
      ask: 'Someone asks for a page past the end, or for a negative or huge page size. What comes back?',
      choices: [
        check(
          'An empty page',
          'A page past the end is empty, and a bad size falls back to the nearest allowed.',
        ),
        check('An error', 'A page or size out of range is refused with the allowed range.'),
      ],
    },
    doubt: {
      ask: 'Suppose {things} are added while someone is paging. May one be shown twice, or skipped?',
      choices: [
        rule('That is acceptable', 'Pages may shift when the data changes.'),
        check('Never', 'Paging shows each {thing} exactly once, even while others are added.'),
      ],
    },
    concerns: [
      {
        id: 'pagination.style',
        title: 'Paging style',
        dimension: 'goal',
        class: 'public-name',
        ask: 'How does someone get the next page, and do they see the total?',
        why: 'Numbered pages allow jumping; a cursor stays right while data changes.',
        said: /\b(cursor|offset|infinite scroll\w*|load more)\b/i,
        choices: [
          check('Numbered pages', 'Results come in numbered pages, with the total count.'),
          check('A cursor', 'Each page carries a cursor for the next one.'),
          check('Load on scroll', 'More results load as the user scrolls.'),
        ],
      },
      {
        id: 'pagination.size',
        title: 'Page size and order',
        dimension: 'constraints',
        ask: 'How many are on a page by default and at most, and in which order?',
        why: 'It bounds the cost of one request.',
        said: /\b\d+ (\w+ )?(per|a) page\b/i,
        choices: [
          check('20, fixed', 'A page holds 20 {things}.'),
          check('20, up to 100', 'A page holds 20 {things} by default, and up to 100 on request.'),
        ],
      },
    ],
  },
  {
    id: 'tags',
    name: 'Tags and categories',
    cue: /\b(tag(s|ging)|categor(ies|i[sz]\w+))\b|태그|카테고리/i,
    concerns: [
      {
        id: 'tags.who',
        title: 'Tags and categories',
        dimension: 'goal',
        ask: 'Who defines the tags or categories, and can one {thing} have several?',
        why: 'A fixed list stays tidy; free tags need no upkeep.',
        choices: [
          rule('A fixed list, one each', 'Each {thing} has one category from a fixed list.'),
          check(
            'Users make them, one each',
            'A user can create categories and give each {thing} one.',
          ),
          check('Free tags, several each', 'A user can give each {thing} any number of tags.'),
        ],
      },
    ],
  },
  {
    id: 'favourites',
    name: 'Favourites',
    cue: /\b(favou?rites?|wish ?lists?|watch ?lists?|save for later)\b|즐겨찾기/i,
    concerns: [
      {
        id: 'favourites.where',
        title: 'Favourites',
        dimension: 'goal',
        ask: 'Where do people find their favourites, and do those follow them across devices?',
        why: 'Following them needs an account.',
        choices: [
          check('A list on this device', 'Favourites appear in one list, kept on the device.'),
          check('A list in their account', 'Favourites appear in one list on every device.'),
          check('Named collections', 'A user can sort favourites into named collections.'),
        ],
      },
    ],
  },
];
