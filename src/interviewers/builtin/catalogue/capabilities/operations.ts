import { check, rule, type Topic } from '../concern';

export const OPERATIONS: Topic[] = [
  {
    id: 'scheduling',
    name: 'Scheduling',
    cue: /\b(schedul\w+|cron|recurring|periodic\w*|nightly|every (night|morning))\b|스케줄|매일/i,
    concerns: [
      {
        id: 'scheduling.when',
        title: 'The schedule',
        dimension: 'goal',
        ask: 'At what times exactly, in which time zone, and who can change that?',
        why: '“Midnight” differs by place, and shifts with summer time.',
        said: /\bat \d[\d:]* ?(am|pm)? ?(utc|gmt|[ecp][sd]?t)\b/i,
        choices: [
          rule('Fixed, in UTC', 'The schedule is set in configuration, in UTC.'),
          rule('Fixed, in local time', 'The schedule is set in configuration, in local time.'),
          check('Each user sets theirs', 'A user sets their own schedule, in their own time zone.'),
        ],
      },
      {
        id: 'scheduling.missed',
        title: 'Missed or overlapping runs',
        dimension: 'constraints',
        ask: 'A scheduled time is missed, or the last one is still going. What happens?',
        why: 'Both happen after any outage.',
        choices: [
          check('Skip it', 'A missed or overlapping run is skipped and logged.'),
          check(
            'Catch up once',
            'A missed run happens once, as soon as it can, and runs never overlap.',
          ),
        ],
      },
    ],
  },
  {
    id: 'queue',
    name: 'Background work',
    cue: /\b(queues?|background (jobs?|tasks?|process\w*)|workers?)\b/i,
    concerns: [
      {
        id: 'queue.status',
        title: 'Background work',
        dimension: 'goal',
        multiple: true,
        ask: 'What does someone see of work in the background, and can they cancel or rerun it?',
        why: 'Unseen work looks like lost work.',
        choices: [
          check('Its status', 'Each job shows as waiting, running, done or failed.'),
          check('Cancel and rerun', 'A job can be cancelled, and a failed one run again.'),
          check('It survives a restart', 'Waiting jobs survive a restart.'),
          check('In order', 'Jobs run in the order in which they came.'),
        ],
      },
    ],
  },
  {
    id: 'logging',
    name: 'Logging',
    cue: /\b((?<!\bfor )logging|logger|structured logs|request logs)\b|로깅/i,
    concerns: [
      {
        id: 'logging.what',
        title: 'What is logged',
        dimension: 'goal',
        multiple: true,
        ask: 'Which events and fields are logged, and what must never be?',
        why: 'Logs are read by more people than the data is.',
        choices: [
          check('Errors', 'Every error is logged with its time and cause, and no secret is.'),
          check('Every request', 'Every request is logged with its outcome and duration.'),
          check('A request id', 'All lines of one request share an id.'),
          check('No personal data', 'Personal data never appears in a log.'),
        ],
      },
      {
        id: 'logging.where',
        title: 'Log format and place',
        dimension: 'constraints',
        class: 'public-name',
        ask: 'In which format, where to, at which level, and kept for how long?',
        why: 'Whatever collects the logs depends on it.',
        choices: [
          rule('Text on the console', 'Logs are plain lines on the console.'),
          rule('JSON on the console', 'Logs are one JSON object a line, on the console.'),
          rule('Rotating files', 'Logs go to files that are rotated by size.'),
        ],
      },
    ],
  },
  {
    id: 'audit',
    name: 'History',
    cue: /\b(audit\w*|activity (log|feed)|(version|change|edit) history)\b|감사 로그/i,
    concerns: [
      {
        id: 'audit.record',
        title: 'What is recorded',
        dimension: 'goal',
        multiple: true,
        ask: 'Which actions are recorded, with what detail, and who can read the record?',
        why: 'What is not recorded cannot be found later.',
        choices: [
          check('Who, what and when', 'Each change is recorded with who made it and when.'),
          check('Old and new values', 'Each record holds the values before and after.'),
          check('Admins can search it', 'An admin can filter the record by person and date.'),
          check('It cannot be altered', 'No user can edit or delete a record.'),
        ],
      },
      {
        id: 'audit.keep',
        title: 'Retention',
        dimension: 'constraints',
        ask: 'How long is the history kept?',
        why: 'It grows without end, and holds personal data.',
        choices: [
          rule('For ever', 'History is never removed.'),
          check('90 days', 'History older than 90 days is removed.'),
          check('One year', 'History older than a year is removed.'),
        ],
      },
    ],
  },
  {
    id: 'monitoring',
    name: 'Monitoring',
    cue: /\b(monitor\w*|health[- ]?checks?|uptime)\b|모니터링/i,
    concerns: [
      {
        id: 'monitoring.failing',
        title: 'What counts as failing',
        dimension: 'goal',
        ask: 'What is checked, how often, and what counts as failing?',
        why: 'Too eager, and every blip is an alarm.',
        choices: [
          check(
            'Any failed check',
            'One failed check counts as failing, and the cause is reported.',
          ),
          check('Three in a row', 'Three failed checks in a row count as failing.'),
          check('Slow counts too', 'A check that is slower than its limit counts as failed.'),
        ],
      },
    ],
  },
  {
    id: 'config',
    name: 'Configuration',
    cue: /\b(config(uration|urable)?|env(ironment)? var\w*|feature (flags?|toggles?)|preferences|settings)\b|설정/i,
    concerns: [
      {
        id: 'config.where',
        title: 'Settings',
        dimension: 'constraints',
        class: 'public-name',
        ask: 'What can be set, where, with which defaults, and which source wins?',
        why: 'Setting names are a public contract.',
        choices: [
          rule(
            'Environment variables',
            'Settings come from environment variables, each with a default.',
          ),
          rule(
            'A file, with overrides',
            'Settings come from a file; environment variables and flags override it.',
          ),
          check('Changed while running', 'A setting can be changed without a restart.'),
        ],
      },
    ],
  },
  {
    id: 'ai',
    name: 'Generated answers',
    // Not the French "j'ai".
    cue: /\b(llm|gpt|(?<!['’])ai|openai|summari[sz]es?|recommend(s|ations?))\b|추천/i,
    concerns: [
      {
        id: 'ai.basis',
        title: 'Basis of generated results',
        dimension: 'goal',
        ask: 'What are the generated results based on, and what happens when one is wrong?',
        why: 'They will sometimes be wrong.',
        choices: [
          check(
            'Shown as a suggestion',
            'A generated result is marked as such, and can be dismissed.',
          ),
          check(
            'A person approves it',
            'A generated result takes effect only once a person approves it.',
          ),
          check('With its sources', 'A generated result shows what it was based on.'),
        ],
      },
    ],
  },
];
