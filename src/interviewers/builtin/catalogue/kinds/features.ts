import { check, rule, type Concern, type Wording } from '../concern';
import { limits, reversal, RULE_CHOICES } from './rules';

/** What any new feature of an existing product leaves open. */
export const FEATURE: Concern[] = [
  {
    id: 'feature.rule',
    title: 'How it works',
    dimension: 'goal',
    only: 'action',
    multiple: true,
    ask: 'By which exact rule does it work: which amounts, thresholds, timing or order of precedence?',
    why: 'An outsider would guess your rules wrongly.',
    choices: RULE_CHOICES,
  },
  {
    id: 'feature.conditions',
    title: 'Exceptions',
    dimension: 'goal',
    only: 'action',
    multiple: true,
    ask: 'Which cases are exempt from it, blocked or treated differently, and what happens to them?',
    why: 'Unless you say so, every case is treated alike.',
    choices: [
      rule('None', 'It applies alike in every state, at any time.'),
      check(
        'Once finished or locked',
        'It is refused for {things} that are finished or locked, with the reason.',
      ),
      check('After a deadline', 'It is refused after a set time, with the reason.'),
      check('Staff can make an exception', 'Staff can set it aside for one case.'),
    ],
  },
  {
    id: 'feature.shown',
    title: 'Where it shows',
    dimension: 'constraints',
    only: 'action',
    multiple: true,
    ask: 'How is its result shown, and where: on which screen, list, printout or export, and in which order?',
    why: 'Each place is a further change.',
    choices: [
      rule('Only where it was done', 'It shows only on the {thing} itself.'),
      check('In lists', 'Lists of {things} show it.'),
      check('As a filter or order', 'Lists can be filtered or sorted by it.'),
      check('In exports and reports', 'Exports and reports include it.'),
    ],
  },
  {
    id: 'feature.effects',
    title: 'What follows',
    dimension: 'goal',
    only: 'action',
    multiple: true,
    ask: 'What follows when it is used: who is told and how, what is recorded, and what else changes?',
    why: 'These are found missing only after release.',
    choices: [
      rule('Nothing else', 'It has no effect beyond those this spec names.'),
      check('Someone is notified', 'Those concerned are notified.'),
      check('It is recorded', 'A record says who did it, when and why.'),
      check('Totals or stock follow', 'Totals, counts and stock are updated to match.'),
      check('It can be taken back', 'It can be undone, restoring what was there.'),
    ],
  },
  limits,
  reversal,
  {
    id: 'feature.reach',
    title: 'What it covers',
    dimension: 'goal',
    only: 'action',
    ask: 'Which {things}, and which parts of them, does it cover, and what is left out?',
    why: 'Related data is easily forgotten, or swept along.',
    choices: [
      rule(
        'Only the thing itself',
        'It covers each {thing} alone, and nothing that is attached to it.',
      ),
      check('What belongs to it too', 'It also covers what belongs to each {thing}.'),
      check('The user chooses', 'The user chooses what it covers.'),
    ],
  },
  {
    id: 'feature.values',
    title: 'What is entered',
    dimension: 'goal',
    only: 'action',
    ask: 'What does someone enter or choose for it: what is required, what is valid, and what is the default?',
    why: 'It becomes the form or the request, and its checks.',
    choices: [
      rule('As in my example', 'It takes the values in the worked example, all required.'),
      check('From a fixed list', 'Its values come from a fixed list.'),
      check('Free text, with a limit', 'It takes free text, up to a set length.'),
    ],
  },
  {
    id: 'feature.who',
    title: 'Who may use it',
    dimension: 'constraints',
    only: 'feature',
    least:
      'Would it do to offer it to everyone alike? If not, who may use it, and who may see the result?',
    ask: 'Who may use it, and on whose {things}?',
    why: 'Otherwise everyone may.',
    choices: [
      rule('Anyone with access', 'Anyone who can see the {things} may use it.'),
      check('Only the owner', 'People may use it only on their own {things}.'),
      check('The owner or staff', 'Only the owner or the staff may use it.'),
      check('Only admins', 'Only admins may use it.'),
    ],
  },
];

/** What a change leaves open for those who run it. */
export const PLUMBING: Concern[] = [
  {
    id: 'plumbing.signs',
    title: 'Seeing it work',
    dimension: 'criteria',
    only: 'change',
    multiple: true,
    ask: 'How will you see that it is working, or that it has failed?',
    why: 'Otherwise users find out first.',
    choices: [
      check('Failures are logged', 'Each failure is logged with its cause.'),
      check('A metric', 'Its use and its failures are counted in metrics.'),
      check('An alert', 'Repeated failures alert someone.'),
    ],
  },
  {
    id: 'plumbing.rollout',
    title: 'Rollout',
    dimension: 'constraints',
    only: 'plumbing',
    ask: 'Is it on for everyone at release, and must there be a way to turn it off?',
    why: 'A switch is the quickest way back.',
    choices: [
      rule('On for everyone', 'It is on for everyone from its release.'),
      check('A switch', 'A setting turns it off and restores the earlier behaviour.'),
      check('Some users first', 'It can be turned on for some users first.'),
    ],
  },
  {
    id: 'plumbing.settings',
    title: 'What can be adjusted',
    dimension: 'constraints',
    only: 'plumbing',
    least:
      'Would fixed values do, the same for everyone? If not, what must be adjustable, where, and by whom?',
    ask: 'Which of its values must be adjustable, where, and by whom?',
    why: 'Each setting has to be named, checked and kept.',
    choices: [
      rule('None', 'Its values are fixed in the code.'),
      check(
        'In configuration',
        'Its values can be changed in configuration, for each environment.',
      ),
      check('For each user or customer', 'Its values can differ by user or customer.'),
    ],
  },
];

export const existingData: Wording = {
  title: 'What exists already',
  ask: 'Suppose it meets the {things} that exist already. Does it apply to them, and with which value?',
  choices: [
    rule('New ones only', 'It applies from now on, and existing {things} stay as they are.'),
    check('A default for the old', 'Existing {things} get a default value.'),
    check('Worked out for the old', 'It is applied to existing {things} too.'),
  ],
};
