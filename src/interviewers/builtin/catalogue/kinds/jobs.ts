import { check, rule, type Concern, type Kind } from '../concern';

const trigger: Concern = {
  id: 'job.trigger',
  title: 'When it runs',
  dimension: 'constraints',
  ask: 'What starts it, and on which days, at what time and in which time zone?',
  why: 'It sets how fresh the result is.',
  said: /\b(nightly|daily|hourly|weekly|every (\d+ )?(night|day|hour|week|morning|minute)s?|whenever)\b/i,
  choices: [
    rule('By hand', 'It runs when someone starts it.'),
    rule('On a schedule', 'It runs on a schedule.', 'scheduling'),
    rule('On each change', 'It runs as soon as there is something new.'),
  ],
};

const alerts: Concern = {
  id: 'job.failure',
  title: 'When it fails',
  dimension: 'criteria',
  multiple: true,
  ask: 'The other side is down, or a run fails half way. What happens, and who is told?',
  why: 'Unattended work fails silently unless you say otherwise.',
  choices: [
    check('Log it and stop', 'A failure is logged with its cause, and the run stops.'),
    check('Retry', 'A temporary failure is retried with growing pauses.'),
    check('Leave nothing half done', 'A failed run leaves the destination as it was.'),
    check('Alert someone', 'A failed run sends an alert with the cause.'),
  ],
};

export const dataJob: Kind = {
  id: 'data',
  name: 'Data job',
  cue: /\b(etl|pipeline|data (job|set|warehouse|migration)|dataset|batch job|nightly|scrap(e|er|ing)|crawl\w*|ingest\w*|warehouse|dedup\w*|(automat\w+|daily|weekly|monthly) (\w+ )?reports?|(clean|merge|combine|reconcile|consolidate|aggregate|load|migrate)\w* (\w+ ){0,4}(data|csvs?|records|rows|lists|exports|spreadsheets?|tables?|database))\b|파이프라인/i,
  frameworks: /pandas|airflow|spark|dbt|polars/i,
  example: 'Give one real input row or record, and exactly what it should become.',
  extras: ['A dashboard', 'Real-time processing', 'Backfilling old data'],
  awkward: {
    ask: 'A record lacks a key value, or part of the data is missing or malformed. What happens to it, and to the run?',
    choices: [
      check('Stop the run', 'A bad row stops the run with its position and the reason.'),
      check(
        'Set it aside',
        'Bad rows go to a reject file with the reason, and the rest is processed.',
      ),
      check('Keep it, flagged', 'A bad value is left empty and its row is flagged.'),
    ],
  },
  doubt: {
    ask: 'Suppose the same record arrives twice, with different values. Which one wins?',
    choices: [
      check('The newest copy', 'Where two copies of a record differ, the newer one wins.'),
      check('The main source', 'Where two copies of a record differ, the main source wins.'),
      check('A person decides', 'Records that disagree are listed for someone to review.'),
    ],
  },
  concerns: [
    {
      id: 'data.result',
      title: 'Destination',
      dimension: 'goal',
      ask: 'In which format is the result, where does it go, and who or what reads it?',
      why: 'Whatever reads it depends on that shape.',
      said: /\b(into|to) (an? |the |our )?(csv|parquet|s3|postgres\w*|mysql|sqlite|bigquery|snowflake)\b/i,
      choices: [
        rule('A CSV file', 'The result is written to a CSV file.'),
        rule('A database table', 'The result is written to a database table.'),
        rule('A report', 'The result is a report for people to read.'),
      ],
    },
    {
      id: 'data.cleaning',
      title: 'Cleaning rules',
      dimension: 'constraints',
      multiple: true,
      ask: 'What makes two records the same one, and which values must be cleaned or converted?',
      why: 'These rules change the numbers that come out.',
      choices: [
        rule('None', 'Values pass through unchanged.'),
        check('Remove duplicates', 'The result holds each record once.'),
        check('Dates to UTC', 'Dates and times come out as ISO 8601 in UTC.'),
        check('Trim and unify case', 'Text is trimmed, and compared without regard to case.'),
        check('Mask personal data', 'Personal data is masked in the result and the logs.'),
      ],
    },
    trigger,
    {
      id: 'data.exceptions',
      title: 'Records treated apart',
      dimension: 'constraints',
      multiple: true,
      ask: 'Must any records be left out or treated apart, for privacy, consent or their status?',
      why: 'One wrongly included record can cost more than a missing one.',
      choices: [
        rule('Treat all alike', 'Every record is treated alike.'),
        check('Leave out inactive ones', 'Test, cancelled and deleted records are left out.'),
        check(
          'Respect consent',
          'A record’s consent and privacy settings carry over to the result.',
        ),
      ],
    },
    {
      id: 'data.source',
      title: 'Source',
      dimension: 'goal',
      userFact: true,
      ask: 'Where does the data come from, in which format, and with which columns?',
      why: 'The builder cannot guess your data.',
      said: /\bfrom (\w+ ){0,3}(csvs?|json|excel|s3|postgres\w*|mysql|api|salesforce)\b/i,
      choices: [
        rule('CSV or Excel files', 'The input is CSV or Excel files.'),
        rule('JSON or log files', 'The input is JSON or log files.'),
        rule('A database', 'The input is read from a database.'),
        rule('An API or website', 'The input is fetched from an API or website.'),
      ],
    },
    alerts,
    {
      id: 'data.volume',
      title: 'Volume',
      dimension: 'constraints',
      ask: 'How much data is there in one run, and how long may it take?',
      why: 'Past the size of memory it is a different program.',
      said: /\b\d[\d,.]* ?(k|m|million|thousand)? ?(rows|records|gb|tb)\b/i,
      choices: [
        rule('Thousands of rows', 'A run handles thousands of rows, with no time limit.'),
        rule(
          'Millions of rows',
          'A run handles millions of rows without holding them all in memory.',
        ),
      ],
    },
  ],
};

