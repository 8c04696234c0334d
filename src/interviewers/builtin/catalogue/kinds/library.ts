import { check, omit, rule, type Kind } from '../concern';
import { working } from './rules';

export const library: Kind = {
  id: 'library',
  name: 'Library',
  cue: /\b((?<!(photo|music|book|media|public|school|my|local|our) )library(?! (management|catalog|books?|members?))|sdk|(npm|pypi|python|go|typescript|javascript|node|java|ruby|php) (package|module)|crate|function|parser|react hook)\b|라이브러리/i,
  example: 'Write one real call as a caller would, and exactly what it returns.',
  extras: ['A command-line wrapper', 'A plugin system', 'A documentation site'],
  awkward: {
    ask: 'A caller passes something empty, null or malformed. Does it throw, or return something?',
    choices: [
      check('Throw a clear error', 'Invalid input raises an error that names the bad value.'),
      check('Return an error value', 'Invalid input returns an error value and never throws.'),
      check('Return nothing', 'Invalid input returns null or its equivalent.'),
    ],
  },
  doubt: {
    ask: 'Suppose callers use it in ways you did not plan: huge input, many calls at once, other locales. Which must it survive?',
    choices: [
      rule('None of these', 'It is meant for modest input and one caller at a time.'),
      check('Huge input', 'It handles large input without loading all of it.'),
      check('Concurrent calls', 'Concurrent calls do not affect each other.'),
      check('Any locale', 'Results are right for Unicode text, in any locale or time zone.'),
    ],
  },
  concerns: [
    {
      id: 'library.surface',
      title: 'Public interface',
      dimension: 'goal',
      class: 'public-name',
      ask: 'Which functions or classes do callers use, under which names, and are they synchronous?',
      why: 'The public names are a contract from the first release.',
      choices: [
        rule('Plain functions', 'Callers use plain synchronous functions.'),
        rule('Async functions', 'Callers use asynchronous functions.'),
        rule('A configured object', 'Callers create one object with options and call its methods.'),
      ],
    },
    {
      id: 'library.inputs',
      title: 'Accepted input',
      dimension: 'goal',
      ask: 'Which input types, formats and variants must it accept, and how strictly?',
      why: 'Whatever it accepts once, it must accept for ever.',
      choices: [
        rule('One form, strictly', 'It accepts only the form in the worked example.'),
        rule('Forgiving', 'It tolerates differences in case and surrounding space.'),
        rule(
          'Strict or lenient by option',
          'An option chooses between strict and lenient handling.',
        ),
      ],
    },
    working,
    {
      id: 'library.runtime',
      title: 'Runtimes and dependencies',
      dimension: 'constraints',
      class: 'scope',
      multiple: true,
      ask: 'Which runtimes and versions must it support, and may it have dependencies?',
      why: 'Its users inherit both.',
      said: /\b((zero|no)[- ]dependenc\w+|(node|python) ?\d+)/i,
      choices: [
        rule('The current runtime', 'It supports the current stable runtime.'),
        rule('No dependencies', 'It has no runtime dependencies.'),
        rule('Browsers too', 'It runs in browsers as well as on a server.'),
        rule('Typed', 'It ships type definitions for everything public.'),
      ],
    },
    {
      id: 'library.result',
      title: 'What it returns',
      dimension: 'goal',
      ask: 'What exactly does it return: which type, in which form, and how precise?',
      why: 'Callers store and compare it.',
      choices: [
        rule('A plain value', 'It returns a plain value, in the form of the worked example.'),
        rule('A structured result', 'It returns an object with the value and its details.'),
        check('The reverse too', 'What it returns can be turned back into the input.'),
      ],
    },
    {
      id: 'library.options',
      least:
        'Would it do with no options at all? If not, what can callers configure, hook into or replace in their tests, and what are the defaults?',
      title: 'Options and defaults',
      dimension: 'constraints',
      class: 'public-name',
      ask: 'What can callers configure, hook into or replace in their tests, and what are the defaults?',
      why: 'Every option has to be documented and kept.',
      choices: [
        omit('Nothing', 'Options beyond those this spec names.'),
        rule('Options on each call', 'Each call takes optional settings that have defaults.'),
        rule('Callbacks', 'Callers can supply callbacks to observe or change its behaviour.'),
      ],
    },
    {
      id: 'library.effects',
      title: 'Side effects',
      dimension: 'constraints',
      ask: 'May it keep state, change its arguments, log, or touch the network or disk?',
      why: 'Callers cannot undo what a library does behind them.',
      choices: [
        rule(
          'None of these',
          'It keeps no state, leaves its arguments alone and does no input or output.',
        ),
        rule('State in memory', 'It keeps state in memory, within a set size.'),
        rule('A store that callers supply', 'It keeps state in a store that the caller supplies.'),
      ],
    },
    {
      id: 'library.budget',
      title: 'Speed and size',
      dimension: 'constraints',
      ask: 'Is there a budget for its speed, memory or bundle size?',
      why: 'A budget rules out some designs from the start.',
      choices: [
        rule('No budget', 'It has no target for speed or size.'),
        rule('Small', 'Callers ship only the parts that they use.'),
        check('Fast', 'A benchmark shows its speed on large input.'),
      ],
    },
  ],
};
