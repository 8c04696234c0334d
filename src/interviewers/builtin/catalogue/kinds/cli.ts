import { check, rule, type Kind } from '../concern';

export const cli: Kind = {
  id: 'cli',
  name: 'Command',
  cue: /\b(cli|command[- ]line|terminal|sub-?command|script|(?<!feature )flag|std(in|out))\b|\s--[a-z]|명령줄|스크립트/i,
  frameworks: /commander|yargs|click|typer|clap|cobra/i,
  example: 'Type one real command as you would run it, and exactly what it prints or changes.',
  extras: ['A graphical interface', 'A configuration file', 'Watch mode'],
  awkward: {
    ask: 'One input among many is missing, unreadable or malformed. Does the run stop, or go on?',
    choices: [
      check(
        'Stop with an error',
        'Bad input stops the run, is named on standard error, and exits non-zero.',
      ),
      check(
        'Skip it and report',
        'Bad input is skipped with a warning; the rest is done and the exit code is non-zero.',
      ),
      check('Skip it and succeed', 'Bad input is skipped with a warning, and the exit code is 0.'),
    ],
  },
  doubt: {
    ask: 'Suppose nobody is watching: it runs from cron or CI, and others read the log. What must it never do or print?',
    choices: [
      rule('It is only run by hand', 'It is meant to be run by hand, on modest input.'),
      check('It never prompts', 'With no terminal attached it never waits for input.'),
      check('A second run is harmless', 'Running it again on the same input changes nothing more.'),
      check('It prints no secrets', 'Secrets and private values never appear in its output.'),
    ],
  },
  concerns: [
    {
      id: 'cli.input',
      title: 'Input',
      dimension: 'goal',
      multiple: true,
      only: 'new',
      ask: 'Which files or input does it work on, and which need special handling or must be left alone?',
      why: 'It sets the arguments, and what a run can touch.',
      said: /\b(recursive(ly)?|from (stdin|standard input))\b/i,
      choices: [
        rule('Arguments', 'It works on what is given as arguments.'),
        rule('One folder', 'It takes a folder and ignores its subfolders.'),
        rule('A folder and its subfolders', 'It takes a folder and includes every subfolder.'),
        rule('Standard input', 'It reads standard input when no path is given.'),
      ],
    },
    {
      id: 'cli.rules',
      title: 'What it decides',
      dimension: 'goal',
      only: 'new',
      ask: 'By which rules does it decide: what is compared with what, and what counts as a match, a duplicate or a problem?',
      why: 'They decide every result that it gives.',
      choices: [
        rule('As in my example', 'It applies only the rules that the worked example shows.'),
        rule('Rules I pass in', 'The user supplies the rules, by flags or in a file.'),
      ],
    },
    {
      id: 'cli.output',
      title: 'Output',
      dimension: 'goal',
      multiple: true,
      ask: 'What does it print or write, in which format and order?',
      why: 'Scripts come to depend on the output.',
      said: /\b(prints?|outputs?) (\w+ ){0,4}(json|csv|table|summary)\b/i,
      choices: [
        check('A line for each result', 'It prints one plain line for each result.'),
        check('A summary', 'It ends with a summary of counts.'),
        check('JSON on request', 'With --json it prints only JSON.'),
        check('A file', 'It writes the result to a file that the user names.'),
        check('Progress', 'It shows progress on standard error while it works.'),
      ],
    },

    {
      id: 'cli.systems',
      title: 'Operating systems',
      dimension: 'constraints',
      class: 'scope',
      only: 'new',
      ask: 'On which machines and systems must it run, and how is it installed there?',
      why: 'Paths, shells and packaging differ.',
      said: /\b(macos|windows|linux|cross[- ]platform)\b/i,
      choices: [
        rule('Linux and macOS', 'It runs on Linux and macOS.'),
        rule('Windows too', 'It runs on Linux, macOS and Windows.'),
        rule(
          'One binary everywhere',
          'It ships as a single executable for Linux, macOS and Windows.',
        ),
      ],
    },
    {
      id: 'cli.exit',
      title: 'Exit codes',
      dimension: 'criteria',
      ask: 'Which findings make it fail, with which exit code, and which only warn?',
      why: 'Scripts and CI act on the exit code.',
      choices: [
        check('Any problem fails', 'It exits with 0 when all is well, and with 1 on any problem.'),
        check('Warnings pass', 'Errors exit with 1; warnings are printed and exit with 0.'),
        check('A code for each', 'Findings exit with 1, and wrong usage with 2.'),
      ],
    },
    {
      id: 'cli.names',
      title: 'Command and flags',
      dimension: 'constraints',
      class: 'public-name',
      ask: 'What exactly are the command and its flags called, and what are their defaults?',
      why: 'These names are hard to change once people type them.',
      choices: [
        rule(
          'Only what my example shows',
          'It has the arguments in the worked example, and --help.',
        ),
        rule('Also quiet and verbose', 'It also takes --quiet and --verbose.'),
        rule(
          'Defaults from a file',
          'Defaults come from a configuration file, and flags override them.',
          'config',
        ),
      ],
    },
  ],
};