export const integration: Kind = {
  id: 'integration',
  name: 'Integration',
  cue: /\b(integrat\w+|web ?hooks?|(chat)?bot|connector|(to|with|into|from) (slack|discord|jira|github|salesforce|notion|hubspot|google \w+))\b|연동|봇/i,
  example: 'Give one real event or message, and exactly what should appear on the other side.',
  extras: ['Other services', 'A settings screen', 'Importing past history'],
  awkward: {
    ask: 'A message is incomplete, not understood, or names someone unknown on the other side. What happens?',
    choices: [
      check('Skip and log it', 'What cannot be handled is skipped, and logged with the reason.'),
      check('Tell the sender', 'The sender is told what was wrong and what to send.'),
      check('Hold it for review', 'What cannot be handled is kept for someone to review.'),
    ],
  },
  doubt: {
    ask: 'Suppose a hundred events arrive in a minute, some of them twice. What should people see?',
    choices: [
      rule('Every one', 'Every event is passed on as it arrives.'),
      check('Each once', 'An event that arrives twice is passed on once.'),
      check('One summary', 'A burst of events is passed on as one summary.'),
    ],
  },
  concerns: [
    {
      id: 'integration.flow',
      title: 'What is passed on',
      dimension: 'goal',
      ask: 'Which events or commands does it act on, what does it pass along, and to which channel or place?',
      why: 'Each event and direction is built apart.',
      choices: [
        rule('One way', 'Information flows one way, and nothing is written back.'),
        rule(
          'Commands and replies',
          'It acts only when someone gives it a command, and replies there.',
        ),
        rule('Both ways', 'A change on either side reaches the other.', 'sync'),
      ],
    },
    {
      id: 'integration.account',
      title: 'Whose account',
      dimension: 'constraints',
      ask: 'Whose account does it act under, and who may use it?',
      why: 'It decides the set-up, and what it can see.',
      choices: [
        rule('One shared token', 'It uses one token, read from the environment.'),
        rule('Each user’s own', 'Each user connects their own account.'),
      ],
    },
    alerts,
    trigger,
  ],
};
