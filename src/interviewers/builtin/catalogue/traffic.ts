import { check, rule, type Topic } from './concern';

export const TRAFFIC: Topic[] = [
  {
    id: 'rate',
    name: 'Rate limiting',
    cue: /\b(rate[- ]?limit\w*|throttl\w+|quotas?)\b|속도 제한|요청 제한/i,
    example:
      'Give one real case: who sends how many requests to which path, and what exactly does the next one get?',
    extras: ['A usage dashboard', 'Paid tiers', 'Banning repeat offenders'],
    awkward: {
      ask: 'The limiter cannot count: its store is down, or the caller cannot be identified. Does the request go through?',
      choices: [
        check(
          'Let it through',
          'When counting fails, the request is served and the failure is logged.',
        ),
        check('Refuse it', 'When counting fails, the request gets 503.'),
      ],
    },
    doubt: {
      ask: 'Suppose a legitimate client hits the limit: your own services, a partner, or an office behind one address. Is anyone exempt?',
      choices: [
        rule('No exceptions', 'The same limit applies to every client.'),
        check('An allow list', 'Clients on a configured allow list are never limited.'),
        check('Their own limits', 'A client can be given its own limit in configuration.'),
      ],
    },
    concerns: [
      {
        id: 'rate.limit',
        title: 'The limit',
        dimension: 'goal',
        userFact: true,
        ask: 'How many requests are allowed in what time? Say if bursts are fine, or if some routes or plans differ.',
        why: 'No default suits every service.',
        said: /\b\d+ ?(requests?|reqs?|calls?)? ?(per|a|an|\/|every) ?(\d+ )?(sec|min|hour|day)/i,
        choices: [
          check('60 a minute', 'A client may make 60 requests a minute.'),
          check('100 a minute', 'A client may make 100 requests a minute.'),
          check('1,000 an hour', 'A client may make 1,000 requests an hour.'),
        ],
      },
      {
        id: 'rate.key',
        title: 'Who is counted',
        dimension: 'constraints',
        ask: 'Is the limit counted per IP address, per user or per API key?',
        why: 'Many people can share one address, and one person can hold many keys.',
        said: /\b(per|by|each)[- ](ip|user|api key|key|tenant|account)\b/i,
        choices: [
          rule('Per IP address', 'Requests are counted per client IP address.'),
          rule('Per API key', 'Requests are counted per API key.'),
          rule(
            'Per user, else IP',
            'Requests are counted per signed-in user, and otherwise per IP address.',
          ),
        ],
      },
      {
        id: 'rate.response',
        title: 'Over the limit',
        dimension: 'criteria',
        class: 'public-name',
        ask: 'What does a client get when over the limit: which status, headers and message?',
        why: 'Clients need it to know when to try again.',
        said: /\b429\b.*\bretry-after\b/i,
        choices: [
          check(
            '429 with Retry-After',
            'A request over the limit gets 429 with a Retry-After header.',
          ),
          check(
            '429, and quota headers always',
            'A request over the limit gets 429, and every response carries the remaining quota.',
          ),
          check('A delay', 'A request over the limit waits until it is allowed.'),
        ],
      },
      {
        id: 'rate.store',
        title: 'Shared counts',
        dimension: 'constraints',
        ask: 'Must counts hold across several servers or a restart?',
        why: 'If so, it needs a shared store such as Redis.',
        said: /\b(redis|in[- ]memory)\b/i,
        choices: [
          rule('No, one server', 'Counts are kept per server, and reset on a restart.'),
          rule('Yes, shared', 'Counts are shared by all servers and survive a restart.'),
        ],
      },
    ],
  },
  {
    id: 'caching',
    name: 'Caching',
    cue: /\b(cach(e|es|ed|ing)|memoi[sz]\w+)\b|캐[시싱]/i,
    extras: ['Warming the cache', 'A cache dashboard'],
    awkward: {
      ask: 'The cache is unreachable or full. What happens to a request?',
      choices: [
        check('Go without it', 'When the cache fails, the result comes from the source.'),
        check('Fail', 'When the cache fails, the request fails with a clear error.'),
      ],
    },
    doubt: {
      ask: 'Suppose two users ask for the same thing and should get different answers. Can that happen?',
      choices: [
        rule('No, it is all public', 'Only data that is the same for everyone is cached.'),
        check('Yes, keep them apart', 'One user’s cached data is never served to another.'),
      ],
    },
    concerns: [
      {
        id: 'caching.stale',
        title: 'What is cached, and how long',
        dimension: 'goal',
        ask: 'What is cached, and how out of date may it be?',
        why: 'Every cache trades freshness for speed.',
        said: /\b(ttl (of |is )?\d+|cached? for \d+)/i,
        choices: [
          check('A minute', 'A cached result is at most a minute old.'),
          check('An hour', 'A cached result is at most an hour old.'),
          check('Never out of date', 'A change is visible in the very next read.'),
        ],
      },
      {
        id: 'caching.clear',
        title: 'Clearing the cache',
        dimension: 'constraints',
        multiple: true,
        ask: 'What clears or bypasses the cache, and is its size limited?',
        why: 'Someone will need the fresh value at once.',
        choices: [
          rule('Only expiry', 'Entries leave the cache only by expiring.'),
          check('Any write', 'Changing data clears its cached copies.'),
          check('On demand', 'The cache can be cleared or bypassed on demand.'),
          check('A size limit', 'A full cache drops its least recently used entries.'),
        ],
      },
    ],
  },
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
