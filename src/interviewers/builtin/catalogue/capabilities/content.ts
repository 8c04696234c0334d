import { check, rule, type Topic } from '../concern';

export const CONTENT: Topic[] = [
  {
    id: 'calendar',
    name: 'Dates',
    cue: /\b(calendars?|due dates?|deadlines?|planner)\b|달력|일정/i,
    concerns: [
      {
        id: 'calendar.view',
        title: 'Dates and calendar',
        only: 'screens',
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
    cue: /\b(to-?dos?|kanban|task (list|manager|board|tracker)|habits?|workflow|approvals?)\b|할\s?일|습관/i,
    concerns: [
      {
        id: 'progress.states',
        title: 'Stages and progress',
        dimension: 'goal',
        multiple: true,
        ask: 'Which stages or targets does each {thing} have, and how is progress shown?',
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
    cue: /\b(blog|cms|wiki|articles|rich text|markdown editor)\b|블로그/i,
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
    cue: /\b(galler(y|ies)|(video|audio|music) player|slideshow|carousel|portfolio(?! track))\b|갤러리/i,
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
    cue: /\b(quiz\w*|flash ?cards?|exams?|trivia)\b|퀴즈/i,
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
    id: 'ranking',
    name: 'Ranking',
    cue: /\b(leaderboards?|rankings?|high scores)\b/i,
    concerns: [
      {
        id: 'ranking.rules',
        title: 'Ranking',
        dimension: 'goal',
        multiple: true,
        ask: 'What is ranked, over which period, and how are ties broken?',
        why: 'People check their own place first.',
        choices: [
          check(
            'Best score of all time',
            'Each person’s best score counts, and the earlier wins a tie.',
          ),
          check('A fresh start each period', 'The ranking starts again each week or season.'),
          check('Their own place too', 'A person sees their own place, even outside the top.'),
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
