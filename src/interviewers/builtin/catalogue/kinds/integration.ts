import { check, rule, type Kind } from '../concern';
import { alerts, trigger } from './jobs';

export const integration: Kind = {
  id: 'integration',
  name: 'Integration',
  cue: /\b(integrat\w+|web ?hooks?|(chat)?bot|connector|(to|with|into|from) (slack|discord|jira|github|salesforce|notion|hubspot|google \w+))\b|연동|봇/i,
  example: 'Give one real event or message, and exactly what should appear on the other side.',
  extras: ['Other services', 'A settings screen', 'Importing past history'],
  awkward: {
    ask: 'A message is incomplete, not understood, or names someone unknown on the other side. What happens?',
    choices: [
      check('Skip and log it', 'What cannot be handled is skipped, and logged with the reason.'),
      check('Tell the sender', 'The sender is told what was wrong and what to send.'),
      check('Hold it for review', 'What cannot be handled is kept for someone to review.'),
    ],
  },
  doubt: {
    ask: 'Suppose a hundred events arrive in a minute, some of them twice. What should people see?',
    choices: [
      rule('Every one', 'Every event is passed on as it arrives.'),
      check('Each once', 'An event that arrives twice is passed on once.'),
      check('One summary', 'A burst of events is passed on as one summary.'),
    ],
  },
  concerns: [
    {
      id: 'integration.flow',
      title: 'What is passed on',
      dimension: 'goal',
      ask: 'Which events or commands does it act on, what does it pass along, and to which channel or place?',
      why: 'Each event and direction is built apart.',
      choices: [
        rule('One way', 'Information flows one way, and nothing is written back.'),
        rule(
          'Commands and replies',
          'It acts only when someone gives it a command, and replies there.',
        ),
        rule('Both ways', 'A change on either side reaches the other.', 'sync'),
      ],
    },
    {
      id: 'integration.account',
      title: 'Whose account',
      dimension: 'constraints',
      ask: 'Whose account does it act under, and who may use it?',
      why: 'It decides the set-up, and what it can see.',
      choices: [
        rule('One shared token', 'It uses one token, read from the environment.'),
        rule('Each user’s own', 'Each user connects their own account.'),
      ],
    },
    {
      id: 'integration.message',
      title: 'What people see',
      dimension: 'goal',
      multiple: true,
      ask: 'What does each message or entry contain, and who is mentioned or can see it?',
      why: 'It is all that people see of the work.',
      choices: [
        check('A line and a link', 'Each message is one line, with a link to the source.'),
        check('The details', 'Each message carries the main fields.'),
        check('A mention', 'The person concerned is mentioned.'),
        check(
          'Updates in one thread',
          'Later changes update the first message or join its thread.',
        ),
      ],
    },
    trigger,
    alerts,
    {
      id: 'integration.filter',
      title: 'What is left out',
      dimension: 'constraints',
      multiple: true,
      least:
        'Would it do to treat every event alike? If not, which events or people are left out, and when does it stay quiet?',
      ask: 'Which events or people should it leave out, and when should it stay quiet?',
      why: 'A noisy integration gets muted.',
      choices: [
        rule('Nothing', 'Every event is passed on, at any hour.'),
        check('By label or priority', 'Only events that match a configured filter are passed on.'),
        check('Outside working hours', 'It stays quiet outside working hours.'),
        check('Whoever opts out', 'A person can opt out.'),
      ],
    },
  ],
};
