import { check, rule, type Topic } from '../concern';

export const FIGURES: Topic[] = [
  {
    id: 'dashboard',
    name: 'Dashboard',
    cue: /\b(dashboards?|(?<!(seating|org|flow) )charts?|graphs?|analytics|statistics|stats|visuali[sz]\w+|stock (prices?|market|quotes?))\b|대시보드|통계/i,
    extras: ['Custom layouts', 'Exporting charts'],
    concerns: [
      {
        id: 'dashboard.figures',
        title: 'Figures and charts',
        dimension: 'goal',
        multiple: true,
        ask: 'Which figures matter most, and in which kind of chart or table is each shown?',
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
    id: 'reports',
    name: 'Reports',
    cue: /\b(reporting|(?<!\b(that|it|which|and|bug|crash) )reports(?! (the|an?)\b)|(an?|automatic|sales|daily|weekly|monthly) report)\b|보고서/i,
    concerns: [
      {
        id: 'reports.figures',
        title: 'What a report counts',
        dimension: 'goal',
        multiple: true,
        ask: 'Which figures does a report hold, and what is counted in or left out of each?',
        why: 'Two people seldom mean the same by one total.',
        choices: [
          check('Totals', 'A report gives the totals for its period.'),
          check('A breakdown', 'A report breaks its totals down by category.'),
          check('Charts', 'A report shows its figures as charts.'),
        ],
      },
      {
        id: 'reports.period',
        title: 'Period and comparison',
        dimension: 'goal',
        ask: 'Which period does a report cover, and what is it compared with?',
        why: 'A figure says little with nothing beside it.',
        choices: [
          rule('No comparison', 'A report covers one period, with no comparison.'),
          check('The period before', 'Each figure is compared with the period before.'),
          check('A target', 'Each figure is compared with its target.'),
        ],
      },
      {
        id: 'reports.readers',
        title: 'Who gets a report',
        dimension: 'constraints',
        multiple: true,
        ask: 'Who gets a report, in which format, and may each of them see all of it?',
        why: 'Figures reach whoever the report does.',
        choices: [
          rule('One for everyone', 'Every reader gets the same report.'),
          check('Each their own part', 'Each reader gets only the figures that concern them.'),
          check('As a file', 'A report can be downloaded as a file.'),
        ],
      },
    ],
  },
  {
    id: 'money',
    name: 'Money',
    cue: /\b(expenses?|budget(s|ing)?|invoic\w+(?![.\w]\w)|spending|split (\w+ )?bills?)\b|가계부|지출/i,
    concerns: [
      {
        id: 'money.totals',
        title: 'Totals',
        only: 'screens',
        dimension: 'goal',
        multiple: true,
        ask: 'Which totals matter, over which period, and in which currencies?',
        why: 'They are what people open it for.',
        choices: [
          check('By month', 'Totals are shown for each month, in one currency.'),
          check('By category or person', 'Totals are broken down by category or person.'),
          check('Against a limit', 'Going over a set budget or due date is flagged.'),
          check('Several currencies', 'Each amount keeps its currency, and totals are converted.'),
        ],
      },
    ],
  },
  {
    id: 'currencies',
    name: 'Currencies',
    cue: /\b((multiple|several|other|foreign) currencies|multi-?currency)\b/i,
    concerns: [
      {
        id: 'currencies.rates',
        title: 'Currencies and rates',
        dimension: 'goal',
        ask: 'Which currencies, at which exchange rate, and in which one are totals reported?',
        why: 'A rate that moves changes old totals.',
        choices: [
          check('A price in each', 'Each currency has its own prices, and nothing is converted.'),
          check(
            'The rate of the day, kept',
            'An amount is converted at that day’s rate, which is stored with it.',
          ),
        ],
      },
    ],
  },
];
