import { check, omit, rule, type Kind } from '../concern';
import { limits, reversal, rights, timing } from './rules';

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
      ask: 'Which operations on {things} does the API offer? Type the paths if you have them in mind.',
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
    reversal,
    limits,

    {
      id: 'api.access',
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
    rights,
    timing,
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
