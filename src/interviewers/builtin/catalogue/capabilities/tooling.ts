import { check, rule, type Topic } from '../concern';

/** What commands, libraries and data jobs often work on. */
export const TOOLING: Topic[] = [
  {
    id: 'git',
    name: 'Git',
    cue: /\b(git|commits?|branches|repos?|repositor(y|ies)|changelogs?|pull requests?)\b/i,
    concerns: [
      {
        id: 'git.range',
        title: 'Which history',
        dimension: 'goal',
        multiple: true,
        ask: 'Which branches and commits does it cover by default, and which does it leave out?',
        why: 'A repository holds far more than is meant.',
        choices: [
          rule('The current branch', 'It covers the current branch.'),
          rule('Since the last tag', 'It covers the commits since the last tag.'),
          rule('Every branch', 'It covers every branch, local and remote.'),
          check('Not merges or bots', 'It leaves out merges and commits by bots.'),
        ],
      },
    ],
  },
  {
    id: 'network',
    name: 'Remote calls',
    cue: /\b(servers|hosts|urls?|links|https?|ssh|(?<!\b(i|we) )download\w*|scrap\w+|crawl\w*|websites?|certificates?|(api|rest) client|client for|sdk)\b/i,
    concerns: [
      {
        id: 'network.calls',
        title: 'Remote calls',
        dimension: 'constraints',
        multiple: true,
        ask: 'How many remote calls may run at once, and what happens when one is slow, refused or dropped?',
        why: 'The other side has limits, and sometimes fails.',
        choices: [
          check(
            'One at a time, with a timeout',
            'Calls run one at a time, and one that times out is reported.',
          ),
          check('Several at once', 'A limited number of calls run at once.'),
          check('Retry or reconnect', 'A call that fails is tried again after a pause.'),
          check(
            'Respect their limits',
            'It keeps to the other side’s rate limits and rules for robots.',
          ),
        ],
      },
    ],
  },
  {
    id: 'logs',
    name: 'Log lines',
    cue: /\b(logs|log files?)\b/i,
    concerns: [
      {
        id: 'logs.lines',
        title: 'Which lines',
        dimension: 'goal',
        multiple: true,
        ask: 'Which log formats does it read, and how are lines narrowed down: by level, time or pattern?',
        why: 'Most of a log is noise.',
        choices: [
          rule('Every line, as text', 'It reads every line as plain text.'),
          check('By pattern or level', 'Lines can be narrowed by a pattern or a level.'),
          check('By time', 'Lines can be narrowed to a period.'),
          check('Rotated files too', 'It also reads rotated and compressed files.'),
        ],
      },
    ],
  },
  {
    id: 'locale',
    name: 'Locales',
    cue: /\b(dates|money|currenc\w+|phone numbers?|addresses|units|slugs?|slugif\w+|holidays|business days)\b/i,
    concerns: [
      {
        id: 'locale.rules',
        title: 'Regional rules',
        dimension: 'goal',
        ask: 'Which countries, languages or time zones must it get right, and which applies when none is given?',
        why: 'The same value is written differently in each.',
        choices: [
          rule('One, fixed', 'It follows one fixed convention.'),
          check('The caller says which', 'The caller names the locale, and there is a default.'),
        ],
      },
    ],
  },
  {
    id: 'privacy',
    name: 'Personal data',
    cue: /\b(anonymi[sz]\w+|pseudonym\w+|redact\w*|mask(s|ing)?|pii|gdpr)\b/i,
    concerns: [
      {
        id: 'privacy.fields',
        title: 'What is hidden',
        dimension: 'goal',
        ask: 'Which fields are personal, what replaces each, and must the same value always get the same stand-in?',
        why: 'Joins break when stand-ins differ.',
        choices: [
          check('Blank them', 'Personal fields and free text are emptied.'),
          check(
            'Consistent fakes',
            'The same value always gets the same fake, so relations still hold.',
          ),
        ],
      },
    ],
  },
];
