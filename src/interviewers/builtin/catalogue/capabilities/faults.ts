import { check, type Topic } from '../concern';

/** The usual families of fault. Each asks for the rule that was broken. */
export const FAULTS: Topic[] = [
  {
    id: 'fault-time',
    name: 'Dates and times',
    cue: /\b(time ?zones?|dates?|(wrong|local) (time|day)|midnight|overnight|night|daylight|dst|a day (early|late)|reminders?|schedul\w+)\b/i,
    concerns: [
      {
        id: 'fault.time',
        title: 'Whose time counts',
        dimension: 'goal',
        ask: 'Whose time zone counts, and what happens at midnight or when the clocks change?',
        why: 'Most faults with dates sit on those edges.',
        choices: [
          check(
            'The user’s',
            'Dates and times follow each user’s time zone, also when the clocks change.',
          ),
          check('The business’s', 'Dates and times follow one configured time zone.'),
          check('UTC', 'Dates and times are in UTC.'),
        ],
      },
    ],
  },
  {
    id: 'fault-amounts',
    name: 'Amounts',
    cue: /\b(totals?|round\w+|cents?|prices?|amounts?|tax|vat|balances?|discounts?|counts?|estimat\w+|quantit\w+|scores?|averages?)\b/i,
    concerns: [
      {
        id: 'fault.amounts',
        title: 'How the amount is worked out',
        dimension: 'goal',
        ask: 'What counts towards the amount, in which order, and where is it rounded?',
        why: 'The right figure has to be defined before it can be tested.',
        choices: [
          check('Rounded once', 'The amount is rounded once, at the end.'),
          check('Rounded line by line', 'Each line is rounded, and the total is their sum.'),
        ],
      },
    ],
  },
  {
    id: 'fault-order',
    name: 'Order',
    cue: /\b(sort(s|ed|ing)|sort order|alphabetical\w*|(wrong|random|out of) order|ranked|ranking)\b/i,
    concerns: [
      {
        id: 'fault.order',
        title: 'The right order',
        dimension: 'goal',
        multiple: true,
        ask: 'By what is it sorted, in which language’s alphabet, and where do ties and empty values go?',
        why: 'There is more than one right order.',
        choices: [
          check(
            'As people would sort it',
            'Text is sorted without regard to case, and numbers by value.',
          ),
          check('Empty values last', 'Entries with no value to sort by come last.'),
          check('Ties keep their order', 'Entries that tie keep their earlier order.'),
        ],
      },
    ],
  },
  {
    id: 'fault-repeats',
    name: 'Duplicates',
    cue: /\b(twice|duplicat\w+|double\w*|multiple times|more than once)\b/i,
    concerns: [
      {
        id: 'fault.repeats',
        title: 'What counts as a repeat',
        dimension: 'goal',
        ask: 'What makes two of them the same one, within what time, and what does the repeat get back?',
        why: 'A real second one must still go through.',
        choices: [
          check('The first result', 'A repeat gets the first result and changes nothing.'),
          check('An error', 'A repeat is refused, with the reason.'),
        ],
      },
    ],
  },
  {
    id: 'fault-text',
    name: 'Text and files',
    cue: /\b(accents?|umlauts?|unicode|encoding|emojis?|(special|non-\w+) characters?|garbled|csv|excel|imports?)\b/i,
    concerns: [
      {
        id: 'fault.text',
        title: 'Text that must work',
        dimension: 'goal',
        ask: 'Which encodings, characters and formats must work, and which program produces or opens them?',
        why: 'Files from spreadsheets are often not UTF-8.',
        choices: [
          check('Any text in UTF-8', 'Any Unicode text in UTF-8 passes through unchanged.'),
          check(
            'Files from Excel too',
            'Files that Excel writes are read correctly, in any of its encodings.',
          ),
        ],
      },
    ],
  },
  {
    id: 'fault-session',
    name: 'Sessions',
    cue: /\b((log|sign)(ged|ed|s)? ?(in|out)|(access|refresh|auth|bearer|user|admin) (session|token)s?|(session|token)s? (\w+ )?(expir\w+|tim(es?|ed) ?out|cookies?|lost|invalid|refresh\w*))\b/i,
    concerns: [
      {
        id: 'fault.session',
        title: 'When a session ends',
        dimension: 'goal',
        ask: 'How long should a sign-in last, across tabs and devices, and what should end it?',
        why: 'The fix must not keep everyone signed in for ever.',
        choices: [
          check('As configured today', 'A session lasts for its configured time, in every tab.'),
          check('While it is in use', 'A session is renewed for as long as it is in use.'),
        ],
      },
    ],
  },
  {
    id: 'fault-stale',
    name: 'Freshness',
    cue: /\b(stale|cach\w+|out of date|outdated|deleted|old (data|values?|prices?)|(not|n['’]t) (updat|refresh)\w*|search results)\b/i,
    concerns: [
      {
        id: 'fault.stale',
        title: 'How soon a change shows',
        dimension: 'goal',
        ask: 'How soon must a change show, where, and for whom?',
        why: 'At once costs more than within a minute.',
        choices: [
          check('At once', 'A change shows in the very next read.'),
          check('Within a minute', 'A change shows everywhere within a minute.'),
        ],
      },
    ],
  },
  {
    id: 'fault-size',
    name: 'Size and time',
    cue: /\b(large|big|huge|uploads?|time(s|d)? ?outs?|hangs?|freez\w+|memory)\b/i,
    concerns: [
      {
        id: 'fault.size',
        title: 'The largest case',
        dimension: 'goal',
        ask: 'How large a case must work, in what time, and what happens beyond that?',
        why: 'Without a limit the fault only moves.',
        choices: [
          check(
            'Refuse beyond a limit',
            'What is over the limit is refused at once, naming the limit.',
          ),
          check('Any size, with progress', 'A large case runs to its end and shows its progress.'),
        ],
      },
    ],
  },
];
