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

/** Each option stands without a typed rule, and the question is there to draw one. */
export const RULE_CHOICES = [
  rule(
    'The usual rules',
    'It follows the usual rules for such work, with its values in one place.',
  ),
  check('Values that we can change', 'Its rates and thresholds can be changed without code.'),
  check('Values that differ by kind', 'Its rates and thresholds can differ from kind to kind.'),
  check('Past results stand', 'A change of rule leaves earlier results as they were.'),
];

export const working: Concern = {
  id: 'rules.working',
  only: 'unfamiliar',
  title: 'Rules of the trade',
  dimension: 'goal',
  multiple: true,
  ask: 'How exactly is the result worked out: by which formula, thresholds or order of precedence, and in which units or notation?',
  why: 'An outsider would guess the rules of your trade wrongly.',
  choices: RULE_CHOICES,
};

export const never: Concern = {
  id: 'rules.never',
  only: 'new',
  title: 'What it must never do',
  dimension: 'constraints',
  multiple: true,
  ask: 'What must it never show, store, send or overwrite?',
  why: 'These mistakes cannot be taken back.',
  choices: [
    rule('No such rule', 'Nothing is ruled out beyond what this spec names.'),
    check('Personal details', 'Names and contact details are left out of what others receive.'),
    check('Other people’s data', 'Nobody can see data that belongs to someone else.'),
    check('Earlier records', 'A finished record is never changed; a correction is a new one.'),
    check('Messages by itself', 'Nothing is sent unless a person sends it.'),
    check('Data to outside services', 'No data is sent to an outside service.'),
  ],
};
