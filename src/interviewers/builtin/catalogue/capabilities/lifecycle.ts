import { check, rule, type Topic } from '../concern';

export const LIFECYCLE: Topic[] = [
  {
    id: 'cancel',
    name: 'Cancelling',
    cue: /\b(cancel\w*|refunds?|returns(?= (for|of|and)\b))\b/i,
    concerns: [
      {
        id: 'cancel.money',
        title: 'Money back',
        dimension: 'goal',
        only: 'change',
        ask: 'What is refunded: all of it or a part, how, and is there a fee?',
        why: 'Money that goes back has to match what came in.',
        choices: [
          rule('Staff refund by hand', 'Refunds are made by staff, outside this work.'),
          check('All, automatically', 'The full amount goes back the way it was paid.'),
          check('A part', 'Single items or part of the amount can be refunded.'),
        ],
      },
    ],
  },
  {
    id: 'archive',
    name: 'Archiving',
    cue: /\b(archiv(e|es|ing)|soft[- ]delet\w+|trash|deactivat\w+)\b/i,
    concerns: [
      {
        id: 'archive.state',
        title: 'Once put away',
        dimension: 'goal',
        multiple: true,
        only: 'change',
        ask: 'Once {things} are put away, where can they still be seen, and can they be edited or restored?',
        why: 'Every list and search has to know.',
        choices: [
          check(
            'Hidden, and restorable',
            'They leave the usual lists, are found under a filter, and can be restored.',
          ),
          check('Read-only', 'They cannot be edited until they are restored.'),
          check('Removed after a time', 'They are removed for good after a set time.'),
        ],
      },
    ],
  },
  {
    id: 'bulk',
    name: 'Many at once',
    cue: /\b(bulk|in batches|(several|multiple|many) \w+ at once)\b/i,
    concerns: [
      {
        id: 'bulk.partial',
        title: 'Many at once',
        dimension: 'goal',
        ask: 'How many can be handled at once, how are they chosen, and what if only some succeed?',
        why: 'Half a batch is hard to sort out afterwards.',
        choices: [
          check('All or nothing', 'If one fails, none is changed.'),
          check('Each on its own', 'Those that can succeed do, and each failure is listed.'),
        ],
      },
    ],
  },
];
