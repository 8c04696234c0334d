import { check, rule, type Concern } from '../concern';

export const timing: Concern = {
  id: 'rules.timing',
  only: 'new',
  title: 'Time rules',
  dimension: 'constraints',
  multiple: true,
  ask: 'Which time rules apply to {things}: how long they last or are kept, notice needed, or a cut-off for changes?',
  why: 'Unless you say so, nothing expires and any date is accepted.',
  choices: [
    rule('None', 'The {things} stay until someone removes them.'),
    check('They expire', 'Old or unused {things} lapse by themselves.'),
    check('They can repeat', 'The {things} can repeat daily, weekly or monthly.'),
    check('A cut-off', 'Past a cut-off, {things} cannot be added or changed.'),
  ],
};

export const rights: Concern = {
  id: 'rules.rights',
  only: 'new',
  title: 'Who may change what',
  dimension: 'constraints',
  ask: 'Who may create, change or cancel {things}, and does anyone approve them first?',
  why: 'Otherwise everyone may change everything.',
  choices: [
    rule('Anyone with access', 'Anyone with access may change any {thing}.'),
    check('The owner or an admin', 'Only its owner or an admin can change or cancel each {thing}.'),
    check('After approval', 'New {things} take effect once an admin approves them.'),
  ],
};

export const limits: Concern = {
  id: 'rules.limits',
  title: 'Limits on use',
  only: 'action',
  dimension: 'constraints',
  ask: 'Is there a limit on how often, how many or for how long, for each person or in all?',
  why: 'Unless you give a number, there is no limit.',
  choices: [
    rule('No limit', 'There is no limit beyond those this spec names.'),
    check('Once each', 'A second use by the same person is refused.'),
    check('A limit we set', 'Use beyond a configured limit is refused, with the reason.'),
  ],
};

export const reversal: Concern = {
  id: 'rules.reversal',
  title: 'Later changes',
  dimension: 'goal',
  only: 'action',
  about:
    /\b(order|booking|reservation|invoice|payment|subscription|purchase|point|credit|stock)s?\b/i,
  ask: 'If something it was used on is later edited, cancelled or deleted, is its effect undone?',
  why: 'A new feature also meets the flows that exist.',
  choices: [
    rule('It stands', 'A later edit or cancellation leaves its effect as it was.'),
    check('It follows', 'An edit updates its effect, and a cancellation reverses it.'),
  ],
};
