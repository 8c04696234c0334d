import { check, rule, type Kind } from '../concern';
import { look, style } from './appearance';

/** A page that turns what is entered into a result, and keeps no list of things. */
export const calculator: Kind = {
  id: 'calculator',
  name: 'Calculator',
  screens: true,
  cue: /\b(calculator|estimator|(converter|generator|simulator|checker) (web ?)?(site|app|page)|(site|website|app|page) (that|to) (calculate|convert|estimate|generate)s?)\b|계산기/i,
  example: 'Give one real case: which values are entered, and exactly which result is shown?',
  extras: ['Accounts', 'Advertising'],
  awkward: {
    ask: 'A value is missing, negative or absurdly large. What do people see?',
    choices: [
      check(
        'A message at the field',
        'An invalid value is explained beside its field, and no result is shown.',
      ),
      check('It cannot be entered', 'Each field accepts only values in its range.'),
    ],
  },
  doubt: {
    ask: 'Suppose people use other units, currencies or languages than you. Which must it offer?',
    choices: [
      rule('Only mine', 'It uses one set of units and one language.'),
      check('A switch', 'A user can switch the units or the currency.'),
      check('Their own', 'Numbers and texts follow the user’s locale.'),
    ],
  },
  concerns: [
    {
      id: 'calculator.inputs',
      title: 'What is entered',
      dimension: 'goal',
      multiple: true,
      ask: 'Which values do people enter or choose, and with which controls?',
      why: 'They make up the whole form.',
      choices: [
        rule('Those in my example', 'It takes the values in the worked example, in plain fields.'),
        check('Sliders', 'Numbers can be set with sliders.'),
        check('Presets', 'Common cases can be chosen from presets.'),
        check('Advanced options', 'Further options are folded away until wanted.'),
      ],
    },
    {
      id: 'calculator.result',
      title: 'The result',
      dimension: 'goal',
      multiple: true,
      describes: true,
      ask: 'What does the result show besides the answer itself?',
      why: 'People trust what they can follow.',
      choices: [
        rule('Only the answer', 'The result is the answer alone.'),
        check('A breakdown', 'A table breaks the result down.'),
        check('A chart', 'A chart shows the result.'),
        check('An explanation', 'The result says how it was reached and what it means.'),
      ],
    },
    look,
    {
      id: 'calculator.moment',
      title: 'When it updates',
      dimension: 'constraints',
      ask: 'Does the result update as people type, or on a button, and where on the page is it?',
      why: 'It sets the layout.',
      choices: [
        check('On a button, below', 'The result appears below the form when a button is pressed.'),
        check('At once, beside the form', 'The result beside the form follows every change.'),
      ],
    },
    {
      id: 'calculator.after',
      title: 'Using a result',
      dimension: 'goal',
      multiple: true,
      ask: 'What can people do with a result?',
      why: 'Otherwise it is gone when they leave.',
      choices: [
        check('Copy it', 'A user can copy the result.'),
        check('Download or print it', 'A user can download or print the result.'),
        check('Share a link', 'A link opens the same values and result.'),
        check('Compare several', 'A user can compare results side by side.'),
      ],
    },
    {
      id: 'calculator.rules',
      title: 'Formula',
      dimension: 'constraints',
      ask: 'Which formula, rates or rounding must it use, and who keeps them current?',
      why: 'Two tools seldom agree to the last digit.',
      choices: [
        rule('The standard ones', 'It uses the standard formula, and names it.'),
        check('Rates that we set', 'Its rates can be changed without changing the code.'),
      ],
    },
    {
      id: 'calculator.memory',
      title: 'Earlier results',
      dimension: 'constraints',
      least:
        'Would it do to remember nothing? If not, which entries or results are kept, and where?',
      ask: 'Are entries and results remembered, and where?',
      why: 'What people enter may be private.',
      choices: [
        rule('Nothing is kept', 'Nothing that is entered is stored.'),
        check('On the device', 'Recent results are kept on the device.'),
        check('In an account', 'A signed-in user can save results.', 'auth'),
      ],
    },
    style,
  ],
};
