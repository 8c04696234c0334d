import { check, omit, rule, type Kind } from '../concern';
import { FEATURE, PLUMBING } from './features';
import { rights, timing } from './rules';

export const api: Kind = {
  id: 'api',
  name: 'API',
  cue: /\b(apis?|endpoints?|rest(ful)? (service|server)|graphql|grpc|back-?end|microservice|routes?|middleware)\b/i,
  frameworks: /express|fastify|koa|nest|hono|fastapi|flask|django|rails|gin|axum|actix|spring/i,
  example: 'Give one real request and the exact response: method, path, status and body.',
  extras: ['An admin interface', 'API versioning', 'Client libraries'],
  awkward: {
    ask: 'A request has a missing or invalid field, or names an id that does not exist. Which status and error body come back?',
    choices: [
      check(
        '400 or 404 with a message',
        'Invalid input gets 400 and an unknown id 404, each with a JSON message.',
      ),
      check(
        '422 listing each field',
        'Invalid input gets 422 listing every bad field; an unknown id gets 404.',
      ),
      check('Problem details', 'Errors come back as application/problem+json.'),
    ],
  },
  doubt: {
    ask: 'Suppose a client sends the same request twice, or two clients change one {thing} at once. What should happen?',
    choices: [
      rule('The last one wins', 'Each request is handled on its own, and the last write wins.'),
      check(
        'A repeat changes nothing',
        'A repeated request gets the first result and creates no duplicate.',
      ),
      check('Refuse with 409', 'A duplicate or outdated write gets 409 and changes nothing.'),
    ],
  },
  concerns: [
    {
      id: 'api.operations',
      title: 'Operations',
      dimension: 'goal',
      class: 'public-name',
      only: 'new',
      multiple: true,
      ask: 'Which operations on {things} does the API offer, and what must each return? Type the paths if you have them in mind.',
      why: 'Clients depend on these from the first release.',
      said: /\bcrud\b/i,
      choices: [
        check('Read one', 'A client can fetch one {thing} by its id.'),
        check('List', 'A client can list the {things}.', 'pagination'),
        check('Create', 'A client can create {things}.'),
        check('Update', 'A client can update {things}.'),
        check('Delete', 'A client can delete {things}.'),
        check(
          'Search or filter',
          'A client can filter the {things} by query parameters.',
          'filter',
        ),
      ],
    },
    {
      id: 'api.routes',
      title: 'Endpoints affected',
      dimension: 'goal',
      class: 'public-name',
      only: 'change',
      ask: 'Which endpoints does this add or apply to? Name the paths.',
      why: 'Clients see every endpoint that changes.',
      said: /\b((get|post|put|patch|delete) \/\w|(all|every) (the )?(endpoints?|routes?))/i,
      choices: [
        rule('Only those concerned', 'Only the endpoints that this spec names change.'),
        rule('All but health checks', 'It applies to every endpoint except health checks.'),
        rule('Public ones', 'It applies to public endpoints; internal and admin ones are exempt.'),
        rule('A new endpoint', 'It gets its own endpoint, and existing ones stay as they are.'),
      ],
    },
    ...FEATURE,
    ...PLUMBING,
    {
      id: 'api.access',
      least:
        'Would it do with no authentication? If not, how do callers authenticate, and whose {things} can each reach?',
      title: 'Who may call it',
      dimension: 'constraints',
      ask: 'Who may call it, and how do they authenticate?',
      why: 'It decides whose data a caller can reach.',
      only: 'new',
      said: /\b(jwt|oauth|api[- ]keys?|bearer|(no|without) auth\w*)\b/i,
      choices: [
        omit('Anyone who can reach it', 'Authentication of callers.'),
        check('API key', 'A request without a valid API key gets 401.'),
        check(
          'Signed-in users',
          'A caller needs a user token, and reaches only their own {things}.',
        ),
      ],
    },
    {
      id: 'api.fields',
      title: 'Fields and rules',
      dimension: 'goal',
      class: 'public-name',
      only: 'new',
      ask: 'Which fields does each {thing} have, and which are required, unique or limited?',
      why: 'They are the request and response bodies, and their validation.',
      said: /\b(each|every) \w+ (has|have) .+(,| and )/i,
      choices: [
        rule(
          'Only those in my example',
          'Each {thing} has an id and the fields in the worked example.',
        ),
        rule(
          'Those, with timestamps',
          'Each {thing} has an id, the example’s fields, and created and updated times.',
        ),
      ],
    },
    {
      id: 'api.listing',
      title: 'Lists and queries',
      dimension: 'goal',
      only: 'new',
      multiple: true,
      ask: 'How do clients query {things}: by which filters, in which order, and how many at a time?',
      why: 'Paging is hard to add once clients expect everything.',
      choices: [
        check('Newest first, in pages', 'Lists come newest first, a page at a time.'),
        check('Filters', 'A client can filter by status, owner or date range.'),
        check('Search', 'A client can search by text.'),
        check('Counts or summaries', 'A client can get counts or totals for a period.'),
      ],
    },
    timing,
    {
      id: 'api.limits',
      title: 'Limits',
      dimension: 'constraints',
      only: 'new',
      multiple: true,
      ask: 'Which limits apply to a caller: requests a minute, or the size of a request or batch?',
      why: 'One client can otherwise take it all.',
      choices: [
        rule('None', 'Callers are not limited.'),
        check('A rate limit', 'A caller over its rate limit gets 429.'),
        check('A size limit', 'A request or batch over the size limit is refused.'),
      ],
    },
    rights,
    {
      id: 'api.events',
      title: 'Changes of state',
      dimension: 'goal',
      only: 'new',
      multiple: true,
      ask: 'Which states do {things} go through, and how do others learn of a change?',
      why: 'Clients must otherwise keep asking.',
      choices: [
        rule('They ask', 'Clients learn of changes by asking.'),
        check('Webhooks', 'A change of state is sent to a webhook.', 'webhooks'),
        check('A message to the person', 'The person concerned is notified.'),
        check('A history', 'Each change is kept, with who made it and when.'),
      ],
    },
    {
      id: 'api.load',
      title: 'Load and speed',
      only: 'new',
      dimension: 'constraints',
      ask: 'How much traffic must it take, how fast must it answer, and on how many servers?',
      why: 'Several servers cannot share what one keeps in memory.',
      said: /\b(\d+ ?(ms|rps)|(single|one|multiple|several|\d+) (servers?|instances?|replicas?))\b/i,
      choices: [
        rule('One server, light traffic', 'It runs as one instance, with no speed target.'),
        rule('Several servers', 'It behaves the same across several instances.'),
        check('Under 200 ms', '95% of requests are answered within 200 ms.'),
      ],
    },
  ],
};
