import { check } from '../concern';
import { field } from './field';

/** For a product that keeps records and fits no narrower field. */
export const records = field({
  id: 'records',
  name: 'Records',
  cue: /\b(manag(e|es|ing|ement)|track(s|ing|er)?|crm|erp|inventory|invoic\w+|admin (panel|tool)|back[- ]office|internal|register of)\b/i,
  noun: 'record',
  shows: [
    'Name and description',
    'Status',
    'Owner or contact',
    'Dates and deadlines',
    'Amounts or quantities',
    'Notes and attachments',
  ],
  actions: [
    'Add, edit and delete records',
    'Import from a spreadsheet',
    'Export or print',
    'Change many at once',
    'See who changed what',
    'Get a reminder when something is due',
  ],
  foundBy: ['Name or number', 'Status', 'Category', 'Date', 'Owner or location'],
  questions: [
    {
      id: 'records.overview',
      title: 'Summaries',
      only: 'screens',
      ask: 'Which totals, reports or warnings about {things} do people need at a glance?',
      why: 'They are why the records are kept.',
      choices: [
        check('Counts by status', 'An overview counts the {things} in each status.'),
        check('What is overdue or low', 'Whatever is overdue or running low is highlighted.'),
        check('Charts over time', 'Charts show the trend by month.'),
        check('A report to download', 'A report for a chosen period can be downloaded.'),
      ],
    },
  ],
});
