import { check, rule, type Kind } from '../concern';
import { FEATURE, PLUMBING } from './features';
import { never, rights, timing, working } from './rules';

/** For an idea that shows no kind of work. */
export const general: Kind = {
  id: 'general',
  name: 'Core',
  cue: /\b(tool|feature|system)\b/i,
  example: 'Give one real case, with real values: what goes in, and what exactly comes out?',
  extras: ['Settings', 'Analytics and tracking'],
  awkward: {
    ask: 'The input is empty, invalid or far too large. What should happen?',
    choices: [
      check('Refuse and say why', 'Invalid input is refused with the reason, and nothing changes.'),
      check('Do what it can', 'The valid part is handled, and the rest is reported.'),
    ],
  },
  doubt: {
    ask: 'Suppose it is used by more people, or on far more {things}, than you picture. What must hold?',
    choices: [
      rule('It stays small', 'It is designed for one person at a time and modest data.'),
      check('Several people at once', 'Several people can use it at once without losing changes.'),
      check('Large amounts', 'It stays usable with many thousands of {things}.'),
    ],
  },
  concerns: [
    {
      id: 'general.outcome',
      only: 'new',
      title: 'What it makes possible',
      dimension: 'goal',
      userFact: true,
      ask: 'Who is it for, and what are the two or three things they must be able to do?',
      why: 'Everything else is measured against this.',
      choices: [],
    },
    {
      id: 'general.form',
      title: 'How it is used',
      dimension: 'constraints',
      class: 'scope',
      only: 'new',
      userFact: true,
      ask: 'How will people use it?',
      why: 'The next questions depend on this.',
      choices: [
        rule('In a browser', 'It is used in a web browser.', 'web'),
        rule('From a terminal', 'It is a command-line program.', 'cli'),
        rule('As a phone or desktop app', 'It is an installed app.', 'app'),
        rule('Through an HTTP API', 'It is an HTTP API.', 'api'),
        rule('From their own code', 'It is a library.', 'library'),
        rule('It runs by itself', 'It is a job that runs unattended.', 'data'),
      ],
    },
    working,
    ...FEATURE,
    {
      id: 'general.entry',
      title: 'How it is reached',
      dimension: 'goal',
      class: 'public-name',
      only: 'change',
      ask: 'Where do people meet it, under which name, and is it on by default?',
      why: 'It decides who notices the change.',
      choices: [
        rule('Always on', 'It is part of the normal behaviour, with nothing to turn on.'),
        rule('Off until turned on', 'It is off until a setting turns it on.'),
        rule('A new action', 'It is a new action that a user starts.'),
      ],
    },
    {
      id: 'general.result',
      only: 'new',
      title: 'The result',
      dimension: 'goal',
      ask: 'What does the result contain, in which format, and who gets it?',
      why: 'It is what you will judge the work by.',
      choices: [
        rule('Shown on the spot', 'The result is shown to whoever asked for it.'),
        check('A file', 'The result is saved as a file.'),
        check('Sent to someone', 'The result is sent to those concerned.'),
      ],
    },
    {
      id: 'general.input',
      title: 'What it works from',
      dimension: 'goal',
      only: 'new',
      ask: 'What does it work from, where does that come from, and what must it leave out?',
      why: 'The builder cannot guess your data.',
      choices: [
        rule('What people enter', 'It works from what its users enter.'),
        rule('Files', 'It works from files that it is given.'),
        rule('Another system', 'It reads from a system that exists.'),
      ],
    },
    ...PLUMBING,
    never,
    rights,
    timing,
  ],
};
