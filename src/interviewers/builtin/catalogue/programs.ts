import { check, omit, rule, type Kind } from './concern';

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
      ask: 'Which endpoints does this add or apply to, and are any exempt? Name the paths.',
      why: 'Clients see every endpoint that changes.',
      said: /\b((get|post|put|patch|delete) \/\w|(all|every) (the )?(endpoints?|routes?))/i,
      choices: [
        rule('Only those concerned', 'Only the endpoints that this spec names change.'),
        rule('All but health checks', 'It applies to every endpoint except health checks.'),
        rule('Public ones', 'It applies to public endpoints; internal and admin ones are exempt.'),
        rule('A new endpoint', 'It gets its own endpoint, and existing ones stay as they are.'),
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
    {
      id: 'api.load',
      title: 'Load and speed',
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

export const cli: Kind = {
  id: 'cli',
  name: 'Command',
  cue: /\b(cli|command[- ]line|terminal|sub-?command|script|(?<!feature )flag|std(in|out))\b|\s--[a-z]|명령줄|스크립트/i,
  frameworks: /commander|yargs|click|typer|clap|cobra/i,
  example: 'Type one real command as you would run it, and exactly what it prints or changes.',
  extras: ['A graphical interface', 'A configuration file', 'Watch mode'],
  awkward: {
    ask: 'One input among many is missing, unreadable or malformed. What happens, and with which exit code?',
    choices: [
      check(
        'Stop with an error',
        'Bad input stops the run, is named on standard error, and exits non-zero.',
      ),
      check(
        'Skip it and report',
        'Bad input is skipped with a warning; the rest is done and the exit code is non-zero.',
      ),
      check('Skip it and succeed', 'Bad input is skipped with a warning, and the exit code is 0.'),
    ],
  },
  doubt: {
    ask: 'Suppose nobody is watching: it runs from cron or CI, on a huge input, perhaps twice. What must hold?',
    choices: [
      rule('It is only run by hand', 'It is meant to be run by hand, on modest input.'),
      check('It never prompts', 'With no terminal attached it never waits for input.'),
      check('A second run is harmless', 'Running it again on the same input changes nothing more.'),
      check('It copes with huge input', 'It handles input larger than memory.'),
    ],
  },
  concerns: [
    {
      id: 'cli.input',
      title: 'Input',
      dimension: 'goal',
      multiple: true,
      only: 'new',
      ask: 'What does it take as input, and which files or types count? Say if subfolders or hidden files are included.',
      why: 'It sets the arguments, and what a run can touch.',
      said: /\b(recursive(ly)?|from (stdin|standard input))\b/i,
      choices: [
        rule('Arguments', 'It works on what is given as arguments.'),
        rule('One folder', 'It takes a folder and ignores its subfolders.'),
        rule('A folder and its subfolders', 'It takes a folder and includes every subfolder.'),
        rule('Standard input', 'It reads standard input when no path is given.'),
      ],
    },
    {
      id: 'cli.output',
      title: 'Output',
      dimension: 'goal',
      multiple: true,
      ask: 'What does it print or write, in which format and order?',
      why: 'Scripts come to depend on the output.',
      said: /\b(prints?|outputs?) (\w+ ){0,4}(json|csv|table|summary)\b/i,
      choices: [
        check('A line for each result', 'It prints one plain line for each result.'),
        check('A summary', 'It ends with a summary of counts.'),
        check('JSON on request', 'With --json it prints only JSON.'),
        check('A file', 'It writes the result to a file that the user names.'),
        check('Progress', 'It shows progress on standard error while it works.'),
      ],
    },
    {
      id: 'cli.names',
      title: 'Command and flags',
      dimension: 'constraints',
      class: 'public-name',
      ask: 'What is the command called, and which flags, subcommands and defaults does it need?',
      why: 'These names are hard to change once people type them.',
      choices: [
        rule(
          'Only what my example shows',
          'It has the arguments in the worked example, and --help.',
        ),
        rule('Also quiet and verbose', 'It also takes --quiet and --verbose.'),
        rule(
          'Defaults from a file',
          'Defaults come from a configuration file, and flags override them.',
          'config',
        ),
      ],
    },
    {
      id: 'cli.systems',
      title: 'Operating systems',
      dimension: 'constraints',
      class: 'scope',
      only: 'new',
      ask: 'Which operating systems must it run on, and how is it installed?',
      why: 'Paths, shells and packaging differ.',
      said: /\b(macos|windows|linux|cross[- ]platform)\b/i,
      choices: [
        rule('Linux and macOS', 'It runs on Linux and macOS.'),
        rule('Windows too', 'It runs on Linux, macOS and Windows.'),
        rule(
          'One binary everywhere',
          'It ships as a single executable for Linux, macOS and Windows.',
        ),
      ],
    },
  ],
};

export const library: Kind = {
  id: 'library',
  name: 'Library',
  cue: /\b((?<!(photo|music|book|media|public|school|my|local|our) )library(?! (management|catalog|books?|members?))|sdk|(npm|pypi|python|go) (package|module)|crate|function|parser|react hook)\b|라이브러리/i,
  example: 'Write one real call as a caller would, and exactly what it returns.',
  extras: ['A command-line wrapper', 'A plugin system', 'A documentation site'],
  awkward: {
    ask: 'A caller passes something empty, null or malformed. Does it throw, or return something?',
    choices: [
      check('Throw a clear error', 'Invalid input raises an error that names the bad value.'),
      check('Return an error value', 'Invalid input returns an error value and never throws.'),
      check('Return nothing', 'Invalid input returns null or its equivalent.'),
    ],
  },
  doubt: {
    ask: 'Suppose callers use it in ways you did not plan: huge input, many calls at once, other locales. Which must it survive?',
    choices: [
      rule('None of these', 'It is meant for modest input and one caller at a time.'),
      check('Huge input', 'It handles large input without loading all of it.'),
      check('Concurrent calls', 'Concurrent calls do not affect each other.'),
      check('Any locale', 'Results are right for Unicode text, in any locale or time zone.'),
    ],
  },
  concerns: [
    {
      id: 'library.surface',
      title: 'Public interface',
      dimension: 'goal',
      class: 'public-name',
      ask: 'Which functions or classes do callers use, under which names, and are they synchronous?',
      why: 'The public names are a contract from the first release.',
      choices: [
        rule('Plain functions', 'Callers use plain synchronous functions.'),
        rule('Async functions', 'Callers use asynchronous functions.'),
        rule('A configured object', 'Callers create one object with options and call its methods.'),
      ],
    },
    {
      id: 'library.inputs',
      title: 'Accepted input',
      dimension: 'goal',
      ask: 'Which input types, formats and variants must it accept, and how strictly?',
      why: 'Whatever it accepts once, it must accept for ever.',
      choices: [
        rule('One form, strictly', 'It accepts only the form in the worked example.'),
        rule('Forgiving', 'It tolerates differences in case and surrounding space.'),
        rule(
          'Strict or lenient by option',
          'An option chooses between strict and lenient handling.',
        ),
      ],
    },
    {
      id: 'library.options',
      title: 'Options and defaults',
      dimension: 'constraints',
      class: 'public-name',
      ask: 'What can callers configure or hook into, and what are the defaults?',
      why: 'Every option has to be documented and kept.',
      choices: [
        omit('Nothing', 'Options beyond those this spec names.'),
        rule('Options on each call', 'Each call takes optional settings that have defaults.'),
        rule('Callbacks', 'Callers can supply callbacks to observe or change its behaviour.'),
      ],
    },
    {
      id: 'library.runtime',
      title: 'Runtimes and dependencies',
      dimension: 'constraints',
      class: 'scope',
      multiple: true,
      ask: 'Which runtimes and versions must it support, and may it have dependencies?',
      why: 'Its users inherit both.',
      said: /\b((zero|no)[- ]dependenc\w+|(node|python) ?\d+)/i,
      choices: [
        rule('The current runtime', 'It supports the current stable runtime.'),
        rule('No dependencies', 'It has no runtime dependencies.'),
        rule('Browsers too', 'It runs in browsers as well as on a server.'),
        rule('Typed', 'It ships type definitions for everything public.'),
      ],
    },
  ],
};
