import { check, type Topic } from '../concern';

export const COPIES: Topic[] = [
  {
    id: 'sync',
    name: 'Sync',
    cue: /\b((?<!(out of|in) )sync\w*|offline)\b|동기화|오프라인/i,
    concerns: [
      {
        id: 'sync.conflict',
        title: 'Sync conflicts',
        dimension: 'goal',
        ask: 'The same {thing} is changed in two places before they sync. Which change wins?',
        why: 'Otherwise one is lost without a word.',
        choices: [
          check('The latest', 'Of two conflicting changes, the later one wins.'),
          check('One side always', 'One side is the source of truth, and always wins.'),
          check('Keep both and ask', 'Conflicting changes are both kept until the user chooses.'),
        ],
      },
      {
        id: 'sync.deletion',
        title: 'Deletions in sync',
        dimension: 'constraints',
        ask: 'When something is deleted on one side, what happens on the other?',
        why: 'Syncing a mistake doubles it.',
        choices: [
          check('It stays', 'A deletion is not passed on.'),
          check('It goes too', 'A deletion is passed on.'),
          check('It is archived', 'What is deleted on one side is archived on the other.'),
        ],
      },
    ],
  },
  {
    id: 'backup',
    name: 'Backups',
    cue: /\b(back ?ups?|backs up)\b|백업/i,
    concerns: [
      {
        id: 'backup.keep',
        title: 'Keeping backups',
        dimension: 'goal',
        ask: 'What is backed up, where to, and how many copies are kept?',
        why: 'Old copies fill the disk; too few lose history.',
        choices: [
          check('The last seven', 'The seven newest backups are kept.'),
          check('All of them', 'No backup is ever removed automatically.'),
          check(
            'Daily, weekly and monthly',
            'Seven daily, four weekly and twelve monthly backups are kept.',
          ),
        ],
      },
      {
        id: 'backup.restore',
        title: 'Restoring',
        dimension: 'criteria',
        multiple: true,
        ask: 'How is a backup restored, and must it be checked or encrypted?',
        why: 'An untested backup may be worthless.',
        choices: [
          check('Restore it whole', 'Restoring a backup reproduces the original data.'),
          check('Verify each one', 'Each backup is verified after it is written.'),
          check('Encrypt it', 'Backups are encrypted.'),
        ],
      },
    ],
  },
];
