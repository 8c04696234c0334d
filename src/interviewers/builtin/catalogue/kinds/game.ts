import { check, rule, type Kind } from '../concern';
import { look } from './appearance';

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
      least:
        'Would the game alone do, with no menu, levels or high scores? Pick the screens that it needs.',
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
    {
      id: 'game.difficulty',
      title: 'Difficulty',
      dimension: 'goal',
      multiple: true,
      ask: 'How does the difficulty change, and what helps a player who is stuck?',
      why: 'It decides how long people keep playing.',
      choices: [
        rule('One level', 'The difficulty stays the same.'),
        check('The player chooses', 'A player chooses easy, medium or hard.'),
        check('It rises', 'It gets harder as the game goes on.'),
        check('Hints or undo', 'A player can get a hint or take back a move.'),
        check('A daily challenge', 'Everyone gets the same new challenge each day.'),
      ],
    },
    {
      id: 'game.display',
      title: 'During play',
      dimension: 'goal',
      multiple: true,
      ask: 'What does a player see and hear during play?',
      why: 'It tells them how they are doing.',
      choices: [
        check('The score', 'The score is always in view.'),
        check('Time, lives or moves', 'The time, lives or moves that are left are in view.'),
        check('Animations', 'Moves and wins are animated.'),
        check('Sound, with a mute', 'There are sound effects, which can be muted.'),
      ],
    },
    {
      id: 'game.results',
      title: 'Results',
      dimension: 'constraints',
      multiple: true,
      ask: 'What is kept of a finished game, and who else sees it?',
      why: 'A shared ranking needs a server.',
      choices: [
        rule('Nothing', 'No result is kept.'),
        check('Personal bests', 'A player’s best results and statistics are kept on the device.'),
        check('A leaderboard', 'A leaderboard ranks all players.'),
        check('A result to share', 'A player can share their result.'),
      ],
    },
  ],
};
