import { check, rule, type Topic } from '../concern';

export const PRESENTATION: Topic[] = [
  {
    id: 'forms',
    name: 'Forms',
    cue: /\b(forms?|surveys?|questionnaires?|wizard)\b|설문|양식/i,
    concerns: [
      {
        id: 'forms.fields',
        title: 'Form fields',
        dimension: 'goal',
        ask: 'Which fields does the form have, which are required, and what counts as valid?',
        why: 'Every field costs some people their patience.',
        said: /\bform with .+(,| and )/i,
        choices: [
          rule(
            'Those in my example',
            'The form has the fields in the worked example, all required.',
          ),
          rule(
            'Name, email and message',
            'The form asks for a name, a valid email address and a message.',
          ),
          rule(
            'Several steps',
            'The form is split into steps, and going back keeps what was entered.',
          ),
        ],
      },
      {
        id: 'forms.submit',
        title: 'After submitting',
        dimension: 'constraints',
        multiple: true,
        ask: 'Where does a submission go, and what does the sender see next?',
        why: 'Someone has to receive it.',
        choices: [
          check(
            'Saved, with thanks',
            'A submission is stored, and the sender sees a confirmation.',
          ),
          check('Emailed to us', 'A submission is emailed to a configured address.'),
          check('A copy to the sender', 'The sender gets a copy by email.'),
          check('Spam is blocked', 'Automated submissions are rejected.'),
        ],
      },
    ],
  },
  {
    id: 'theme',
    name: 'Theme',
    cue: /\b(dark (mode|theme)|light mode|them(es|ing))\b|다크\s?모드|테마/i,
    example:
      'Give one real case: with which system setting and which click, what exactly does someone see, also after a reload?',
    extras: ['Custom colour themes', 'A redesign'],
    awkward: {
      ask: 'A logo, picture or chart is hard to read in the other theme. What should happen?',
      choices: [
        check(
          'Leave pictures alone',
          'Pictures are unchanged, and text stays readable in every theme.',
        ),
        check('Give each a variant', 'Logos and charts have a variant for each theme.'),
      ],
    },
    doubt: {
      ask: 'Suppose someone opens it at night on a slow connection. May the wrong theme show for a moment?',
      choices: [
        rule('That is acceptable', 'The theme may be applied after the page first shows.'),
        check('Never', 'The chosen theme shows from the first paint.'),
      ],
    },
    concerns: [
      {
        id: 'theme.switch',
        title: 'Choosing the theme',
        dimension: 'goal',
        ask: 'Does the theme follow the system or a switch, and which does a new visitor get?',
        why: 'It decides the first impression.',
        choices: [
          check('Follow the system', 'The theme follows the system’s setting.'),
          check('A switch', 'A switch changes the theme, which starts as light.'),
          check(
            'System, with a switch',
            'The theme follows the system until the user chooses one.',
          ),
        ],
      },
      {
        id: 'theme.memory',
        title: 'Remembering the theme',
        dimension: 'constraints',
        ask: 'Is the choice remembered on the device, or in the account?',
        why: 'An account carries it to other devices.',
        choices: [
          check('On the device', 'The chosen theme survives a reload on that device.'),
          check('In the account', 'The chosen theme follows the user to every device.'),
        ],
      },
    ],
  },
  {
    id: 'accessibility',
    name: 'Accessibility',
    cue: /\b(accessibility|a11y|wcag|screen readers?|accessible(?! (from|to|by|via|on|only)\b))\b/i,
    concerns: [
      {
        id: 'accessibility.level',
        title: 'Accessibility',
        dimension: 'criteria',
        multiple: true,
        ask: 'Which standard must it meet, and with which aids must it work?',
        why: 'Without a target, nobody can say that it is met.',
        choices: [
          check('By keyboard', 'Every action works by keyboard, with a visible focus.'),
          check(
            'With a screen reader',
            'Controls, changes and errors are announced to a screen reader.',
          ),
          check(
            'Zoom and contrast',
            'Text keeps its contrast, and stays usable at twice the size.',
          ),
          check('WCAG AA', 'It meets WCAG 2.2 at level AA.'),
        ],
      },
    ],
  },
  {
    id: 'i18n',
    name: 'Languages',
    cue: /\b(i18n|locali[sz]\w+|translat\w+|multi-?lingual|(multiple|several|other) languages|internationali[sz]\w+)\b|다국어|번역/i,
    awkward: {
      ask: 'A text has no translation yet. What is shown?',
      choices: [
        check('The default language', 'A missing translation falls back to the default language.'),
        check('The build fails', 'A missing translation fails the build.'),
      ],
    },
    concerns: [
      {
        id: 'i18n.languages',
        title: 'Languages',
        dimension: 'goal',
        userFact: true,
        ask: 'Which languages are needed, and does it cover the content, dates and numbers as well as the interface?',
        why: 'Right-to-left languages change the layout.',
        choices: [],
      },
      {
        id: 'i18n.choice',
        title: 'Choosing the language',
        dimension: 'constraints',
        ask: 'How is someone’s language chosen and remembered?',
        why: 'A language in the address can be linked to and indexed.',
        choices: [
          check('From their system', 'The language follows the browser or system.'),
          check('A menu', 'A user picks the language from a menu, and it is remembered.'),
          check('In the address', 'Each language has its own addresses.'),
        ],
      },
    ],
  },
];
