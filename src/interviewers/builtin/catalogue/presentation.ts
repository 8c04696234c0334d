import { check, rule, type Topic } from './concern';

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
    id: 'dashboard',
    name: 'Dashboard',
    cue: /\b(dashboards?|charts?|graphs?|analytics|statistics|stats|visuali[sz]\w+|reporting|(sales|monthly|weekly) reports?)\b|대시보드|통계/i,
    extras: ['Custom layouts', 'Exporting charts'],
    concerns: [
      {
        id: 'dashboard.figures',
        title: 'Figures and charts',
        dimension: 'goal',
        multiple: true,
        ask: 'Which figures matter most, and how should each be shown? Name them.',
        why: 'The first screen should answer the main question.',
        choices: [
          check('Headline numbers', 'The key totals are shown as numbers at the top.'),
          check('A trend over time', 'A line chart shows the trend over time.'),
          check('A breakdown', 'A chart compares the categories.'),
          check('A table of details', 'A table lists the records behind the figures.'),
        ],
      },
      {
        id: 'dashboard.period',
        title: 'Period and freshness',
        dimension: 'constraints',
        ask: 'Which period is shown at first, can it be changed, and how fresh are the figures?',
        why: 'Live figures cost far more than daily ones.',
        choices: [
          check('The last 30 days', 'The figures cover the last 30 days, as of loading.'),
          check('A range to choose', 'The user can choose the date range.'),
          check(
            'A range, refreshing itself',
            'The user can choose the range, and the figures refresh every minute.',
          ),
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
  {
    id: 'calendar',
    name: 'Dates',
    cue: /\b(calendars?|due dates?|deadlines?|planner)\b|달력|일정/i,
    concerns: [
      {
        id: 'calendar.view',
        title: 'Dates and calendar',
        dimension: 'goal',
        multiple: true,
        ask: 'How are dated {things} shown, can they repeat, and what happens when one is overdue?',
        why: 'Repeats and views are each real work.',
        choices: [
          check('A list by date', 'The {things} are listed by date, with overdue ones marked.'),
          check('A month or week view', 'A calendar shows the {things} by month or week.'),
          check('Repeats', 'The {things} can repeat daily, weekly or monthly.'),
        ],
      },
    ],
  },
  {
    id: 'progress',
    name: 'Progress',
    cue: /\b(to-?dos?|kanban|task (list|manager|board|tracker)|habits?|workflow|approvals?)\b|할\s?일/i,
    concerns: [
      {
        id: 'progress.states',
        title: 'Stages and progress',
        dimension: 'goal',
        multiple: true,
        ask: 'Which stages does each {thing} go through, and what happens to finished ones?',
        why: 'It shapes the main screen.',
        choices: [
          check('Open or done', 'Each {thing} can be marked done, and that can be taken back.'),
          check('Columns', 'The {things} move between to do, in progress and done.'),
          check('Priorities and due dates', 'Each {thing} can have a priority and a due date.'),
          check('Streaks or totals', 'Progress over time is shown as streaks or totals.'),
          check('Hide finished ones', 'Finished {things} move out of the main list.'),
        ],
      },
    ],
  },
  {
    id: 'publishing',
    name: 'Publishing',
    cue: /\b(blog|cms|wiki|articles|rich text|markdown editor|portfolio|landing page)\b|블로그/i,
    concerns: [
      {
        id: 'publishing.writing',
        title: 'Writing content',
        dimension: 'goal',
        ask: 'Who writes the content, in what, and are there drafts?',
        why: 'An editor in the browser needs sign-in and storage.',
        choices: [
          rule('Files in the project', 'Content is written as files in the project.'),
          check('An editor', 'An author writes and publishes in an editor in the browser.'),
          check(
            'An editor, with drafts',
            'An author can save drafts and preview them before publishing.',
          ),
        ],
      },
    ],
  },
  {
    id: 'maps',
    name: 'Maps',
    cue: /\b((on|with|interactive) (an? )?maps?|map view|gps|geoloc\w+|nearby|near me)\b|지도/i,
    concerns: [
      {
        id: 'maps.use',
        title: 'Map and location',
        dimension: 'goal',
        multiple: true,
        ask: 'What is on the map, and does it use the person’s own location?',
        why: 'Location needs permission, which can be refused.',
        choices: [
          check('Pins with details', 'Each place is a pin that opens its details.'),
          check(
            'Near me',
            'With permission, places are sorted by distance; without it, the user types a place.',
          ),
          check('Directions', 'Each place links to directions.'),
        ],
      },
    ],
  },
  {
    id: 'media',
    name: 'Media',
    cue: /\b(galler(y|ies)|(video|audio|music) player|slideshow|carousel)\b|갤러리/i,
    concerns: [
      {
        id: 'media.view',
        title: 'Viewing media',
        dimension: 'goal',
        multiple: true,
        ask: 'How is media laid out, and what happens on a click?',
        why: 'It is most of what people will see.',
        choices: [
          check('A grid that opens large', 'Media is shown as a grid, and a click opens it large.'),
          check(
            'Next and previous',
            'The viewer moves to the next or previous one by button, key or swipe.',
          ),
          check('Albums or playlists', 'Media can be grouped into albums or playlists.'),
        ],
      },
    ],
  },
  {
    id: 'quiz',
    name: 'Quizzes',
    cue: /\b(quiz\w*|flash ?cards?|exams?|leaderboards?|trivia)\b|퀴즈/i,
    concerns: [
      {
        id: 'quiz.scoring',
        title: 'Questions and scoring',
        dimension: 'goal',
        multiple: true,
        ask: 'What kinds of question are there, how are they scored, and when is the right answer shown?',
        why: 'These are the rules of the game.',
        choices: [
          check(
            'Multiple choice, scored at the end',
            'Questions are multiple choice, and the score is shown at the end.',
          ),
          check('Feedback at once', 'Each answer is marked at once, with the right one shown.'),
          check('A time limit', 'An unanswered question counts as wrong when time runs out.'),
          check('Scores are kept', 'Past scores are kept and ranked.'),
        ],
      },
    ],
  },
  {
    id: 'convert',
    name: 'Conversion',
    cue: /\b(convert\w*|resiz\w+|compress\w*|transcod\w+)\b|변환/i,
    concerns: [
      {
        id: 'convert.result',
        title: 'Converted output',
        dimension: 'goal',
        ask: 'From which formats to which, and where does the result go?',
        why: 'Writing over the original cannot be undone.',
        choices: [
          check(
            'Beside the original',
            'The result is written beside the original, which is left unchanged.',
          ),
          check(
            'To a chosen place',
            'The result goes where the user says, and the original is left unchanged.',
          ),
          check(
            'Returned or printed',
            'The result is returned or printed, and no file is written.',
          ),
        ],
      },
      {
        id: 'convert.loss',
        title: 'What must survive',
        dimension: 'constraints',
        ask: 'What must survive the conversion, such as order, types, quality or metadata? And what if it cannot?',
        why: 'Formats rarely match exactly.',
        choices: [
          check('Warn of any loss', 'Whatever cannot be converted is reported in a warning.'),
          check('Refuse any loss', 'A conversion that would lose something fails, saying what.'),
        ],
      },
    ],
  },
];
