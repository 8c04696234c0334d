import { check, rule, type Topic } from '../concern';

export const DELIVERY: Topic[] = [
  {
    id: 'retries',
    name: 'Retries',
    cue: /\b(retr(y|ies|ying)|back-?off|circuit breaker)\b|재시도/i,
    awkward: {
      ask: 'The last attempt fails too. What does the caller get?',
      choices: [
        check('The last error', 'After the last attempt, the last error is passed on.'),
        check('Every error', 'After the last attempt, one error reports every attempt.'),
        check(
          'Kept for later',
          'Work that fails every attempt is kept so that it can be run again.',
        ),
      ],
    },
    concerns: [
      {
        id: 'retries.which',
        title: 'What is retried',
        dimension: 'goal',
        multiple: true,
        ask: 'Which failures are retried, and which never?',
        why: 'Repeating a payment or a write can do it twice.',
        choices: [
          check('Timeouts and lost connections', 'Timeouts and connection failures are retried.'),
          check('Server errors', '5xx responses are retried.'),
          check('Rate limits', 'A 429 is retried after its Retry-After time.'),
          rule(
            'Only what is safe to repeat',
            'Operations that are not idempotent are never retried.',
          ),
        ],
      },
      {
        id: 'retries.pace',
        title: 'Attempts and pauses',
        dimension: 'constraints',
        ask: 'How many attempts, with which pauses, and within what total time?',
        why: 'Someone may be waiting all that while.',
        said: /\b\d+ (retries|attempts|times)\b.*\b(back-?off|seconds?|ms)\b/i,
        choices: [
          check(
            'Three, with growing pauses',
            'There are at most three attempts, with the pause doubling each time.',
          ),
          check(
            'Five, with jitter',
            'There are at most five attempts, with growing, randomised pauses.',
          ),
          rule('The caller decides', 'The caller sets the number of attempts and the pauses.'),
        ],
      },
    ],
  },
  {
    id: 'webhooks',
    name: 'Webhooks',
    cue: /\bweb ?hooks?\b|웹훅/i,
    example: 'Give one real event, and the exact payload and response that go with it.',
    extras: ['A delivery log screen', 'Replaying events by hand'],
    concerns: [
      {
        id: 'webhooks.events',
        title: 'Events',
        dimension: 'goal',
        class: 'public-name',
        ask: 'Are webhooks sent or received, for which events, and with what in the payload?',
        why: 'The other side builds against these names.',
        choices: [
          rule('We send them', 'Events are sent as JSON to a configured URL.'),
          rule('We send, users subscribe', 'Each user registers URLs and chooses their events.'),
          rule('We receive them', 'Events from another service are received at one endpoint.'),
        ],
      },
      {
        id: 'webhooks.delivery',
        title: 'Delivery',
        dimension: 'constraints',
        multiple: true,
        ask: 'A delivery fails or comes twice. Is it retried, how often and for how long?',
        why: 'All three happen in production.',
        choices: [
          check('Retried', 'A failed delivery is retried with growing pauses.'),
          check('Handled once', 'An event that is delivered twice takes effect once.'),
        ],
      },
      {
        id: 'webhooks.trust',
        title: 'Proof of the sender',
        dimension: 'constraints',
        ask: 'How does the receiver know that a webhook is genuine?',
        why: 'Anyone can post to a public address.',
        choices: [
          check('A signature', 'Each webhook is signed with a shared secret.'),
          check('A token', 'Each webhook carries a secret token in a header.'),
        ],
      },
    ],
  },
];
