import { check, omit, type Topic } from '../concern';

export const SOCIAL: Topic[] = [
  {
    id: 'comments',
    name: 'Comments',
    cue: /\b(comment(s|ing)|forum|discussions?)\b|댓글/i,
    concerns: [
      {
        id: 'comments.shape',
        title: 'Comments',
        dimension: 'goal',
        multiple: true,
        ask: 'Who can comment, in which order are comments shown, and can they be answered or edited?',
        why: 'Replies and edits change how they are stored and shown.',
        choices: [
          check('A flat list', 'Comments show oldest first, with their author and time.'),
          check('Replies', 'A comment can be answered, and replies are nested under it.'),
          check('Edit and delete their own', 'An author can edit and delete their own comments.'),
          check('Guests too', 'A visitor can comment without an account.'),
        ],
      },
      {
        id: 'comments.moderation',
        title: 'Moderation',
        dimension: 'constraints',
        ask: 'How are spam and abuse handled?',
        why: 'Any public text box attracts both.',
        choices: [
          omit('They are not', 'Moderation of comments.'),
          check('Remove afterwards', 'A moderator can remove any comment.'),
          check('Approve first', 'A comment appears only once it is approved.'),
        ],
      },
    ],
  },
  {
    id: 'ratings',
    name: 'Ratings',
    cue: /\b(ratings?|reviews|up-?votes?|vot(e|es|ing)|like button)\b|평점|리뷰/i,
    concerns: [
      {
        id: 'ratings.scale',
        title: 'Ratings and votes',
        dimension: 'goal',
        ask: 'How do people rate or vote, how often, and how is the total shown?',
        why: 'It decides the ranking, and how easily it is gamed.',
        choices: [
          check(
            'One vote each',
            'Each user has one vote, which they can take back, and the count is shown.',
          ),
          check(
            'One to five stars',
            'Each user gives one to five stars, and the average is shown.',
          ),
          check(
            'Stars and a review',
            'Each user gives stars and a written review, and the average is shown.',
          ),
        ],
      },
    ],
  },
  {
    id: 'chat',
    name: 'Chat',
    cue: /\b(chat|messaging|direct messages?)\b(?! ?bot)|채팅/i,
    concerns: [
      {
        id: 'chat.shape',
        title: 'Conversations',
        dimension: 'goal',
        multiple: true,
        ask: 'Who talks to whom, what can they send, and is the history kept?',
        why: 'Groups and files are each a large part of the work.',
        choices: [
          check('One to one', 'Two users can exchange text messages, and the history is kept.'),
          check('Groups', 'Users can talk in groups or channels.'),
          check('Files and pictures', 'A message can carry a file or a picture.'),
          check('Unread and online marks', 'Users see what is unread and who is online.'),
        ],
      },
    ],
  },
];
