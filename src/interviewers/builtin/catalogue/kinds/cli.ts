import { check, rule, type Kind } from '../concern';

export const cli: Kind = {
  id: 'cli',
  name: 'Command',
  cue: /\b(cli|command[- ]line|terminal|sub-?command|static site generator|script|(?<!feature )flag|std(in|out))\b|\s--[a-z]|명령줄|스크립트/i,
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
      ask: 'Which files and formats does it work on, how is it told, and what must it skip or leave alone?',
      why: 'It sets the arguments, and what a run can touch.',
      said: /\b(recursive(ly)?|from (stdin|standard input))\b/i,
      choices: [
        rule('Arguments', 'It works on what is given as arguments.'),
        rule('One folder', 'It takes a folder and ignores its subfolders.'),
        rule('A folder and its subfolders', 'It takes a folder and includes every subfolder.'),
        check('With an ignore list', 'It skips what an ignore list or pattern names.'),
        rule('Standard input', 'It reads standard input when no path is given.'),
      ],
    },
    {
      id: 'cli.rules',
      title: 'What it decides',
      dimension: 'goal',
      only: 'new',
      ask: 'By which exact rules does it do its job: what does it look for or change, with which thresholds and defaults?',
      why: 'They decide every result that it gives.',
      choices: [
        rule('As in my example', 'It applies only the rules that the worked example shows.'),
        rule('Rules I pass in', 'The user supplies the rules, by flags or in a file.'),
      ],
    },
    {
      id: 'cli.scope',
      title: 'What it applies to',
      dimension: 'goal',
      only: 'change',
      ask: 'Which commands and input does it apply to, and how does it combine with the flags that exist?',
      why: 'Flags that clash surprise people.',
      choices: [
        rule('Wherever it makes sense', 'It works with every command and flag that it bears on.'),
        rule('One command', 'It applies to one command only.'),
        check('A clash is an error', 'Flags that contradict each other are refused, naming both.'),
      ],
    },
    {
      id: 'cli.output',
      title: 'Output',
      dimension: 'goal',
      multiple: true,
      ask: 'What does it print or write, and where: which details for each result, in which format and order?',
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
      id: 'cli.exit',
      title: 'Exit codes',
      dimension: 'criteria',
      ask: 'What makes a run fail, with which exit code, and what only gives a warning?',
      why: 'Scripts and CI act on the exit code.',
      choices: [
        check('Any problem fails', 'It exits with 0 when all is well, and with 1 on any problem.'),
        check('Warnings pass', 'Errors exit with 1; warnings are printed and exit with 0.'),
        check('A code for each', 'Findings exit with 1, and wrong usage with 2.'),
      ],
    },
    {
      id: 'cli.writes',
      title: 'What it may change',
      dimension: 'constraints',
      ask: 'Does it only read and report, or may it change things too? If so, what protects what is there?',
      why: 'People try a new tool on real files.',
      choices: [
        rule('It only reads', 'It changes nothing but its own output.'),
        check('Only when told to', 'It shows what it would change, and acts only with a flag.'),
        check(
          'In place, keeping a copy',
          'It changes a file in place, and keeps the original beside it.',
        ),
        check('Never overwrites', 'It replaces an existing file only with --force.'),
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
      id: 'cli.names',
      least:
        'Would it do with no flags or settings at all? If not, which options does it need, under which names and with which defaults?',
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
