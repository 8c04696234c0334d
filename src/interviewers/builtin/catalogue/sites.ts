import { check, rule, type Kind } from './concern';
import { devices, look, navigation } from './screens';

/** A site that people read, rather than work in. */
export const site: Kind = {
  id: 'site',
  name: 'Site',
  screens: true,
  cue: /\b(an? (\w+ ){0,2}(landing page|portfolio(?! track))|(marketing|company|personal|static|restaurant) (web)?site|(web)?site for (an?|my|our))\b|홈페이지/i,
  example:
    'Describe one real visit: what does someone see first, word for word, and what do they click next?',
  extras: ['A blog', 'Accounts', 'Analytics and tracking'],
  awkward: {
    ask: 'A visitor follows a dead link, or a picture does not load. What should they see?',
    choices: [
      check(
        'A way home',
        'An unknown address shows a page that links home, and pictures have text in their place.',
      ),
      check('The home page', 'An unknown address leads to the home page.'),
    ],
  },
  doubt: {
    ask: 'Suppose a visitor stays for only ten seconds. What is the one thing they must see or do?',
    choices: [
      check('What this is', 'The first screen says what is offered, without scrolling.'),
      check('Get in touch', 'A way to get in touch is visible on every page.'),
      check('Sign up or buy', 'The first screen has one prominent button to sign up or buy.'),
    ],
  },
  concerns: [
    {
      id: 'site.sections',
      title: 'Content',
      dimension: 'goal',
      multiple: true,
      ask: 'What should visitors find there? Add whatever is missing.',
      why: 'Each is a section to design and to fill.',
      choices: [
        check('About', 'A section says who is behind the site.'),
        check('Products, services or work', 'A section presents what is offered, with pictures.'),
        check('Prices', 'A section lists the prices.'),
        check(
          'Contact, hours and location',
          'A section gives contact details, hours and location.',
        ),
        check('A contact form', 'A visitor can send a message through a form.', 'forms'),
        check('News or testimonials', 'A section shows news or testimonials.'),
      ],
    },
    navigation,
    look,
    {
      id: 'site.upkeep',
      title: 'Updating content',
      dimension: 'constraints',
      ask: 'Who supplies the text and pictures, and who updates them later?',
      why: 'Editing without a developer needs an admin area.',
      choices: [
        rule('A developer', 'Content is kept in the project’s files.'),
        check('Someone who does not code', 'Content can be edited in the browser.'),
      ],
    },
    devices,
  ],
};

export const game: Kind = {
  id: 'game',
  name: 'Game',
  screens: true,
  cue: /\b((?<!board |video )game(?! (review|store|library|collection|night))|tetris|sudoku|tic[- ]tac[- ]toe|wordle)\b|게임/i,
  example:
    'Describe one real move: the position before, what the player does, and exactly what happens.',
  extras: ['Sound and music', 'Online play', 'A level editor'],
  awkward: {
    ask: 'The player tries a move that is not allowed. What happens?',
    choices: [
      check('Nothing', 'A move that is not allowed is ignored.'),
      check('Show why', 'A move that is not allowed is refused with a visible hint.'),
    ],
  },
  doubt: {
    ask: 'Suppose a player is interrupted half way through. What do they come back to?',
    choices: [
      rule('A new game', 'A game in progress is not saved.'),
      check('A paused game', 'A game can be paused and resumed.'),
      check('A saved game', 'A game in progress survives closing it.'),
    ],
  },
  concerns: [
    {
      id: 'game.rules',
      title: 'Rules',
      dimension: 'goal',
      userFact: true,
      choices: [],
      ask: 'How does a player score, win and lose, and does it get harder?',
      why: 'Even well-known games have variants.',
    },
    {
      id: 'game.players',
      title: 'Players and controls',
      dimension: 'goal',
      multiple: true,
      ask: 'Who plays against whom, and with which controls?',
      why: 'An opponent or online play is most of the work.',
      choices: [
        check('One player', 'One person can play alone, by keyboard or mouse.'),
        check('Against the computer', 'A player can play against the computer.'),
        check('Two on one device', 'Two people can play on one device.'),
        check('Touch', 'It can be played by touch.'),
      ],
    },
    look,
    {
      id: 'game.screens',
      title: 'Screens and navigation',
      dimension: 'constraints',
      multiple: true,
      ask: 'Which screens are there besides the game itself?',
      why: 'Each needs a way in and a way back.',
      choices: [
        check(
          'Game over, with restart',
          'The end of a game shows the result and offers a restart.',
        ),
        check('A start menu', 'A start menu offers the instructions and the difficulty.'),
        check('High scores', 'The best scores are kept and shown.'),
      ],
    },
  ],
};
