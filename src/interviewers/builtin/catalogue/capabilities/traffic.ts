import { check, rule, type Topic } from '../concern';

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
];
