import { check, rule, type Topic } from '../concern';

export const TRANSFER: Topic[] = [
  {
    id: 'upload',
    name: 'Uploads',
    cue: /\b(upload\w*|attach(ments?|ing)?)\b|업로드|첨부/i,
    example:
      'Give one real file, with its type and size, and exactly what the user sees after uploading it.',
    extras: ['Editing uploaded files', 'Virus scanning', 'Resumable uploads'],
    awkward: {
      ask: 'A file is too large, of the wrong type, or cut off half way. What happens?',
      choices: [
        check(
          'Refuse it and say why',
          'A bad upload is refused with the limit or type named, and nothing is kept.',
        ),
        check(
          'Keep the good ones',
          'Of several files, the good ones are kept and each bad one is named.',
        ),
      ],
    },
    concerns: [
      {
        id: 'upload.types',
        title: 'File types and size',
        dimension: 'goal',
        ask: 'Which file types may be uploaded, how large, and how many at once?',
        why: 'These limits protect storage and other users.',
        said: /\b(up to|max\w*|under) \d+ ?[mg]b\b/i,
        choices: [
          check(
            'Images up to 5 MB',
            'JPEG, PNG and WebP files of up to 5 MB are accepted, one at a time.',
          ),
          check(
            'Documents up to 25 MB',
            'PDF, office and image files of up to 25 MB are accepted.',
          ),
          check(
            'Anything up to 1 GB',
            'Files of any type up to 1 GB are accepted, several at a time.',
          ),
        ],
      },
      {
        id: 'upload.after',
        title: 'After the upload',
        dimension: 'constraints',
        multiple: true,
        ask: 'Who can see an uploaded file, and is it resized, previewed or replaceable?',
        why: 'A file’s address is easily passed on.',
        choices: [
          rule('Private, unchanged', 'An upload is kept unchanged, and only its owner can get it.'),
          rule('Public', 'Anyone with its address can get an upload.'),
          check('Resized, with a preview', 'Uploaded images are resized and shown as thumbnails.'),
          check('Replace or remove', 'The owner can replace or remove an upload.'),
        ],
      },
    ],
  },
  {
    id: 'export',
    name: 'Export',
    cue: /\b(export(ing|er|able)?|(?<=\b(that|it|which|and|add|csv|pdf|excel) )exports|exported(?= (as|to)\b)|download (\w+ ){0,3}(as|to) \w+)\b|내보내기/i,
    example:
      'Give one real export: what is chosen, what is the file called, and what are its header and first row?',
    extras: ['Scheduled exports', 'Importing', 'Other formats'],
    awkward: {
      ask: 'There is nothing to export, or a value holds commas, line breaks or non-English text. What should the file be like?',
      choices: [
        check(
          'Always a valid file',
          'Special characters survive an export, and an empty one holds only the header.',
        ),
        check(
          'No empty files',
          'Special characters survive an export, and with no data a message replaces the file.',
        ),
      ],
    },
    doubt: {
      ask: 'Suppose someone exports a hundred thousand rows. What should happen?',
      choices: [
        rule('Nobody has that many', 'An export is made at once, for modest amounts of data.'),
        check('Refuse above a limit', 'An export over the row limit is refused, naming the limit.'),
        check(
          'Prepare it in the background',
          'A large export is prepared in the background, and the user is told when it is ready.',
        ),
      ],
    },
    concerns: [
      {
        id: 'export.content',
        title: 'What is exported',
        dimension: 'goal',
        ask: 'Which rows and columns go into the export, and how are dates and numbers written?',
        why: 'People expect it to match what they were looking at.',
        choices: [
          check(
            'What is on show',
            'An export holds the visible columns, with the current filters and order.',
          ),
          check(
            'Everything',
            'An export holds every {thing} that the user may see, with all fields.',
          ),
          check('The user chooses', 'The user chooses the rows and columns to export.'),
        ],
      },
      {
        id: 'export.format',
        title: 'Export format',
        dimension: 'constraints',
        multiple: true,
        class: 'public-name',
        ask: 'In which format is it exported, and under what file name?',
        why: 'Whatever opens the file depends on it.',
        said: /\b(export|download)\w* (\w+ ){0,4}(csv|json|pdf|xlsx|excel)\b|\b(csv|json|pdf|excel) export/i,
        choices: [
          check('CSV', 'An export is a UTF-8 CSV file with a header row.'),
          check('Excel', 'An export can be an Excel workbook.'),
          check('JSON', 'An export can be a JSON file.'),
          check('PDF', 'An export can be a PDF file.'),
        ],
      },
      {
        id: 'export.who',
        title: 'Who may export',
        dimension: 'constraints',
        ask: 'Who may export, and must any field be left out?',
        why: 'An export takes data out of your control.',
        choices: [
          rule('Anyone who can see it', 'Whoever can see the data can export it.'),
          check('Admins only', 'Only admins can export.'),
          check('No personal data', 'An export leaves out personal data.'),
        ],
      },
    ],
  },
  {
    id: 'import',
    name: 'Import',
    cue: /\b(import(s|ing|er)?|bulk (load|add|create))\b|가져오기/i,
    example: 'Give one real row of a file to import, and exactly what exists afterwards.',
    awkward: {
      ask: 'Three rows of a thousand are invalid. What happens to the rest?',
      choices: [
        check('Import nothing', 'One invalid row stops the import, and every bad row is listed.'),
        check(
          'Import the rest',
          'Valid rows are imported, and each bad one is listed with its line and the reason.',
        ),
      ],
    },
    concerns: [
      {
        id: 'import.format',
        title: 'Import format',
        dimension: 'goal',
        ask: 'Which format and columns does the import take, and how large can it be?',
        why: 'Real files rarely match a guess.',
        choices: [
          rule('CSV with fixed columns', 'The import takes a CSV file with a fixed header.'),
          check(
            'CSV, mapping the columns',
            'The user maps a CSV file’s columns to fields before importing.',
          ),
          rule('JSON', 'The import takes a JSON file.'),
        ],
      },
      {
        id: 'import.existing',
        title: 'Rows that exist',
        dimension: 'constraints',
        ask: 'An imported row matches one that exists. Which wins, and what counts as a match?',
        why: 'People import the same file twice.',
        choices: [
          check('Skip it', 'A row that exists already is skipped and counted.'),
          check('Update it', 'A row that exists already is updated.'),
          check('Add it anyway', 'Every row is added, even if a like one exists.'),
        ],
      },
    ],
  },
];
