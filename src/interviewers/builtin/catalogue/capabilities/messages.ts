import { check, omit, rule, type Topic } from '../concern';

export const MESSAGES: Topic[] = [
  {
    id: 'notifications',
    name: 'Notifications',
    cue: /\b(notif\w+|alerts?|remind\w*)\b|알림/i,
    example: 'Give one real event: who is notified, when, and what exactly does the message say?',
    extras: ['Text messages', 'Digests', 'Notification history'],
    awkward: {
      ask: 'A notification cannot be delivered, or what it is about has since been deleted. What happens?',
      choices: [
        check(
          'Drop it and log it',
          'A notification that fails or is out of date is dropped and logged.',
        ),
        check('Try again', 'A failed notification is retried, and an out-of-date one is dropped.'),
      ],
    },
    doubt: {
      ask: 'Suppose someone gets fifty notifications in an hour. Is that all right?',
      choices: [
        rule('Yes, send each', 'Every event sends its own notification.'),
        check('Group them', 'Notifications that come close together are sent as one.'),
        check('Quiet hours', 'No notification is sent during the user’s quiet hours.'),
      ],
    },
    concerns: [
      {
        id: 'notifications.events',
        title: 'What triggers a notification',
        dimension: 'goal',
        ask: 'Which events trigger a notification, who gets it, and how soon?',
        why: 'Too many, and people ignore them all.',
        choices: [
          rule(
            'Only what I have named',
            'Only the events that this spec names send a notification.',
          ),
          check(
            'Any change to theirs',
            'A user is notified when someone else changes their {things}.',
          ),
          check('Ahead of a due time', 'A user is notified ahead of a due time.'),
        ],
      },
      {
        id: 'notifications.channel',
        title: 'Notification channels',
        dimension: 'constraints',
        multiple: true,
        ask: 'How do notifications arrive?',
        why: 'Each channel needs its own service and set-up.',
        said: /\b((email|push|sms|slack|in-app) (notif|alert|remind)\w+|(notif|alert|remind)\w+ (\w+ )?(by|via|on|in) (email|sms|slack))/i,
        choices: [
          check('In the app', 'Notifications appear in the app, marked until they are read.'),
          check('Email', 'Notifications are sent by email.'),
          check('Push', 'Notifications are pushed to the device.'),
          check('Chat', 'Notifications are posted to the team’s chat.'),
        ],
      },
      {
        id: 'notifications.control',
        title: 'Turning notifications off',
        dimension: 'constraints',
        ask: 'Can people turn them off, or choose which they get?',
        why: 'It needs a setting for each user.',
        said: /\b(opt[- ]out|unsubscribe)\b/i,
        choices: [
          omit('No', 'Notification preferences.'),
          check('One switch', 'A user can turn all notifications off.'),
          check('For each kind', 'A user can turn each kind of notification on or off.'),
        ],
      },
    ],
  },
  {
    id: 'email',
    name: 'Email',
    cue: /\b(newsletters?|digest|(send|sends|sending) (\w+ ){0,3}e-?mails?|(weekly|daily|welcome|confirmation) e-?mails?|e-?mails (me|them|the|a))\b|이메일 발송/i,
    concerns: [
      {
        id: 'email.content',
        title: 'Email content',
        dimension: 'goal',
        ask: 'Who gets the email, from which sender, and what do its subject and body say?',
        why: 'It goes out under your name.',
        choices: [
          rule('Short plain text', 'Emails are short plain text, from one configured sender.'),
          rule('Branded HTML', 'Emails are branded HTML with a plain-text version.'),
          check('Editable templates', 'An admin can edit the email templates.'),
        ],
      },
      {
        id: 'email.consent',
        title: 'Unsubscribing',
        dimension: 'constraints',
        ask: 'Can people unsubscribe, and is an email sent when there is nothing to say?',
        why: 'Bulk mail needs a way out.',
        choices: [
          rule('Only essential mail', 'Only email that the user’s own action calls for is sent.'),
          check('An unsubscribe link', 'Every email has a link that stops further ones.'),
          check(
            'Unsubscribe, and skip empty ones',
            'Every email has an unsubscribe link, and an empty one is not sent.',
          ),
        ],
      },
    ],
  },
  {
    id: 'live',
    name: 'Live updates',
    cue: /\b(real[- ]?time|live updates?|websockets?)\b|실시간/i,
    concerns: [
      {
        id: 'live.delay',
        title: 'Freshness',
        dimension: 'constraints',
        ask: 'How soon must a change show, and what happens after a lost connection?',
        why: 'Instant updates need an open connection.',
        choices: [
          check('Within 30 seconds', 'A change shows within 30 seconds, without a reload.'),
          check(
            'Within a second',
            'A change shows within a second, and missed ones arrive on reconnecting.',
          ),
        ],
      },
    ],
  },
];
