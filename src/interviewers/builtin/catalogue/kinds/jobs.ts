import { check, rule, type Concern, type Kind } from '../concern';

export const trigger: Concern = {
  id: 'job.trigger',
  title: 'When it runs',
  dimension: 'constraints',
  ask: 'What starts it, and on which days, at what time and in which time zone?',
  why: 'It sets how fresh the result is.',
  said: /\b(nightly|hourly|every (night|morning|hour|\d+ (hours|minutes))|at \d+(:\d\d| ?[ap]m)|whenever)\b/i,
  choices: [
    rule('By hand', 'It runs when someone starts it.'),
    rule('On a schedule', 'It runs on a schedule.', 'scheduling'),
    rule('On each change', 'It runs as soon as there is something new.'),
  ],
};

export const alerts: Concern = {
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
      ask: 'What shape has the result: which format, rows and columns, where does it go, and who gets it?',
      why: 'Whatever reads it depends on that shape.',
      said: /\b(into|to) (an? |the |our )?(csv|parquet|s3|postgres\w*|mysql|sqlite|bigquery|snowflake)\b/i,
      choices: [
        rule('A CSV file', 'The result is written to a CSV file.'),
        rule('A database table', 'The result is written to a database table.'),
        rule('A report', 'The result is a report for people to read.'),
      ],
    },
    {
      id: 'data.values',
      title: 'Worked-out values',
      dimension: 'goal',
      multiple: true,
      ask: 'How is each figure worked out: what counts, towards which day or period, from which threshold, and in which units?',
      why: 'Two people seldom mean the same by one figure.',
      choices: [
        rule('None', 'It adds no values of its own.'),
        check('Totals by group', 'It gives totals for each group and period.'),
        check('One unit or currency', 'Amounts are converted to one unit or currency.'),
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
      ask: 'Must any records or fields be left out, disguised or listed apart, for privacy or because they are unusual?',
      why: 'One wrongly included record can cost more than a missing one.',
      choices: [
        rule('Treat all alike', 'Every record is treated alike.'),
        check(
          'List odd ones for review',
          'Unusual or unrecognised records are listed for someone to check.',
        ),
        check('Leave out inactive ones', 'Test, cancelled and deleted records are left out.'),
        check(
          'Respect consent',
          'A record’s consent and privacy settings carry over to the result.',
        ),
      ],
    },
    alerts,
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
    {
      id: 'data.increment',
      title: 'What each run covers',
      dimension: 'constraints',
      least:
        'Would it do to process everything afresh on each run? If not, what does a run cover, how far back, and what does a rerun do?',
      ask: 'Does each run take everything or only what is new, and what does running it again do?',
      why: 'Every job is rerun sooner or later.',
      choices: [
        check('Everything, each time', 'Each run replaces the whole result.'),
        check(
          'Only what is new',
          'A run takes what changed since the last, and a rerun adds no duplicates.',
        ),
        check('Any past period', 'A run can be repeated for a past period.'),
      ],
    },
    {
      id: 'data.account',
      title: 'Checking a run',
      dimension: 'criteria',
      multiple: true,
      ask: 'How do you know that a run was right?',
      why: 'Wrong data looks like right data.',
      choices: [
        check(
          'A summary of counts',
          'Each run reports how many records were read, written and rejected.',
        ),
        check('Totals must match', 'A run fails when its totals differ from the source.'),
        check('A trial run', 'A trial run reports what would change, and writes nothing.'),
      ],
    },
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
