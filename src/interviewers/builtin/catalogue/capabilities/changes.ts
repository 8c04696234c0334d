import { check, rule, type Concern, type Topic } from '../concern';

const previewOrUndo: Concern = {
  id: 'safety.undo',
  title: 'Preview or undo',
  dimension: 'constraints',
  always: true,
  multiple: true,
  ask: 'A mistake here is hard to take back. Should there be a preview, a confirmation or an undo?',
  why: 'Without one, a wrong run loses data for good.',
  said: /\b(dry[- ]run|undo|roll ?back|preview (first|before)|confirm\w* (first|before))\b/i,
  choices: [
    check(
      'Preview first',
      'It shows what would change, and changes nothing until that is confirmed.',
    ),
    check('Undo', 'The last change can be undone, restoring what was there.'),
    check('Keep a backup', 'The originals are kept until the user removes them.'),
    rule('None', 'Changes apply at once, with no preview or undo.'),
  ],
};

const COLLISION_SAID =
  /\b(collisions?|already exists?|same name|never overwrit\w+)\b.*\b(skip|suffix|number|stop|fail|overwrite|keep)/i;

/** Work that cannot be taken back. */
export const CHANGES: Topic[] = [
  {
    id: 'rename',
    name: 'Renaming and moving',
    cue: /\b(renam\w+|overwrit\w+|in[- ]place|(mov(e|es|ing)|organi[sz]\w+|sorts?|tid(y|ies)) (\w+ ){0,3}(files?(?! storage)|folders?|director\w+|photos|images|downloads|documents|records|data))\b|이름.{0,4}(변경|바꾸)|덮어쓰/i,
    concerns: [
      {
        id: 'rename.collision',
        title: 'Collisions',
        dimension: 'constraints',
        always: true,
        ask: 'The new name or place is already taken, or two {things} would get the same one. What happens?',
        why: 'The usual default overwrites one of them without a word.',
        said: COLLISION_SAID,
        choices: [
          check(
            'Skip and report',
            'When the target exists, both are left as they are and the clash is reported.',
          ),
          check('Add a number', 'When the target exists, a number is added to the new name.'),
          check('Stop before any change', 'Any clash stops the run before anything changes.'),
          check('Overwrite', 'When the target exists, it is replaced.'),
        ],
      },
      previewOrUndo,
      {
        id: 'rename.pattern',
        title: 'New names',
        dimension: 'goal',
        class: 'public-name',
        only: 'new',
        ask: 'What is the exact pattern for the new names or places, and what if a part of it, such as a date, is missing?',
        why: 'You will live with these names.',
        said: /yyyy|\{\w+\}/i,
        choices: [
          rule(
            'As in my example, else skip',
            'Names follow the worked example; what lacks a part is skipped.',
          ),
          rule('A pattern I pass in', 'The user gives the pattern on each run.'),
        ],
      },
    ],
  },
  {
    id: 'delete',
    name: 'Deleting',
    doubt: {
      ask: 'Suppose someone needs the deleted data a month later, or the law wants it gone. What is kept, and for how long?',
      choices: [
        check('Nothing is kept', 'What is deleted is gone for good.'),
        check('Kept for 30 days', 'What is deleted can be restored for 30 days, and is then gone.'),
        check('A record of it', 'A record says what was deleted, when and by whom.'),
      ],
    },
    cue: /\b(delet(e|es|ing|ion)|purg\w+|prun\w+|wipes?|eras\w+|(remov\w+|cleans? ?up) (\w+ ){0,2}(files?|accounts?|users?|records?|rows|branches|data|duplicates|logs))\b|삭제/i,
    concerns: [
      previewOrUndo,
      {
        id: 'delete.collision',
        title: 'Collisions with what is in use',
        dimension: 'constraints',
        always: true,
        ask: 'Something to be deleted is still in use, or other data refers to it. What happens, and what must never be deleted?',
        why: 'Deleting it anyway breaks whatever depends on it.',
        said: /\bcascad\w+/i,
        choices: [
          check(
            'Keep it and say why',
            'What is still in use is not deleted, and the reason is given.',
          ),
          check('Delete those too', 'What depends on it is deleted with it.'),
          check(
            'Keep the rest, unlinked',
            'What refers to it is kept, with the reference removed.',
          ),
        ],
      },
    ],
  },
  {
    id: 'migrate',
    name: 'Migration',
    example: 'Give one real record or file as it is today, and exactly what it is afterwards.',
    awkward: {
      ask: 'Something cannot be carried over, or the migration stops half way. What happens?',
      choices: [
        check(
          'List it and go on',
          'What cannot be carried over is listed, and a second run picks up the rest.',
        ),
        check('Take it all back', 'A failure leaves everything as it was.'),
      ],
    },
    doubt: {
      ask: 'Suppose old links, ids or clients are still in use afterwards. Must they keep working, and for how long?',
      choices: [
        rule('No', 'Everything switches at once.'),
        check('For a while', 'The old and the new both work for a set time.'),
        check('For good', 'Old links and ids keep working.'),
      ],
    },
    cue: /\b(migrat\w+|backfill\w*|move (our|the) (\w+ ){1,3}from (\w+ ){1,3}to)\b|마이그레이션/i,
    concerns: [
      {
        id: 'migrate.collision',
        title: 'Collisions',
        dimension: 'constraints',
        always: true,
        ask: 'Something being migrated already exists at the destination, or clashes with what is there. Which wins?',
        why: 'A second run, or a half-finished one, always meets this.',
        said: COLLISION_SAID,
        choices: [
          check(
            'Keep what is there',
            'What exists at the destination is kept, and the clash is reported.',
          ),
          check('The migrated one', 'What is migrated replaces what is at the destination.'),
          check('Stop', 'A clash stops the migration with nothing changed.'),
        ],
      },
      previewOrUndo,
      {
        id: 'migrate.downtime',
        title: 'Downtime',
        dimension: 'constraints',
        ask: 'May it be offline during the switch, and for how long?',
        why: 'No downtime means running old and new side by side.',
        said: /\bdowntime\b/i,
        choices: [
          rule('A planned pause', 'It may be offline during a planned window.'),
          rule('Read-only', 'It stays readable during the switch.'),
          rule('No downtime', 'It stays fully usable during the switch.'),
        ],
      },
    ],
  },
];
